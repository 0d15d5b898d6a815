"""Named saves: each holds one moment of a match, and is never written again."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from game.model.names import clean_name, one_line
from game.model.saved import Listed, SavedMatch
from game.problem import N_, Problem
from game.storage.files import atomic
from game.storage.files.problems import Notices, writing_in
from game.storage.files.reading import files_in
from game.storage.matches.previews import Previews
from game.storage.matches.save_file import SUFFIX, encode, file_name_for

_LEFT_OUT = N_("The named save {file} could not be read. {cause}")


class NamedSaves:
    def __init__(self, folder: Path, previews: Previews, notices: Notices) -> None:
        self._folder = folder
        self._previews = previews
        self._notices = notices

    def add(self, saved: SavedMatch, title: str) -> None:
        # A decided match keeps the time of its ending, which tells it from other endings.
        when = saved.updated if saved.match.is_over else datetime.now(UTC)
        named = replace(saved, title=clean_name(title), updated=when)
        # The mark keeps two computers' files of one title from overwriting each other.
        stem = f"{Path(file_name_for(named.title)).stem} {secrets.token_hex(3)}"
        with writing_in(self._folder):
            path = atomic.free_path(self._folder, stem, SUFFIX)
            atomic.write_atomically(path, data := encode(named))
        self._previews.written(path, data, named)

    def all(self) -> list[Listed]:
        """Return the named saves, the furthest on first. An unreadable one becomes a notice."""
        found = []
        for name in files_in(self._folder, SUFFIX):
            try:
                found.append(self._previews.listed(self._folder / name))
            except Problem as cause:
                self._notices.add_once(Problem(_LEFT_OUT, file=one_line(name), cause=cause))
        return sorted(found, key=lambda each: (each.moves, each.preview.updated), reverse=True)

    def put_back(self, deleted: Path, name: str) -> None:
        with writing_in(self._folder):
            atomic.move(deleted, atomic.free_path(self._folder, Path(name).stem, SUFFIX))
