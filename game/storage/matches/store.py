"""The player's matches: listing, claiming, saving, finishing, deleting and taking in."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeGuard

from game.engine.match import Record
from game.model.home import Home
from game.model.names import clean_name
from game.model.saved import Listed, SavedMatch, new_match_id
from game.problem import N_, Problem
from game.storage.files import atomic
from game.storage.files.problems import Missing, Notices, writing_in
from game.storage.files.reading import files_in
from game.storage.matches.aid_marks import AidMarks
from game.storage.matches.archive import Archive
from game.storage.matches.entered import EnteredRounds
from game.storage.matches.locks import MatchLocks
from game.storage.matches.named import NamedSaves
from game.storage.matches.save_file import SUFFIX, read_match
from game.storage.matches.trash import Trash, name_as_named_save
from game.storage.matches.unfinished import UnfinishedSaves

Seater = Callable[[SavedMatch], SavedMatch]  # says whose each seat is
_IN_USE = N_("That match is being played in another window.")
_PLAYING_A_COPY = N_("That match is open in another window, so you are playing a copy of it.")
_CHANGED_OUTSIDE = N_("This match was changed elsewhere; that version was kept as another match.")
_DEALT_TWICE = N_("This deal has been started before, so the match counts as aided.")


class MatchStore:
    def __init__(self, home: Home, seated: Seater = lambda saved: saved) -> None:
        """Every match that it hands out or takes in has been through `seated`."""
        self.archive = Archive(home)
        self._home = home
        self._seated = seated
        self._notices = Notices()
        self._previews = self.archive.previews
        self._locks = MatchLocks(home.locks)
        self._saves = UnfinishedSaves(home, self._locks, self._notices)
        self._named = NamedSaves(home.named_saves, self._previews, self._notices)
        self.entered = EnteredRounds(home.entered, self._previews, self._notices)
        self._trash = Trash(home.trash, self._previews)
        self._marks = AidMarks(home, self._previews)
        self._last_seen: dict[str, bytes] = {}  # the file of each claimed match, as we left it
        self._finished: dict[str, tuple[Record, Path]] = {}  # and its file in the archive

    def take_notices(self) -> list[Problem]:
        return self._notices.take()

    def unfinished(self) -> list[Listed]:
        """Return the unfinished matches, newest first. An unreadable file becomes a notice."""
        found: dict[str, Listed] = {}
        for name in files_in(self._home.saves, SUFFIX):
            try:
                if listed := self._listed(self._home.saves / name):
                    found[listed.preview.id] = listed.changed(self.as_now)
            except Problem as problem:
                self._notices.add_once(problem)
        atomic.sweep_abandoned_writes(self._home.saves)
        return sorted(found.values(), key=lambda each: each.preview.updated, reverse=True)

    def as_stored(self) -> dict[str, Listed | Problem]:
        """Return what each save holds, mending and moving nothing, so any thread may ask."""
        found: dict[str, Listed | Problem] = {}
        for name in files_in(self._home.saves, SUFFIX):
            try:
                found[name] = self._previews.listed(self._home.saves / name)
            except Missing:
                continue
            except Problem as problem:
                found[name] = problem
        return found

    def was_played_here(self, listed: Listed) -> bool:
        """Whether this game wrote the save, here or in a folder that was copied here whole."""
        path = self._saves.path_of(listed.preview.id)
        return listed.path == path and self._saves.has_last_good_copy(path)

    def finished(self, path: Path) -> Listed:
        return self._previews.listed(path).changed(self._seated)

    def as_now(self, saved: SavedMatch) -> SavedMatch:
        """Return the match with its people as they are now, and aided if any copy is."""
        return self._seated(self._marks.sync(saved))

    def is_earlier_moment(self, saved: SavedMatch, moves: int) -> bool:
        """Whether a copy of the match has been played on beyond that many moves."""
        ended = self.archive.endings_of(saved.origin) and not saved.match.is_over
        return bool(ended) or any(each.moves > moves for each in self._marks.copies_of(saved))

    def claim(self, saved: SavedMatch) -> SavedMatch:
        """Lock the match for play and return its latest state, or a copy if that cannot be."""
        self._finished.pop(saved.id, None)
        try:
            if not self._locks.take(saved.id):
                with suppress(Problem):
                    saved = read_match(self._saves.path_of(saved.id))
                raise Problem(_PLAYING_A_COPY)
            latest = self._load(saved.id)
            if latest and (data := self._saves.bytes_of(saved.id)):
                self._last_seen[saved.id] = data
            ended = self.archive.find(saved.id)
            if ended and not latest:  # another copy has finished it since it was listed
                return self._seated(ended)
            has_ended = ended is not None and ended.origin == saved.origin
            return self._marked_by_copies(latest or saved, has_ended=has_ended)
        except Problem as problem:
            self.release(saved.id)
            self._notices.add(problem)
        copy = self._marked_by_copies(replace(saved, id=new_match_id()))
        with suppress(Problem):  # the next save reports a failing disk
            self.save(copy)
        return copy

    def release(self, match_id: str) -> None:
        self._locks.release(match_id)
        self._last_seen.pop(match_id, None)

    def save(self, saved: SavedMatch) -> None:
        """Write the match, claiming it if need be. After a `Problem`, call it again later."""
        if self._archived_as(saved):
            return  # a last save on quitting must not bring it back from the archive
        self._marks.sync(saved)  # even if the save fails
        if not self._locks.take(saved.id):
            raise Problem(_IN_USE)
        self._protect_unexpected_file(saved)
        self._last_seen[saved.id] = self._write(saved)

    def finish(self, saved: SavedMatch) -> None:
        """Archive the match and release it. After a crash or a `Problem`, call it again."""
        with self._exclusive(saved.id):
            self._protect_unexpected_file(saved)
            is_aided = any(each.preview.aided for each in self._marks.copies_of(saved))
            path = self.archive.add(self._marks.sync(replace(saved, aided=saved.aided or is_aided)))
            self._forget(saved.id)
            self._finished[saved.id] = saved.match.record, path

    def keep(self, saved: SavedMatch) -> None:
        """Save a match in play, and archive it as soon as it is decided."""
        if not saved.match.is_over:
            self.save(saved)
        elif not self._archived_as(saved):
            with suppress(Problem):  # so that a kill while archiving leaves it decided
                self.save(saved)
            self.finish(saved)
        else:  # its file is written again if it is lost or damaged
            self._finished[saved.id] = saved.match.record, self.archive.add(saved)

    def is_kept(self, saved: SavedMatch) -> bool:
        """Whether the match's file still exists, with every move."""
        if path := self._archived_as(saved):
            return os.path.exists(path)  # noqa: PTH110 - a closed folder must not raise
        with suppress(Problem):
            data = self._saves.bytes_of(saved.id)
            if data is not None and data == self._last_seen.get(saved.id):
                return True
            return read_match(self._saves.path_of(saved.id)).continues(saved)
        return False

    def marked(self, saved: SavedMatch) -> SavedMatch:
        """Return the match, aided if any copy of it is."""
        return self._marks.sync(saved)

    def twins_of(self, saved: SavedMatch, unsaved: Iterable[SavedMatch]) -> list[SavedMatch]:
        """Return the other undecided matches on its packs that one of its players may see."""
        saved = self._seated(saved)
        others = map(self._seated, (*self._marks.on_the_packs_of(saved), *unsaved))
        return [each for each in others if each.shows_cards_of(saved)]

    def mark_if_dealt_twice(self, saved: SavedMatch, unsaved: Iterable[SavedMatch]) -> None:
        """Mark as aided any two undecided matches on the same packs."""
        was_aided = self.marked(saved).aided
        if twins := self.twins_of(saved, unsaved):
            for each in (saved, *twins):
                self._marks.sync(replace(each, aided=True))
            if not was_aided:
                self._notices.add(Problem(_DEALT_TWICE))

    def rename(self, saved: SavedMatch, title: str) -> SavedMatch:
        is_ours = self._locks.holds(saved.id)
        with self._exclusive(saved.id):
            # A match in play may be ahead of its file, and a listed one behind it.
            latest = saved if is_ours else self._load(saved.id) or saved
            renamed = replace(latest, title=clean_name(title))
            self.save(renamed)
        return renamed

    def duplicate(self, saved: SavedMatch, title: str) -> SavedMatch:
        copy = replace(saved, id=new_match_id(), title=clean_name(title))
        self._write(copy)
        return copy

    def save_under_name(self, saved: SavedMatch, title: str) -> None:
        self._named.add(saved, title)

    def named(self) -> list[Listed]:
        return [each.changed(self._seated) for each in self._named.all()]

    def title_of_match(self, named: SavedMatch) -> str:
        """Return the title of the match that a named save comes from."""
        copies = [
            each.preview
            for each in self._marks.copies_of(named)
            if each.path and not (self._is_named(each.path) or name_as_named_save(each.path))
        ]
        for path in self.archive.endings_of(named.origin):
            with suppress(Problem):
                copies.append(self._previews.listed(path).preview)
        return min(copies, key=lambda each: each.id != named.id).title if copies else ""

    def delete(self, listed: Listed) -> None:
        match_id = listed.preview.id
        if listed.preview.entry:
            if listed.path:
                self._trash.put(listed.path)
            else:
                self._trash.add(listed.preview)
                self.entered.forget(match_id)
            return
        if self._is_named(listed.path):
            self._trash.put(listed.path, is_named=True)
            return
        with self._exclusive(match_id):
            if self._listed(path := self._saves.path_of(match_id)):
                self._trash.put(path)
            self._forget(match_id)

    def add_to_deleted(self, saved: SavedMatch) -> None:
        """Put in the trash a match that was deleted before it could be written."""
        self._trash.add(saved)

    def deleted(self) -> list[Listed]:
        """Return the last twenty deleted matches, the latest first."""
        return [each.changed(self._seated) for each in self._trash.recent()]

    def deleted_as_stored(self) -> list[Listed]:
        return self._trash.recent()

    def restore(self, listed: Listed) -> None:
        """Bring back a deleted match, given its listing from before or after the deletion."""
        path: Path | None = listed.path or self._saves.path_of(listed.preview.id)
        if path and path.parent != self._home.trash:
            path = self._trash.find(path, is_named=self._is_named(path))
        if path is None or not path.exists():
            raise Problem(N_("That match is no longer among the deleted ones."))
        if name := name_as_named_save(path):
            self._named.put_back(path, name)
            return
        if (saved := self._previews.listed(path).preview).entry:
            self._move_to_entered(path, saved)
            return
        match_id = saved.id
        with writing_in(self._home.saves), self._locks.borrowed(match_id) as is_free:
            place = self._saves.path_of(match_id)
            if has_its_place := is_free and not place.exists():
                atomic.copy(path, place)  # needs no room on the disk
        if not has_its_place:
            self._take_in(read_match(path))
        with writing_in(self._home.trash):
            atomic.remove(path)

    def adopt(self, path: Path) -> SavedMatch:
        """Open a named save or an outside file as one of the matches, leaving the file as it is."""
        saved = self.as_now(read_match(path))
        if saved.entry:
            with suppress(Problem):  # it can still be reviewed
                self.entered.add_if_new(saved)
        if saved.entry or saved.match.is_over:
            return saved  # it may be someone else's, and joins nothing
        if self._is_named(path):
            saved = replace(saved, title=self.title_of_match(saved))
        try:
            return self._take_in(saved)
        except Problem:
            # It can still be played, and the next save reports the failing disk.
            return replace(saved, id=new_match_id())

    def add_if_new(self, saved: SavedMatch) -> bool:
        """Take in a match, unless one that is here already has all its moves."""
        if saved.entry:
            return self.entered.add_if_new(saved)
        ended = self.archive.endings_of(saved.origin)
        copies = self._marks.copies_of(saved)
        paths = [each.path for each in copies if each.path and each.path.parent == self._home.saves]
        for path in (*paths, *ended):
            with suppress(Problem):
                if path.suffix == SUFFIX and read_match(path).continues(self._seated(saved)):
                    return False
        self._take_in(saved)
        return True

    def _is_named(self, path: Path | None) -> TypeGuard[Path]:
        return path is not None and path.absolute().parent == self._home.named_saves

    def _listed(self, path: Path) -> Listed | None:
        """Return a file's listing, mending a damaged file and adopting one put here by hand."""
        try:
            listed = self._previews.listed(path)
        except Problem:
            if (saved := self._saves.load(path)) is None:
                return None
            listed = Listed.of(saved)
        if listed.preview.entry:
            self._move_to_entered(path, listed.preview)
            return None
        if path != self._saves.path_of(listed.preview.id):
            return Listed.of(self._take_in_stray(path, listed.read()))
        return listed

    def _move_to_entered(self, path: Path, saved: SavedMatch) -> None:
        self.entered.add_if_new(saved)
        with writing_in(path.parent):
            atomic.remove(path)

    def _marked_by_copies(self, saved: SavedMatch, *, has_ended: bool = False) -> SavedMatch:
        """Return the match, aided if a copy is or has gone further and shown its cards."""
        if not (saved.aided or saved.match.is_over):
            is_aided = any(each.preview.aided for each in self._marks.copies_of(saved))
            moves = saved.match.record.move_count
            if is_aided or has_ended or self.is_earlier_moment(saved, moves):
                saved = replace(saved, aided=True)
        return self.as_now(saved)

    def _write(self, saved: SavedMatch) -> bytes:
        data = self._saves.write(saved := self._marks.sync(saved))
        self._previews.written(self._saves.path_of(saved.id), data, saved)
        return data

    def _load(self, match_id: str) -> SavedMatch | None:
        saved = self._saves.load(self._saves.path_of(match_id))
        return saved and self.as_now(replace(saved, id=match_id))

    def _archived_as(self, saved: SavedMatch) -> Path | None:
        record, path = self._finished.get(saved.id, (None, None))
        return path if record == saved.match.record else None

    def _forget(self, match_id: str) -> None:
        self._saves.remove(match_id)
        self._locks.discard(match_id)
        self.release(match_id)

    @contextmanager
    def _exclusive(self, match_id: str) -> Iterator[None]:
        with self._locks.borrowed(match_id) as is_free:
            if not is_free:
                raise Problem(_IN_USE)
            yield
        if not self._locks.holds(match_id):
            self.release(match_id)

    def _protect_unexpected_file(self, saved: SavedMatch) -> None:
        """Before a write: if the file is not as we left it, keep whatever it holds."""
        expected = self._last_seen.get(saved.id)
        if self._saves.bytes_of(saved.id) in (None, expected):
            return
        other = self._load(saved.id)
        if other is None and self._saves.bytes_of(saved.id) is not None:
            with writing_in(self._home.damaged):  # setting it aside failed: say why
                atomic.keep_aside(self._saves.path_of(saved.id), self._home.damaged)
        if other and (expected or saved.match.is_over) and not saved.continues(other):
            self.duplicate(other, other.title)
            self._notices.add(Problem(_CHANGED_OUTSIDE))

    def _take_in(self, saved: SavedMatch) -> SavedMatch:
        """File a match under the first of its ids where it costs no other match a move."""
        saved = self.as_now(saved)
        while True:
            if placed := self._place(saved):
                return placed
            # Derived, not random, so that the same file finds its copy again.
            saved = replace(saved, id=hashlib.sha256(saved.id.encode()).hexdigest()[:32])

    def _place(self, saved: SavedMatch) -> SavedMatch | None:
        is_ours = self._locks.holds(saved.id)
        with self._locks.borrowed(saved.id) as is_free:
            try:
                present = self._load(saved.id)
            except Problem:
                if self._saves.path_of(saved.id).name not in files_in(self._home.saves, SUFFIX):
                    raise  # the whole folder is closed, and another id would fare no better
                return None
            archived = None if present else self.archive.find(saved.id)
            known = present or archived
            if known and known.continues(saved) and saved.continues(known):
                return known
            if archived or is_ours or not is_free or (present and not saved.continues(present)):
                return None
            self._write(saved)
        return saved

    def _take_in_stray(self, path: Path, saved: SavedMatch) -> SavedMatch:
        """A file put in the folder by hand is taken in once, and then marked."""
        with writing_in(path.parent):
            placed = self._take_in(saved)
            atomic.move(path, atomic.free_path(path.parent, path.name, ".imported"))
        return placed
