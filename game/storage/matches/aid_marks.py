"""Which matches were aided, kept apart from their files so that no older copy can wipe it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.model.home import Home
from game.model.saved import Listed, SavedMatch
from game.problem import Problem
from game.storage.files.atomic import write_atomically
from game.storage.files.reading import files_in, read_bytes
from game.storage.matches.previews import Previews
from game.storage.matches.save_file import LARGEST_SAVE

_SAYS_AIDED = re.compile(rb'"aided"\s*:\s*true')


class AidMarks:
    """A mark is an empty file named for the match's origin, so marks never conflict."""

    def __init__(self, home: Home, previews: Previews) -> None:
        self._home = home
        self._previews = previews
        self._met: set[str] = set()  # in case the disk refuses a mark, or loses it

    def sync(self, saved: SavedMatch) -> SavedMatch:
        """Return the match, aided if any copy was. If so, write its mark for the others."""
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

    def copies_of(self, saved: SavedMatch) -> Iterator[Listed]:
        """Return the match's other copies wherever they are, even those that left no mark."""
        for path, data in self._files_with(saved.thinker_seed):
            # A last good copy has no preview, and only its mark can be news.
            if path.suffix != ".bak" or (not saved.aided and _SAYS_AIDED.search(data)):
                with suppress(Problem):
                    if (listed := self._previews.listed(path, data)).preview.origin == saved.origin:
                        yield listed

    def on_the_packs_of(self, saved: SavedMatch) -> Iterator[SavedMatch]:
        """Previews of the unfinished, named and deleted matches that may have its deal code."""
        for path, data in self._files_with(saved.match.record.deal_code):
            if path.suffix != ".bak":
                with suppress(Problem):
                    yield self._previews.listed(path, data).preview

    def _files_with(self, number: int) -> Iterator[tuple[Path, bytes]]:
        text, home = str(number).encode(), self._home
        for folder in (home.saves, home.named_saves, home.trash):
            for name in files_in(folder, ""):
                with suppress(Problem):
                    if text in (data := read_bytes(folder / name, LARGEST_SAVE)):
                        yield folder / name, data
