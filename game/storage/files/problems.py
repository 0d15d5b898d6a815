"""The problems that several kinds of file share, and the notices that wait for the player."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.model.names import one_line
from game.problem import N_, Problem

_DISK_FULL = N_("The disk is full, so nothing can be saved in {folder}.")
_NOT_ALLOWED = N_("Scopa is not allowed to write in {folder}, so nothing can be saved there.")
_NOT_A_FOLDER = N_("Nothing can be saved in {folder}, because a file has taken its name.")
_WRITE_FAILURES = {
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EFBIG: _DISK_FULL,
    errno.EROFS: N_("The disk is read-only, so nothing can be saved in {folder}."),
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.ENOENT: N_("Nothing can be saved in {folder}, because that folder cannot be found."),
    errno.EISDIR: N_("Something in {folder} that is not a file already has that name."),
    errno.ENAMETOOLONG: N_("That name is too long to be saved in {folder}."),
}
_DISK_FAILED = N_("The disk reported an error, so nothing can be saved in {folder}.")


class NewerVersion(Problem):
    """A file from a later version of the game. It is never rewritten or moved."""


class CannotOpen(Problem):
    """The system would not hand over the file, which says nothing against its contents."""


class Missing(CannotOpen):
    """There is no such file."""


class MetOnce(Problem):
    """A notice of something that is then put right, so that no later run would meet it."""


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Turn a disk error into a sentence that names its cause."""
    try:
        yield
    except OSError as error:
        template = _WRITE_FAILURES.get(error.errno or 0, _DISK_FAILED)
        raise Problem(template, folder=one_line(folder)) from error


class Notices:
    """What the player has yet to be told."""

    def __init__(self) -> None:
        self._waiting: list[Problem] = []
        self._told: set[str] = set()

    def add(self, notice: Problem) -> None:
        self._waiting.append(notice)

    def add_once(self, notice: Problem) -> None:
        """Add a notice unless it was given before, for a fault that is met at every reading."""
        if str(notice) not in self._told:
            self._told.add(str(notice))
            self.add(notice)

    def take(self) -> list[Problem]:
        taken, self._waiting = self._waiting, []
        return taken
