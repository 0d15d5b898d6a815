"""The player's matches. It keeps hold of any that the disk has not taken, so that none is lost."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.controller.matches.new_match import MatchMaker
from game.controller.people.seats import Seats
from game.model.home import Home
from game.model.names import clean_name
from game.model.saved import Listed, SavedMatch
from game.model.settings import ChosenReadings
from game.problem import Problem
from game.storage.files.crash_log import write_crash_log
from game.storage.files.documents import DocumentStore
from game.storage.matches.previews import PlayOrder
from game.storage.matches.save_file import SUFFIX, file_name_for, write_match
from game.storage.matches.store import MatchStore
from game.storage.recent_lines import RecentLines

if TYPE_CHECKING:
    from game.controller.play.session import Session


class Library:
    def __init__(
        self,
        home: Home,
        seed: int | None = None,
        seats: Seats | None = None,
        documents: DocumentStore | None = None,
    ) -> None:
        self.maker = MatchMaker(seed, seats)
        self.recent_lines = RecentLines(home, documents or DocumentStore(home.damaged))
        self.store = MatchStore(home, seats.for_stored) if seats else MatchStore(home)
        self._order = PlayOrder(self.store.archive.index)
        self._report_error = partial(write_crash_log, home)
        self._playing: list[Session] = []
        self._last_rematch = ""
        self._left_unsaved: dict[str, Session] = {}
        self._deleted_unsaved: dict[str, Session] = {}

    def open(self, saved: SavedMatch) -> Session:
        from game.controller.play.session import Session

        if saved.has_fixed_deal and not saved.match.is_over:
            self.store.mark_if_dealt_twice(saved, self._unsaved())
        if session := self._left_unsaved.pop(saved.id, None):
            session.saved = self.store.as_now(session.saved)
        session = session or Session(saved, self.store, self._report_error)
        self._playing.append(session)
        self._order.put_first(session.saved, self.unfinished())
        return session

    def close(self, session: Session) -> None:
        if session in self._playing:
            self._playing.remove(session)
            session.hide_shared_hands()
            self._left_unsaved[session.saved.id] = session
            self.retry()

    def give_up(self, session: Session) -> None:
        """Move a match in play to the deleted ones. After a `Problem` it is still in play."""
        session.save()
        self.store.delete(Listed.of(session.saved))
        self._playing.remove(session)
        session.hide_shared_hands()
        if session.save_problem:
            self._deleted_unsaved[session.saved.id] = session

    def rematch(self, finished: SavedMatch, readings: ChosenReadings | None = None) -> SavedMatch:
        saved = self.maker.rematch(finished, readings)
        self._last_rematch = saved.id
        return saved

    def is_rematch(self, saved: SavedMatch) -> bool:
        # A draw leaves no trace in the tally.
        return any(saved.tally) or saved.id == self._last_rematch

    def unfinished(self) -> list[Listed]:
        """Everyone's, the last played first, with the matches that exist only in memory."""
        held = [self._listed(e) for e in self._left_unsaved.values() if not e.match.is_over]
        stored = [e for e in self.store.unfinished() if e.preview.id not in self._left_unsaved]
        return self._order.latest_first(held + [e for e in stored if not self._settle(e)])

    def has_ended_before(self, saved: SavedMatch) -> bool:
        """Whether another copy of this decided match ended first, and so is the one that counts."""
        endings = self.store.archive.endings_of(saved.origin).values()
        return any(each.finished < saved.updated for each in endings)

    def deleted(self) -> list[Listed]:
        held = list(map(self._listed, reversed(self._deleted_unsaved.values())))
        return held + [e for e in self.store.deleted() if e.preview.id not in self._deleted_unsaved]

    def rename(self, listed: Listed, title: str) -> None:
        if listed.preview.entry:
            saved = self.store.entered.open(listed)
            self.store.entered.keep(replace(saved, title=clean_name(title)))
        elif session := self._left_unsaved.get(listed.preview.id):
            session.rename(title)
        else:
            self.store.rename(listed.read(), title)

    def duplicate(self, listed: Listed, title: str) -> None:
        self.store.duplicate(listed.read(), title)

    def delete(self, listed: Listed) -> None:
        self.store.delete(listed)
        if not listed.path and (session := self._left_unsaved.pop(listed.preview.id, None)):
            self._deleted_unsaved[listed.preview.id] = session

    def restore(self, listed: Listed) -> None:
        if not listed.path and (session := self._deleted_unsaved.pop(listed.preview.id, None)):
            with suppress(Problem):  # the disk may have none of its moves
                self.store.restore(listed)
            self._left_unsaved[listed.preview.id] = session
            self.retry()
        else:
            self.store.restore(listed)

    def open_file(self, path: Path) -> SavedMatch:
        """Return a file's match. An unfinished one is added to the saves."""
        return self.store.adopt(path)

    def would_be_an_aid(self, listed: Listed) -> bool:
        """Whether playing on from here makes an aided match of one that is not yet."""
        saved = self.store.marked(listed.preview)
        return not saved.aided and self.store.is_earlier_moment(saved, listed.moves)

    def would_give_away(self, saved: SavedMatch) -> list[SavedMatch]:
        """The unaided matches that opening this one would make aided, by showing their cards."""
        if not saved.has_fixed_deal or saved.match.is_over:
            return []
        twins = self.store.twins_of(saved, self._unsaved())
        return [each for each in twins if not self.store.marked(each).aided]

    def export_path(self, folder: Path, name: str) -> Path:
        return folder / file_name_for(clean_name(name.removesuffix(SUFFIX)))

    def export(self, saved: SavedMatch, path: Path) -> None:
        write_match(path, saved if saved.match.is_over else self.store.marked(saved))

    def take_notices(self) -> list[Problem]:
        return self.store.take_notices()

    @property
    def problem(self) -> Problem | None:
        problems = (each.save_problem for each in self._sessions() if each.save_problem)
        return next(problems, self.store.entered.problem)

    def retry(self) -> None:
        self.store.entered.retry()
        for session in self._sessions():
            if session.save_problem or not self.store.is_kept(session.saved):
                session.save()
        for match_id, session in list(self._left_unsaved.items()):
            if not session.save_problem:
                self.store.release(match_id)
                del self._left_unsaved[match_id]
        for match_id, session in list(self._deleted_unsaved.items()):
            with suppress(Problem):
                self.store.add_to_deleted(session.saved)
                del self._deleted_unsaved[match_id]

    def _listed(self, session: Session) -> Listed:
        return Listed.of(self.store.as_now(session.saved))

    def _settle(self, listed: Listed) -> bool:
        """Archive a decided match that a kill or an older version left behind."""
        if listed.preview.match.is_over:
            with suppress(Problem):
                self.store.finish(listed.read())
                return True
        return False

    def _unsaved(self) -> list[SavedMatch]:
        return [e.saved for e in (*self._left_unsaved.values(), *self._deleted_unsaved.values())]

    def _sessions(self) -> list[Session]:
        return [*self._playing, *self._left_unsaved.values()]
