"""Rounds played with real cards. They have a folder of their own, which no count looks into."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.model.names import one_line
from game.model.saved import Listed, SavedMatch, new_match_id
from game.problem import N_, Problem
from game.storage.files import atomic
from game.storage.files.problems import Missing, Notices, writing_in
from game.storage.files.reading import files_in, read_bytes
from game.storage.matches.previews import Previews
from game.storage.matches.save_file import LARGEST_SAVE, SUFFIX, encode

_LEFT_OUT = N_("The entered round {file} could not be read. {cause}")


class EnteredRounds:
    def __init__(self, folder: Path, previews: Previews, notices: Notices) -> None:
        self.problem: Problem | None = None  # why some are only in memory
        self._folder = folder
        self._previews = previews
        self._notices = notices
        self._unsaved: dict[str, SavedMatch] = {}
        self._last_seen: dict[str, bytes] = {}  # each file, as this window left it

    def all(self) -> list[Listed]:
        """Return the rounds, the last changed first. An unreadable one becomes a notice."""
        found = list(map(Listed.of, self._unsaved.values()))
        for path in (self._folder / name for name in files_in(self._folder, SUFFIX)):
            try:
                listed = self._previews.listed(path)
            except Problem as cause:
                self._notices.add_once(Problem(_LEFT_OUT, file=one_line(path.name), cause=cause))
                continue
            if listed.preview.entry and path.stem not in self._unsaved:
                found.append(listed)
        return sorted(found, key=lambda each: each.preview.updated, reverse=True)

    def open(self, listed: Listed) -> SavedMatch:
        """Return the round for editing, renaming its file if it is a sync tool's copy."""
        saved = listed.read()
        if listed.path is None and saved.id not in self._unsaved:  # read from a file elsewhere
            kept = self._copy_of(saved)
            return self.open(kept) if kept else replace(saved, id=new_match_id())
        if listed.path is None:
            return saved
        if listed.path != self._path_of(saved.id):
            saved = self._added(saved)
            with writing_in(self._folder):
                atomic.remove(listed.path)
        self._last_seen[saved.id] = read_bytes(self._path_of(saved.id), LARGEST_SAVE)
        return saved

    def keep(self, saved: SavedMatch) -> None:
        """Write the round, or hold it in memory until `retry` succeeds."""
        self._unsaved[saved.id] = saved
        self.retry()

    def retry(self) -> None:
        self.problem = None
        for saved in list(self._unsaved.values()):
            try:
                self._write(saved)
                del self._unsaved[saved.id]
            except Problem as problem:
                self.problem = problem

    def forget(self, match_id: str) -> None:
        self._unsaved.pop(match_id, None)
        self.retry()

    def add_if_new(self, saved: SavedMatch) -> bool:
        """Add a round from elsewhere, beside any other state of the same round."""
        if self._copy_of(saved):
            return False
        self._added(saved)
        return True

    def _copy_of(self, saved: SavedMatch) -> Listed | None:
        return next((e for e in self.all() if replace(e.preview, id=saved.id) == saved), None)

    def _added(self, saved: SavedMatch) -> SavedMatch:
        if f"{saved.id}{SUFFIX}" in files_in(self._folder, SUFFIX):
            saved = replace(saved, id=new_match_id())
        self._write(saved)
        return saved

    def _write(self, saved: SavedMatch) -> None:
        """Write the round, keeping beside it anything that another window wrote meanwhile."""
        path, data = self._path_of(saved.id), encode(saved)
        with writing_in(self._folder):
            with suppress(Missing):
                if read_bytes(path, LARGEST_SAVE) != self._last_seen.get(saved.id):
                    atomic.keep_aside(path, self._folder)
            atomic.write_atomically(path, data)
        self._last_seen[saved.id] = data

    def _path_of(self, match_id: str) -> Path:
        return self._folder / f"{match_id}{SUFFIX}"
