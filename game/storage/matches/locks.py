"""Which matches this running copy is playing. The system frees a lock when its holder dies."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.files.atomic import make_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock


class MatchLocks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, BaseFileLock] = {}

    def holds(self, match_id: str) -> bool:
        return match_id in self._held

    def take(self, match_id: str) -> bool:
        """Lock the match. Return False if another running copy has it."""
        from filelock import FileLock, Timeout

        if match_id in self._held:
            return True
        try:
            make_folder(self._folder)
            lock = FileLock(self._path(match_id), timeout=0, thread_local=False)
            lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            # Play goes on where no lock can be made; every save asks again.
            return True
        self._held[match_id] = lock
        return True

    def release(self, match_id: str) -> None:
        if lock := self._held.pop(match_id, None):
            with suppress(OSError):
                lock.release()

    def discard(self, match_id: str) -> None:
        """Release the lock of a match that is gone, so that lock files do not pile up."""
        if self.holds(match_id):
            with suppress(OSError):
                self._path(match_id).unlink()
            self.release(match_id)

    @contextmanager
    def borrowed(self, match_id: str) -> Iterator[bool]:
        """Take the lock for the block, and afterwards hold it only if it was held before."""
        was_held = self.holds(match_id)
        try:
            yield self.take(match_id)
        finally:
            if not was_held:
                self.release(match_id)

    def _path(self, match_id: str) -> Path:
        return self._folder / f"{match_id}.lock"
