"""The picture files in a folder or zip, within limits. Nothing is ever extracted."""

import os
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from game.model.deck_files import PICTURE_SUFFIXES
from game.model.names import one_line
from game.problem import N_, Problem
from game.storage.decks.pictures import starts_like_a_picture
from game.storage.files.zips import LOCKED, check_kind, check_not_wrapping, name_in_zip

MOST_FILES = 5000
MEGABYTE = 1024 * 1024
LARGEST_PICTURE = 64 * MEGABYTE
LARGEST_DECK = 1024 * MEGABYTE
# zipfile reports a password, or a feature that it lacks, as a RuntimeError.
READ_ERRORS = (OSError, EOFError, ValueError, KeyError, RuntimeError, BadZipFile, zlib.error)

_LARGEST_ZIP_INDEX = MOST_FILES * 512
_ZIP_TAIL = 2**16 + 128  # the longest comment, and the records before it
_ENCRYPTED = 0x1


class Folder:
    def __init__(self, root: Path, only: str | None = None) -> None:
        self._root = root
        self.names = [only] if only else _pictures_among(list(self._files()), self.open)

    def size_of(self, name: str) -> int:
        return (self._root / name).stat().st_size

    def open(self, name: str) -> IO[bytes]:
        return (self._root / name).open("rb")

    def _files(self) -> Iterator[str]:
        waiting, seen = [""], 0
        while waiting:
            prefix = waiting.pop()
            # A closed subfolder is a stray like any other; a closed root is an error.
            with suppress(*[OSError] if prefix else []), os.scandir(self._root / prefix) as entries:
                for entry in entries:
                    seen += 1
                    if seen > MOST_FILES:
                        raise _too_many_files()
                    name = prefix + entry.name
                    if entry.is_dir(follow_symlinks=False) and not _is_hidden(name):
                        waiting.append(f"{name}/")
                    elif entry.is_file():
                        yield name


class Zip:
    def __init__(self, archive: ZipFile) -> None:
        if len(archive.infolist()) > MOST_FILES:
            raise _too_many_files()
        named = [(name_in_zip(member), member) for member in archive.infolist()]
        self._archive = archive
        self._members = dict(named)
        # A name that the zip holds twice stays twice, to be reported as doubled.
        self.names = _pictures_among([name for name, _ in named], self.open)

    def size_of(self, name: str) -> int:
        return self._members[name].file_size

    def open(self, name: str) -> IO[bytes]:
        member = self._members[name]
        # zipfile inflates the other methods without a bound.
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Problem(LOCKED)
        return self._archive.open(member)


Source = Folder | Zip


@contextmanager
def opened(path: Path) -> Iterator[Source]:
    try:
        source = Folder(path) if path.is_dir() else _lone_picture(path) or _archive_at(path)
    except READ_ERRORS as error:
        raise _cannot_open(path, error) from error
    if isinstance(source, Folder):
        yield source
    else:
        with closing(source):
            if not (pictures := Zip(source)).names:
                check_not_wrapping(one_line(path.name), source.namelist())
            yield pictures


def _lone_picture(path: Path) -> Folder | None:
    if not path.is_file():
        return None
    with path.open("rb") as stream:
        is_picture = starts_like_a_picture(stream) or path.suffix.lower() == ".svg"
    return Folder(path.parent, only=path.name) if is_picture else None


def _archive_at(path: Path) -> ZipFile:
    size = path.stat().st_size
    if not path.is_file():
        raise BadZipFile  # a pipe would never answer
    check_kind(path)
    with path.open("rb") as stream:
        is_zip = stream.read(2) == b"PK"
        stream.seek(max(0, size - _ZIP_TAIL))
        tail = stream.read(_ZIP_TAIL)
    try:
        # zipfile reads the whole index before it can be asked how long that is.
        if _index_size(tail) > _LARGEST_ZIP_INDEX:
            raise _too_many_files()
        return ZipFile(path)
    except BadZipFile as error:
        if is_zip:
            raise Problem(
                N_("{file} is damaged or cut short."), file=one_line(path.name)
            ) from error
        raise


def _index_size(tail: bytes) -> int:
    """From the zip's closing record, in its 64-bit form if it has one."""
    end = tail.rfind(b"PK\x05\x06")
    if end < 0 or end + 16 > len(tail):
        raise BadZipFile
    long_end = tail.rfind(b"PK\x06\x06", 0, max(0, end - 48))
    if long_end >= 0 and tail[:end].endswith(b"PK\x06\x07", 0, -16):
        return int(struct.unpack_from("<Q", tail, long_end + 40)[0])
    return int(struct.unpack_from("<I", tail, end + 12)[0])


def _is_hidden(name: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in name.split("/"))


def _pictures_among(names: list[str], open_file: Callable[[str], IO[bytes]]) -> list[str]:
    """Those with a picture's ending, even if damaged, and those with a picture's content."""
    shown = [name for name in names if not _is_hidden(name)]
    pictures = [name for name in shown if name.lower().endswith(PICTURE_SUFFIXES)]
    taken = {*pictures, *(name.rpartition(".")[0] for name in pictures)}
    for name in shown:
        # Beside `7d.png`, both `7d.png.bak` and `7d.old` are leftovers.
        if name not in taken and name.rpartition(".")[0] not in taken and name[-1:] != "~":
            with suppress(Problem, *READ_ERRORS), open_file(name) as stream:
                if starts_like_a_picture(stream):
                    pictures.append(name)
    return sorted(pictures)


def _too_many_files() -> Problem:
    return Problem(N_("That is too many files for a deck: the limit is {limit}."), limit=MOST_FILES)


def _cannot_open(path: Path, error: Exception) -> Problem:
    file = one_line(path.name or path)
    if isinstance(error, FileNotFoundError):
        return Problem(N_("The file {file} does not exist."), file=file)
    if isinstance(error, PermissionError):
        return Problem(N_("Scopa is not allowed to read {file}."), file=file)
    return Problem(N_("{file} is neither a folder nor a zip file that can be read."), file=file)
