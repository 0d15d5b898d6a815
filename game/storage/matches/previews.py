"""What the lists of matches need, kept so that they replay none: previews, and the order of play.

Only lists use it. A match that is opened for play is always replayed from its own file.
"""

import os
import sqlite3
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.model.saved import Listed, SavedMatch
from game.storage.files.reading import digest_of, read_bytes
from game.storage.matches.archive_rows import microseconds
from game.storage.matches.index import Index, decoded, encoded
from game.storage.matches.save_file import LARGEST_SAVE, decode, read_match

_LONG = 12  # rounds; replaying fewer takes about a frame
_SHORT_ONES_KEPT = 500


class _Shown(NamedTuple):
    """As in `Listed`."""

    preview: SavedMatch
    rounds: int
    moves: int


class Previews:
    def __init__(self, index: Index) -> None:
        self._index = index

    def listed(self, path: Path, data: bytes | None = None) -> Listed:
        """Return a file's preview. `data` is its bytes, if already read. Raises `Problem`."""
        data = read_bytes(path, LARGEST_SAVE) if data is None else data
        digest, read = _digest(data), partial(read_match, path)
        if known := self._index.read(partial(_known, digest)):
            return Listed(*known, read, path)
        listed = Listed.of(decode(data))
        if listed.rounds > 1:
            self._index.write(partial(_keep, path, digest, listed))
        return replace(listed, read=read, path=path)

    def written(self, path: Path, data: bytes, saved: SavedMatch) -> None:
        """Store the preview of a long match as it is written, so that no list replays it."""
        if len(saved.match.record.rounds) > _LONG:
            self._index.write(partial(_keep, path, _digest(data), Listed.of(saved)))


def _digest(data: bytes) -> str:
    # Another version may keep a match's state differently.
    return f"{__version__} {digest_of(data)}"


def _known(digest: str, db: sqlite3.Connection) -> _Shown | None:
    row = db.execute("SELECT preview FROM previews WHERE digest = ?", (digest,)).fetchone()
    return decoded(row[0], _Shown) if row else None


def _keep(path: Path, digest: str, listed: Listed, db: sqlite3.Connection) -> None:
    shown = encoded((listed.preview, listed.rounds, listed.moves))
    row = os.fsencode(path.name), digest, listed.rounds, shown
    latest = db.execute("REPLACE INTO previews VALUES (?, ?, ?, ?)", row).lastrowid
    db.execute(
        "DELETE FROM previews WHERE rowid < ? - ? AND rounds <= ?",
        (latest, _SHORT_ONES_KEPT, _LONG),
    )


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
