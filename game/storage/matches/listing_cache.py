"""Remembers what each save replays to, so that listing long matches need not replay them.

Only lists use it. A match that is opened for play is always replayed from its own file.
"""

import hashlib
from pathlib import Path

from game.model.saved import SavedMatch
from game.storage.files.cache import read_cache, write_cache
from game.storage.matches.save_file import decode


class ListingCache:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[str, SavedMatch] | None = None  # by the digest of the save's bytes
        self._listed: dict[str, SavedMatch] = {}

    def decode(self, data: bytes) -> SavedMatch:
        if self._known is None:
            self._known = read_cache(self._path, dict[str, SavedMatch]) or {}
        key = hashlib.sha256(data).hexdigest()
        self._listed[key] = self._known.get(key) or decode(data)
        return self._listed[key]

    def end_listing(self) -> None:
        """Keep just the saves met since the last call."""
        listed, self._listed = self._listed, {}
        if self._known is not None and listed.keys() != self._known.keys():
            self._known = listed
            write_cache(self._path, listed)
