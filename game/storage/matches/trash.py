"""Deleted matches, numbered in order of deletion so that no clock is needed."""

import re
from contextlib import suppress
from pathlib import Path

from game.model.saved import SavedMatch
from game.problem import Problem
from game.storage.files import atomic
from game.storage.files.problems import writing_in
from game.storage.files.reading import files_in
from game.storage.matches.save_file import SUFFIX, read_match, write_match

OFFERED = 20
_NUMBERED = re.compile(r"[0-9]{8}-")


class Trash:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def put(self, path: Path) -> None:
        """Move a file here, which works on a full disk too."""
        with writing_in(self._folder):
            atomic.move(path, self._next_path(path.name))

    def add(self, saved: SavedMatch) -> None:
        write_match(self._next_path(f"{saved.id}{SUFFIX}"), saved)

    def recent(self) -> list[SavedMatch]:
        found: dict[str, SavedMatch] = {}
        for name in self._names():
            with suppress(Problem):
                saved = read_match(self._folder / name)
                found.setdefault(saved.id, saved)
            if len(found) == OFFERED:
                break
        return list(found.values())

    def find(self, match_id: str) -> Path | None:
        ending = f"-{match_id}{SUFFIX}"
        return next((self._folder / name for name in self._names() if name.endswith(ending)), None)

    def _next_path(self, name: str) -> Path:
        latest = max((int(each[:8]) for each in self._names()), default=0)
        return self._folder / f"{latest + 1:08}-{name}"

    def _names(self) -> list[str]:
        return list(filter(_NUMBERED.match, files_in(self._folder, SUFFIX)))[::-1]
