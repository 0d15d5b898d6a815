"""Finished matches. File names start with the date, so that ordering them opens none."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC
from pathlib import Path

from game.model.home import Home
from game.model.saved import SavedMatch
from game.problem import Problem
from game.storage.files.reading import files_in
from game.storage.matches.save_file import SUFFIX, read_match, write_match


class Archive:
    def __init__(self, home: Home) -> None:
        self._folder = home.archive

    def count(self) -> int:
        return len(self._names())

    def files(self) -> Iterator[Path]:
        """Newest first."""
        return (self._folder / name for name in self._names())

    def page(self, start: int, size: int) -> list[SavedMatch]:
        """Newest first. A file that cannot be read is left out, so a page may be short."""
        return list(self._readable(self._names()[start : start + size]))

    def find(self, match_id: str) -> SavedMatch | None:
        return next(self._readable(files_in(self._folder, f"-{match_id}{SUFFIX}")), None)

    def add(self, saved: SavedMatch) -> None:
        """Does nothing if a match of this id is already here."""
        if self.find(saved.id) is None:
            date = saved.updated.astimezone(UTC).strftime("%Y%m%d-%H%M%S-%f")
            write_match(self._folder / f"{date}-{saved.id}{SUFFIX}", saved)

    def _names(self) -> list[str]:
        return files_in(self._folder, SUFFIX)[::-1]

    def _readable(self, names: list[str]) -> Iterator[SavedMatch]:
        for name in names:
            with suppress(Problem):
                yield read_match(self._folder / name)
