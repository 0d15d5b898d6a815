"""Changes to files that a crash leaves either done or not done. All raise `OSError`."""

import errno
import os
import secrets
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

ON_WINDOWS = sys.platform == "win32"
_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
_PART = 2**20  # bytes
_TEMPORARY = ".scopa-{}.tmp"
_ABANDONED_AFTER_SECONDS = 3600
_CANNOT_SYNC_FOLDERS = (errno.EINVAL, errno.ENOTSUP, errno.EBADF, errno.EACCES)
_CANNOT_FLUSH_DRIVE = (errno.EINVAL, errno.ENOTSUP, errno.ENOTTY)  # as on a network share


def write_atomically(path: Path, data: bytes) -> None:
    """Write `data`, making folders. After a crash `path` has its old bytes or the new."""
    write_in_parts(path, [data])


def write_in_parts(path: Path, parts: Iterable[bytes]) -> None:
    """Write `path` atomically, from parts too large to hold in memory together."""
    path = Path(os.path.realpath(path))  # a symbolic link stays one
    if path.exists() and not path.is_file():
        # Replacing would destroy a device or a pipe.
        raise OSError(errno.EISDIR, "Not an ordinary file", str(path))
    make_folder(path.parent)
    temporary = path.with_name(_TEMPORARY.format(secrets.token_hex(8)))
    try:
        _write_synced(temporary, parts)
        move(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def move(source: Path, target: Path) -> None:
    """Rename, replacing `target`, and wait until the disk has it."""
    make_folder(target.parent)
    _replace(source, target)
    _sync_folder(target.parent)
    if source.parent != target.parent:
        _sync_folder(source.parent)


def remove(path: Path) -> None:
    with suppress(FileNotFoundError):
        path.unlink()
        _sync_folder(path.parent)


def link_or_copy(source: Path, target: Path) -> None:
    """Keep the present bytes of `source` at `target`, even once `source` is replaced."""
    target.unlink(missing_ok=True)
    try:
        os.link(source, target)  # needs no room, and the bytes are already synced
    except OSError:
        with source.open("rb") as stream:  # memory sticks have no links
            write_in_parts(target, iter(partial(stream.read, _PART), b""))


def keep_aside(path: Path, folder: Path) -> Path:
    """Copy a damaged file into `folder` under a name that is free there."""
    kept = free_path(folder, path.stem, path.suffix)
    copy(path, kept)
    return kept


def copy(source: Path, target: Path) -> None:
    """As `link_or_copy`, and wait until the disk has it."""
    make_folder(target.parent)
    link_or_copy(source, target)
    _sync_folder(target.parent)


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem} ({number}){suffix}"
    return path


def make_folder(folder: Path) -> None:
    if not folder.is_dir() and folder != folder.parent:
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def sweep_abandoned_writes(folder: Path) -> None:
    """Remove temporary files left by a killed program; a recent one may still be in use."""
    with suppress(OSError):
        for path in folder.glob(_TEMPORARY.format("*")):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                path.unlink()


def _write_synced(path: Path, parts: Iterable[bytes]) -> None:
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    descriptor = os.open(path, flags, 0o666)
    try:
        for part in parts:
            unwritten = memoryview(part)
            while unwritten:
                unwritten = unwritten[os.write(descriptor, unwritten) :]
        _sync(descriptor)
    finally:
        os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)  # fsync leaves it in the drive's cache
        except OSError as error:
            if error.errno not in _CANNOT_FLUSH_DRIVE:
                raise


def _replace(source: Path, target: Path) -> None:
    # Virus scanners and indexers hold a fresh file open for a moment.
    for pause in _RETRY_PAUSES if ON_WINDOWS else ():
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def _sync_folder(folder: Path) -> None:
    if ON_WINDOWS:
        return  # folders cannot be opened there
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC_FOLDERS:
            raise
