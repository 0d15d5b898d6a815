"""A backup: one zip, with a list of checksums that shows whether it is whole."""

import hashlib
import io
import lzma
import os
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import IO

import msgspec

from game.model.names import one_line
from game.problem import N_, Problem
from game.storage.files.atomic import write_in_parts
from game.storage.files.problems import NewerVersion, writing_in
from game.storage.files.reading import KILOBYTE, decoded, files_in, read_bytes
from game.storage.files.zips import LOCKED, check_kind, check_not_wrapping, name_in_zip

FORMAT, VERSION = "scopa-backup", 1
_MEGABYTE = 1024 * KILOBYTE
LARGEST_MEMBER = 64 * _MEGABYTE
_LARGEST_WHOLE = 4096 * _MEGABYTE
_USUAL_INDEX = 4 * _MEGABYTE  # at the end of a zip; enough for 25,000 files
_MANIFEST = f"{FORMAT}.json"
_LEVEL = 3  # the usual 6 takes three quarters longer, to save a thirteenth of the size
_FIRST_PATH = 30  # where a zip has the path of its first file
_IN_THE_WAY = N_("{file} already exists and is not a Scopa backup, so it was left as it is.")
_NOT_A_BACKUP = N_("{file} is not a Scopa backup.")
_DAMAGED = N_("The backup is damaged, so nothing was restored: {part} is missing or changed.")
_CUT_SHORT = N_("The backup is damaged or cut short, so nothing was restored.")
_TOO_LARGE = N_("The backup is too large: the limit is {limit} MB.")
_NEWER = N_("The backup is from a newer version of Scopa, so nothing was restored.")
_BROKEN = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)

Opener = Callable[[], IO[bytes]]


class _Version(msgspec.Struct):
    format: str
    version: int


class _Manifest(_Version):
    files: dict[str, str]  # the SHA-256 of each, by its path


