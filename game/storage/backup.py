"""A backup: one zip, with a list of checksums that shows whether it is whole."""

import hashlib
import os
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import msgspec

from game.model.names import one_line
from game.problem import N_, Problem
from game.storage.files.atomic import write_in_parts
from game.storage.files.problems import NewerVersion, writing_in
from game.storage.files.reading import KILOBYTE, read_bytes

FORMAT, VERSION = "scopa-backup", 1
_MEGABYTE = 1024 * KILOBYTE
LARGEST_MEMBER = 64 * _MEGABYTE
_LARGEST_WHOLE = 4096 * _MEGABYTE
_MANIFEST = f"{FORMAT}.json"
_LEVEL = 3  # the usual 6 takes three quarters longer, to save a thirteenth of the size
_FIRST_PATH = 30  # where a zip has the path of its first file
_IN_THE_WAY = N_("{file} already exists and is not a Scopa backup, so it was left as it is.")
_NOT_A_BACKUP = N_("{file} is not a Scopa backup.")
_DAMAGED = N_("The backup is damaged, so nothing was restored: {part} is missing or changed.")
_CUT_SHORT = N_("The backup is damaged or cut short, so nothing was restored.")
_TOO_LARGE = N_("The backup is too large: the limit is {limit} MB.")
_NEWER = N_("The backup is from a newer version of Scopa, so nothing was restored.")
# What `zipfile` raises for bad bytes. The last is for a password, or a method that it lacks.
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)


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
                sums[name] = hashlib.sha256(data).hexdigest()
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
    """Whether the file starts like a backup, even if it is cut short."""
    with suppress(Problem):
        start = read_bytes(path, KILOBYTE)
        return start.startswith(b"PK") and FORMAT.encode() in start
    return False


class Backup:
    def __init__(self, archive: zipfile.ZipFile, file: str) -> None:
        """Raises `Problem` unless it is whole. It may have been unpacked and zipped again."""
        self._archive = archive
        self._members = {_nfc(each): each for each in archive.namelist()}
        found = [each for each in self._members if each.rpartition("/")[2] == _MANIFEST]
        if not found:
            is_ours = any(each.startswith(f"{FORMAT}/") for each in self._members)
            raise Problem(_DAMAGED if is_ours else _NOT_A_BACKUP, part=_MANIFEST, file=file)
        self._folder = min(found, key=len).removesuffix(_MANIFEST)
        _check_size(sum(each.file_size for each in archive.infolist()))
        try:
            data = self.read(_MANIFEST)
            if msgspec.json.decode(data, type=_Version).version > VERSION:
                raise NewerVersion(_NEWER)
            self._sums = msgspec.json.decode(data, type=_Manifest).files
        except (msgspec.DecodeError, RecursionError) as error:
            raise Problem(_DAMAGED, part=_MANIFEST) from error
        self.names = sorted(self._sums)

    def check(self) -> Iterator[float]:
        """Read every file, yielding the share done."""
        for done, name in enumerate(self.names):
            yield done / len(self.names)
            is_inside = all(part and part[0] != "." for part in name.replace("\\", "/").split("/"))
            if not is_inside or not self.holds(name, self.read(name)):
                raise Problem(_DAMAGED, part=one_line(name))

    def holds(self, name: str, data: bytes) -> bool:
        """Whether that file has these bytes, by its checksum and so without unpacking it."""
        return hashlib.sha256(data).hexdigest() == self._sums[name]

    def read(self, name: str) -> bytes:
        try:
            with self._archive.open(self._members[_nfc(self._folder + name)]) as stream:
                return stream.read(LARGEST_MEMBER + 1)
        except (KeyError, *_BROKEN) as error:
            raise Problem(_DAMAGED, part=one_line(name)) from error


@contextmanager
def opened_backup(path: Path) -> Iterator[Backup]:
    read_bytes(path, 0)  # says why, if it cannot be opened at all
    file = one_line(path.name)
    try:
        _check_size(path.stat().st_size)
        archive = zipfile.ZipFile(path)
    except _BROKEN as error:
        raise Problem(_CUT_SHORT if is_backup(path) else _NOT_A_BACKUP, file=file) from error
    with archive:
        yield Backup(archive, file)


def _check_size(size: int) -> None:
    if size > _LARGEST_WHOLE:
        raise Problem(_TOO_LARGE, limit=_LARGEST_WHOLE // _MEGABYTE)


def _nfc(name: str) -> str:
    """A Mac spells accents otherwise when it zips a folder."""
    return unicodedata.normalize("NFC", name)
