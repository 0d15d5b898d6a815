"""Deleted matches and named saves, numbered in order of deletion so that no clock is needed."""

import re
from contextlib import suppress
from pathlib import Path

from game.model.saved import Listed, SavedMatch
from game.problem import Problem
from game.storage.files import atomic
from game.storage.files.problems import writing_in
from game.storage.files.reading import files_in
from game.storage.matches.previews import Previews
from game.storage.matches.save_file import SUFFIX, write_match

OFFERED = 20
_NUMBERED = re.compile(r"[0-9]{8}-")
_NAMED = "named-"


class Trash:
    def __init__(self, folder: Path, previews: Previews) -> None:
        self._folder = folder
        self._previews = previews

    def put(self, path: Path, *, is_named: bool = False) -> None:
        """Move a file here, which works on a full disk too."""
        with writing_in(self._folder):
            atomic.move(path, self._next_path(_NAMED * is_named + path.name))

    def add(self, saved: SavedMatch) -> None:
        write_match(self._next_path(f"{saved.id}{SUFFIX}"), saved)

    def recent(self) -> list[Listed]:
        """Return the latest deleted files, less a match's earlier ones that have no more moves."""
        found: list[Listed] = []
        most_moves: dict[str, int] = {}
        for name in self._names():
            with suppress(Problem):
                listed = self._previews.listed(self._folder / name)
                if listed.moves > most_moves.get(_former_name(name), -1):
                    most_moves[_former_name(name)] = listed.moves
                    found.append(listed)
            if len(found) == OFFERED:
                break
        return found

    def find(self, former: Path, *, is_named: bool = False) -> Path | None:
        """Where the file that was at `former` is now, if it is here."""
        wanted = _NAMED * is_named + former.name
        return next((self._folder / e for e in self._names() if _former_name(e) == wanted), None)

    def _next_path(self, name: str) -> Path:
        latest = max((int(each[:8]) for each in self._names()), default=0)
        return self._folder / f"{latest + 1:08}-{name}"

    def _names(self) -> list[str]:
        return list(filter(_NUMBERED.match, files_in(self._folder, SUFFIX)))[::-1]


def name_as_named_save(deleted: Path) -> str | None:
    """Return the name that it had as a named save; None for a match in play."""
    name = _former_name(deleted.name)
    return name.removeprefix(_NAMED) if name.startswith(_NAMED) else None


def _former_name(name: str) -> str:
    return _NUMBERED.sub("", name, 1)