def write_backup(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """Write `files`, named with forward slashes, as a zip that replaces `path` only once whole."""
    with writing_in(path.absolute().parent), tempfile.TemporaryFile() as whole:
        sums, size = {}, 0
        with zipfile.ZipFile(whole, "w", zipfile.ZIP_DEFLATED, compresslevel=_LEVEL) as archive:
            for name, data in files:
                archive.writestr(f"{FORMAT}/{name}", data)
                sums[name] = _sum_of(data)
                _check_size(size := size + len(data))
            manifest = msgspec.json.encode(_Manifest(FORMAT, VERSION, sums))
            archive.writestr(f"{FORMAT}/{_MANIFEST}", manifest)
        whole.seek(0)
        write_in_parts(path, iter(partial(whole.read, _MEGABYTE), b""))


def check_replaceable(path: Path) -> None:
    """Raises `Problem` if writing a backup there would destroy anything but an older one."""
    if not os.path.exists(path):  # noqa: PTH110 - a closed folder must not raise
        return
    if path.is_file():
        start = read_bytes(path, KILOBYTE)
        is_ours = start.startswith(b"PK") and start.startswith(f"{FORMAT}/".encode(), _FIRST_PATH)
        if is_ours or not start:
            return
    raise Problem(_IN_THE_WAY, file=one_line(path))


def is_backup(path: Path) -> bool:
    """Whether it looks like a backup, even one that is cut short, unpacked or zipped again."""
    if _unpacked_at(path):
        return True
    with suppress(OSError, ValueError), path.open("rb") as stream:
        if (start := stream.read(KILOBYTE)).startswith(b"PK"):
            # Searching the zip's index is far quicker than parsing it.
            stream.seek(max(0, path.stat().st_size - _USUAL_INDEX))
            return FORMAT.encode() in start or _MANIFEST.encode() in stream.read(_USUAL_INDEX)
    return False


def _unpacked_at(path: Path) -> Path | None:
    """The backup's folder, given that, its manifest or a folder that was made to hold it."""
    if path.name == _MANIFEST and os.path.isfile(path):  # noqa: PTH113 - a closed folder must not raise
        return path.parent
    names = set(files_in(path, "", in_order=False)) - {"__MACOSX", "desktop.ini"}
    return path / FORMAT if names == {FORMAT} else path if _MANIFEST in names else None


class Backup:
    def __init__(self, members: Mapping[str, Opener], file: str) -> None:
        """Raises `Problem` unless `members` has a manifest, in whatever folder."""
        self._members = members
        found = [each for each in members if each.rpartition("/")[2] == _MANIFEST]
        if not found:
            if any(FORMAT in each.split("/") for each in members):
                raise Problem(_DAMAGED, part=_MANIFEST)
            check_not_wrapping(file, (each for each in members if FORMAT in each))
            raise Problem(_NOT_A_BACKUP, file=file)
        self._folder = min(found, key=len).removesuffix(_MANIFEST)
        try:
            text = decoded(self._unpacked(self._folder + _MANIFEST) or b"")
            if msgspec.json.decode(text, type=_Version).version > VERSION:
                raise NewerVersion(_NEWER)
            self._sums = msgspec.json.decode(text, type=_Manifest).files
        except (msgspec.DecodeError, RecursionError) as error:
            raise Problem(_DAMAGED, part=_MANIFEST) from error
        self.names = sorted(self._sums)

    def check(self) -> Iterator[float]:
        """Read every file, yielding the share done."""
        for done, name in enumerate(self.names):
            yield done / len(self.names)
            if not all(part and part[0] != "." for part in name.replace("\\", "/").split("/")):
                raise Problem(_DAMAGED, part=one_line(name))
            self.read(name)

    def holds(self, name: str, data: bytes) -> bool:
        """Whether that file has these bytes, by its checksum and so without unpacking it."""
        return _sum_of(data) == self._sums[name]

    def read(self, name: str) -> bytes:
        """Return the bytes that were backed up, or raise `Problem`."""
        for data in self._candidates(name):
            if self.holds(name, data):
                return data
        raise Problem(_DAMAGED, part=one_line(name))

    def _candidates(self, name: str) -> Iterator[bytes]:
        if (data := self._unpacked(self._folder + name)) is not None:
            yield data
            # An editor may have saved the same text in its own way.
            yield (data := decoded(data).encode(errors="ignore"))
            yield data.replace(b"\r\n", b"\n")
        yield b""  # some tools leave out empty files
        if renamed := self._unlisted.get(self._sums[name]):
            yield self._unpacked(renamed) or b""

    @cached_property
    def _unlisted(self) -> dict[str, str]:
        """The other members, by checksum: each system spells, or drops, accents in its own way."""
        others = self._members.keys() - {self._folder + name for name in self.names}
        return {_sum_of(self._unpacked(each) or b""): each for each in others}

    def _unpacked(self, member: str) -> bytes | None:
        """None if it is missing or damaged."""
        try:
            with self._members[member]() as stream:
                return stream.read(LARGEST_MEMBER + 1)
        except RuntimeError as error:  # a password, or a method that `zipfile` lacks
            raise Problem(LOCKED) from error
        except (KeyError, *_BROKEN):
            return None


@contextmanager
def opened_backup(path: Path) -> Iterator[Backup]:
    """`path` is the zip, or what unpacking it left."""
    file = one_line(path.name)
    if folder := _unpacked_at(path):
        files = filter(os.path.isfile, folder.rglob("*"))
        yield Backup(
            {f"{FORMAT}/{e.relative_to(folder).as_posix()}": partial(io.FileIO, e) for e in files},
            file,
        )
        return
    check_kind(path)
    try:
        _check_size(path.stat().st_size)
        archive = zipfile.ZipFile(path)
    except (RuntimeError, *_BROKEN) as error:
        raise Problem(_CUT_SHORT if is_backup(path) else _NOT_A_BACKUP, file=file) from error
    with archive:
        members = archive.infolist()
        _check_size(sum(each.file_size for each in members))
        yield Backup({name_in_zip(each): partial(archive.open, each) for each in members}, file)


def _sum_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _check_size(size: int) -> None:
    if size > _LARGEST_WHOLE:
        raise Problem(_TOO_LARGE, limit=_LARGEST_WHOLE // _MEGABYTE)
