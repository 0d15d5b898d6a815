"""The summary of each archived match, a line each. Losing a line costs only time.

Lines are appended, so that one more costs the same at any size and two windows need no lock.
"""

import hashlib
import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec

from game.model.summary import MatchSummary
from game.storage.files.atomic import append, write_atomically

_CHECK_SIZE = 9  # eight hex digits and a space
_SPARE_LINES = 200


class Entry(msgspec.Struct, frozen=True, gc=False):
    stamp: str  # of the file, by `stamp_of`
    digest: str  # of its bytes, so that a file that was only copied or touched is not replayed
    summary: MatchSummary


_decode = msgspec.json.Decoder(Entry).decode


def stamp_of(file: Path | os.DirEntry[str]) -> str:
    """Changes whenever the file does. Raises `OSError`."""
    status = file.stat()
    name = file.name if file.name.isascii() else ascii(file.name)
    return f"{name}/{status.st_size}/{status.st_mtime_ns}"


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


class Summaries:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines = 0

    def read(self) -> dict[str, Entry]:
        """By stamp. A later line replaces an earlier one."""
        lines = self._data().split(b"\n")
        self._lines = len(lines) - lines.count(b"")
        return {entry.stamp: entry for entry in _entries(lines)}

    def of_copies(self, origin: str) -> list[MatchSummary]:
        """Decodes only their lines."""
        data, wanted, lines = self._data(), origin.encode(), []
        end = 0
        while (found := data.find(wanted, end)) >= 0:
            end = data.find(b"\n", found) % (len(data) + 1)
            lines.append(data[data.rfind(b"\n", 0, found) + 1 : end])
        return [entry.summary for entry in _entries(lines)]

    def add(self, entries: Collection[Entry]) -> None:
        if entries:
            with suppress(OSError):
                # The line before may have been cut short by a kill.
                append(self._path, b"\n" + _text(entries))
                self._lines += len(entries)

    def tidy(self, entries: Collection[Entry]) -> None:
        """Keep only these, once dead lines are many. With none, the archive may just be away."""
        if entries and self._lines > len(entries) * 1.1 + _SPARE_LINES:
            with suppress(OSError):
                write_atomically(self._path, _text(entries))

    def _data(self) -> bytes:
        try:
            return self._path.read_bytes()
        except OSError:
            return b""


def _text(entries: Iterable[Entry]) -> bytes:
    return b"\n".join(_check(text) + text for text in map(msgspec.json.encode, entries))


def _check(text: bytes) -> bytes:
    return b"%08x " % crc32(text)


def _entries(lines: Iterable[bytes]) -> Iterator[Entry]:
    for line in lines:
        text = line[_CHECK_SIZE:].rstrip(b"\r")
        if line[:_CHECK_SIZE] == _check(text):
            try:
                yield _decode(text)
            except msgspec.DecodeError:
                continue
