"""A disk that can fail, and that knows what a power cut would leave of its files.

It wraps the system's calls on a real folder. A file's bytes last once the file is synced; a
name lasts once its folder is synced, but may reach the disk earlier, as on a real one.
"""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import pytest

_OPERATIONS = ("open", "write", "fsync", "replace", "link", "unlink", "mkdir")


class PowerCut(BaseException):
    pass


class FakeDisk:
    def __init__(self, root: Path, fail_at: int = 0, failure: BaseException | None = None) -> None:
        self.root = root
        self.operations = 0
        self._fail_at, self._failure = fail_at, failure
        self._is_dead = False
        self._open: dict[int, Path] = {}
        paths = list(root.rglob("*"))
        self._names = {each: _entries(each) for each in [root, *filter(Path.is_dir, paths)]}
        self._bytes = {each.stat().st_ino: each.read_bytes() for each in paths if each.is_file()}

    @contextmanager
    def mounted(self) -> Iterator[None]:
        with pytest.MonkeyPatch.context() as patch:
            for name in _OPERATIONS:
                patch.setattr(os, name, self._wrapped(name, getattr(os, name)))
            yield

    def after_a_cut(self) -> Iterator[dict[Path, bytes]]:
        """The files after a power cut, with each folder's unsynced names either kept or lost."""
        folders = [self.root, *filter(Path.is_dir, self.root.rglob("*"))]
        choices = [
            [now] if now == self._names.get(folder, {}) else [now, self._names.get(folder, {})]
            for folder in folders
            for now in [_entries(folder)]
        ]
        for chosen in product(*choices):
            yield dict(self._files(self.root, dict(zip(folders, chosen, strict=True))))

    def _files(self, folder, names) -> Iterator[tuple[Path, bytes]]:
        for name, inode in names[folder].items():
            if folder / name in names:
                yield from self._files(folder / name, names)
            else:
                yield (folder / name).relative_to(self.root), self._bytes.get(inode, b"")

    def _wrapped(self, name, real):
        def operation(target, *args, **kwargs):
            path = self._open.get(target) if isinstance(target, int) else Path(target)
            if path is None or not path.is_relative_to(self.root) or "lock" in path.name:
                return real(target, *args, **kwargs)
            self.operations += 1
            if self._is_dead or self.operations == self._fail_at:
                self._is_dead = isinstance(self._failure, PowerCut)
                raise self._failure
            if name == "fsync":
                return self._sync(path)
            if name == "write":
                args = (args[0][:2000],)  # the system may take only a part
            if name in ("replace", "unlink"):
                self._pin(Path(args[0]) if args else path)
            result = real(target, *args, **kwargs)
            if name == "open":
                self._open[result] = path
            return result

        return operation

    def _sync(self, path: Path) -> None:
        if path.is_dir():
            self._names[path] = _entries(path)
        else:
            self._bytes[path.stat().st_ino] = path.read_bytes()

    def _pin(self, path: Path) -> None:
        """Keep a doomed file alive elsewhere, so that no new file gets its inode number."""
        if path.exists():
            _real_link(path, self.root.with_name(f"{self.root.name}-pin-{self.operations}"))


_real_link = os.link


def _entries(folder: Path) -> dict[str, int]:
    return {each.name: each.stat().st_ino for each in folder.iterdir() if "lock" not in each.name}


@contextmanager
def refusing_writes(code: int) -> Iterator[None]:
    """A full or read-only disk. Permissions cannot stand in for one: root ignores them."""

    def refuse(*args, **kwargs):
        raise OSError(code, os.strerror(code))

    def open_for_reading(path, flags, *args, real=os.open, **kwargs):
        return refuse() if flags & (os.O_WRONLY | os.O_RDWR) else real(path, flags, *args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "write", refuse)
        if code != errno.ENOSPC:
            patch.setattr(os, "open", open_for_reading)
            for name in ("replace", "link", "unlink", "mkdir"):
                patch.setattr(os, name, refuse)
        yield
