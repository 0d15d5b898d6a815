"""What the characters said in the last ten matches. Losing it costs only an early repeat."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game.model.talk import MATCHES_BEFORE_A_REPEAT, Said
from game.storage.files.atomic import write_atomically

VERSION = 1
_LARGEST_FILE = 256 * 1024


class _Versioned(msgspec.Struct):
    version: int


class _Match(msgspec.Struct):
    match: str
    said: list[Said]


class _File(_Versioned):
    matches: list[_Match]  # the last played comes last


class Heard:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._matches: dict[str, list[Said]] = {}
        self._is_ahead_of_disk = False

    def knows(self, match: str) -> bool:
        self._read()
        return match in self._matches

    def said_in(self, match: str) -> list[Said]:
        return self._matches.get(match, [])

    def lately(self) -> list[Said]:
        return [each for said in self._matches.values() for each in said]

    def note(self, match: str, *said: Said) -> None:
        """Make this the latest match, which may push the oldest out."""
        may_write = self._read()
        self._matches[match] = [*self._matches.pop(match, []), *said]
        self._matches = dict(list(self._matches.items())[-MATCHES_BEFORE_A_REPEAT:])
        self._is_ahead_of_disk = True
        if may_write:
            content = _File(VERSION, [_Match(*each) for each in self._matches.items()])
            with suppress(OSError):
                write_atomically(self._path, msgspec.json.encode(content))
                self._is_ahead_of_disk = False

    def _read(self) -> bool:
        """Take in what another window has heard. False if the file is a newer version's."""
        with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
            if self._path.is_file() and self._path.stat().st_size <= _LARGEST_FILE:
                data = self._path.read_bytes()
                if msgspec.json.decode(data, type=_Versioned).version > VERSION:
                    return False
                if not self._is_ahead_of_disk:
                    stored = msgspec.json.decode(data, type=_File).matches
                    self._matches = {each.match: each.said for each in stored}
        return True
