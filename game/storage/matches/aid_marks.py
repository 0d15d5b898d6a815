"""Which matches were aided, kept apart from their files so that no older copy can wipe it."""

import os
import re
from contextlib import suppress
from dataclasses import replace

from game.model.home import Home
from game.model.saved import SavedMatch
from game.problem import Problem
from game.storage.files.atomic import write_atomically
from game.storage.files.reading import files_in, read_bytes
from game.storage.matches.save_file import LARGEST_SAVE, decode

_SAYS_AIDED = re.compile(rb'"aided"\s*:\s*true')


class AidMarks:
    """A mark is an empty file named for the match's origin, so marks never conflict."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._met: set[str] = set()  # in case the disk refuses a mark, or loses it

    def applied(self, saved: SavedMatch) -> SavedMatch:
        """Aided if any copy was. An aided one leaves its mark for the others."""
        origin = saved.origin
        mark = self._home.aid_marks / origin
        is_marked = os.path.exists(mark)  # noqa: PTH110 - a closed folder must not raise
        if not (is_marked or saved.aided or origin in self._met):
            return saved
        self._met.add(origin)
        if not is_marked:
            with suppress(OSError):
                write_atomically(mark, b"")
        return replace(saved, aided=True)

    def searched(self, saved: SavedMatch) -> SavedMatch:
        """Also asks the copies that left no mark: an older version's, or a sync tool's."""
        seed = str(saved.thinker_seed).encode()
        for folder in () if saved.aided else (self._home.saves, self._home.trash):
            for name in files_in(folder, ""):
                with suppress(Problem):
                    data = read_bytes(folder / name, LARGEST_SAVE)
                    if seed in data and _SAYS_AIDED.search(data):
                        self.applied(decode(data))
        return self.applied(saved)
