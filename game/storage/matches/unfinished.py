"""The folder of unfinished matches: one file each, its last good copy, and recovery."""

import os
from contextlib import suppress
from pathlib import Path

from game.model.home import Home
from game.model.names import one_line
from game.model.saved import SavedMatch
from game.problem import N_, Problem
from game.storage.files import atomic
from game.storage.files.problems import (
    CannotOpen,
    MetOnce,
    Missing,
    NewerVersion,
    Notices,
    writing_in,
)
from game.storage.files.reading import read_bytes
from game.storage.matches.locks import MatchLocks
from game.storage.matches.save_file import LARGEST_SAVE, SUFFIX, encode, read_match

_NEWER = N_("The save {file} was left as it is. {cause}")
_RESTORED = N_(
    "A damaged save was set aside as {file}, and its last good copy was put back. {cause}"
)
_SET_ASIDE = N_("A damaged save was set aside as {file}; there was no good copy of it. {cause}")
_STUCK = N_("The save {file} is damaged, and could not be set aside.")


class UnfinishedSaves:
    def __init__(self, home: Home, locks: MatchLocks, notices: Notices) -> None:
        self._home = home
        self._locks = locks
        self._notices = notices

    def path_of(self, match_id: str) -> Path:
        return self._home.saves / f"{match_id}{SUFFIX}"

    def bytes_of(self, match_id: str) -> bytes | None:
        try:
            return read_bytes(self.path_of(match_id), LARGEST_SAVE)
        except Missing:
            return None

    def load(self, path: Path) -> SavedMatch | None:
        """The match, or its last good copy if it is damaged; None if nothing is left.

        Raises `Problem` for a file that must be left alone: a newer one, or one that is closed.
        """
        try:
            return read_match(path)
        except Missing:
            return None
        except NewerVersion as error:
            raise NewerVersion(_NEWER, file=one_line(path), cause=error) from error
        except CannotOpen:
            raise
        except Problem as cause:
            return self._recover(path, cause)

    def write(self, saved: SavedMatch) -> bytes:
        """Replace the match's file, which the caller knows to be good or absent."""
        path, data = self.path_of(saved.id), encode(saved)
        with writing_in(self._home.saves):
            is_first = not path.exists()
            if not is_first:
                with suppress(OSError):  # the save itself matters more than its copy
                    atomic.link_or_copy(path, _last_good(path))
            atomic.write_atomically(path, data)
            if is_first:
                with suppress(OSError):
                    atomic.write_atomically(_last_good(path), data)
        return data

    def has_last_good_copy(self, path: Path) -> bool:
        """Whether it has a backup copy, as the game's own files do and copied-in ones don't."""
        return os.path.exists(_last_good(path))  # noqa: PTH110 - a closed folder must not raise

    def remove(self, match_id: str) -> None:
        path = self.path_of(match_id)
        with writing_in(self._home.saves):
            _last_good(path).unlink(missing_ok=True)
            atomic.remove(path)

    def _recover(self, path: Path, cause: Problem) -> SavedMatch | None:
        with self._locks.borrowed(path.stem) as is_free:
            if mended := _if_readable(path):
                return mended  # by another running copy, since it was read
            good = _if_readable(_last_good(path))
            if not is_free:
                return good  # the copy that is playing it mends it at its next move
            try:
                kept = atomic.keep_aside(path, self._home.damaged)
                if good:
                    atomic.move(_last_good(path), path)
                else:
                    atomic.remove(path)
            except OSError:
                self._notices.add_once(Problem(_STUCK, file=one_line(path)))
                return good
            if good:
                with suppress(OSError):
                    atomic.write_atomically(_last_good(path), encode(good))
        self._notices.add(
            MetOnce(_RESTORED if good else _SET_ASIDE, file=one_line(kept), cause=cause)
        )
        return good


def _if_readable(path: Path) -> SavedMatch | None:
    try:
        return read_match(path)
    except Problem:
        return None


def _last_good(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")
