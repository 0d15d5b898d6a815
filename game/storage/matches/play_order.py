"""Which match was played last, even when the clock has gone back."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

import msgspec

from game.model.saved import SavedMatch
from game.storage.files.atomic import write_atomically

_MICROSECOND = timedelta(microseconds=1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
Places = dict[str, Annotated[int, msgspec.Meta(ge=0, lt=2**62)]]


class PlayOrder:
    """Each match that is opened is given a time after that of every other, in microseconds."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._own: Places = {}  # in case the disk refuses them

    def latest_first(self, matches: list[SavedMatch]) -> list[SavedMatch]:
        places = self._places(matches)
        return sorted(matches, key=lambda saved: places[saved.id], reverse=True)

    def put_first(self, saved: SavedMatch, others: list[SavedMatch]) -> None:
        places = self._places([*others, saved])
        places[saved.id] = self._own[saved.id] = max(places.values()) + 1
        with suppress(OSError):
            write_atomically(self._path, msgspec.json.encode(places))

    def _places(self, matches: list[SavedMatch]) -> Places:
        stored: Places = {}
        with suppress(OSError, ValueError, msgspec.DecodeError):
            stored = msgspec.json.decode(self._path.read_bytes(), type=Places)
        return {
            each.id: max(
                (each.updated - _EPOCH) // _MICROSECOND,
                stored.get(each.id, 0),
                self._own.get(each.id, 0),
            )
            for each in matches
        }
