"""Which match was played last, even when the clock has gone back."""

import sqlite3

from game.model.saved import Listed, SavedMatch
from game.storage.matches.archive_rows import microseconds
from game.storage.matches.index import Index


class PlayOrder:
    """Each match that is opened is given a time after that of every other."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def latest_first(self, matches: list[Listed]) -> list[Listed]:
        places = self._index.read(lambda db: _places(db, [each.preview for each in matches]))
        return sorted(matches, key=lambda each: places[each.preview.id], reverse=True)

    def put_first(self, saved: SavedMatch, others: list[Listed]) -> None:
        def put(db: sqlite3.Connection) -> None:
            places = _places(db, [*(each.preview for each in others), saved])
            places[saved.id] = max(places.values()) + 1
            db.execute("DELETE FROM play_order")
            db.executemany("INSERT INTO play_order VALUES (?, ?)", places.items())

        self._index.write(put)


def _places(db: sqlite3.Connection, matches: list[SavedMatch]) -> dict[str, int]:
    stored = dict(db.execute("SELECT id, place FROM play_order"))
    return {each.id: max(microseconds(each.updated), stored.get(each.id, 0)) for each in matches}
