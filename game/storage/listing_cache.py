"""Remembers what each save replays to, so that listing long matches need not replay them.

Only lists use it. A match that is opened for play is always replayed from its own file.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from game import __version__
from game.storage.atomic import write_atomically
from game.storage.save_file import decode
from game.storage.saved import SavedMatch

_DIGEST_SIZE = hashlib.sha256().digest_size


class ListingCache:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[str, SavedMatch] | None = None  # by the digest of the save's bytes
        self._listed: dict[str, SavedMatch] = {}

    def decode(self, data: bytes) -> SavedMatch:
        if self._known is None:
            self._known = self._read()
        key = _digest(data).hex()
        self._listed[key] = self._known.get(key) or decode(data)
        return self._listed[key]

    def end_listing(self) -> None:
        """Keep just the saves met since the last call."""
        listed, self._listed = self._listed, {}
        if self._known is not None and listed.keys() != self._known.keys():
            self._known = listed
            payload = msgspec.json.encode(listed)
            with suppress(OSError):
                write_atomically(self._path, _digest(payload) + payload)

    def _read(self) -> dict[str, SavedMatch]:
        with suppress(OSError, msgspec.DecodeError):
            data = self._path.read_bytes()
            digest, payload = data[:_DIGEST_SIZE], data[_DIGEST_SIZE:]
            if digest == _digest(payload):
                return msgspec.json.decode(payload, type=dict[str, SavedMatch])
        return {}


def _digest(data: bytes) -> bytes:
    # Another version's engine may keep its state differently.
    return hashlib.sha256(__version__.encode() + data).digest()
