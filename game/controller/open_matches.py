"""Keeps hold of every match that the disk has not taken yet, so that none is lost."""

from collections.abc import Callable

from game.controller.session import Session
from game.model.saved import SavedMatch
from game.problem import Problem
from game.storage.matches.store import MatchStore


class OpenMatches:
    def __init__(self, store: MatchStore, report_error: Callable[[Exception], object]) -> None:
        self._store = store
        self._report_error = report_error
        self._playing: list[Session] = []
        self._left_unsaved: dict[str, Session] = {}

    def open(self, saved: SavedMatch) -> Session:
        session = self._left_unsaved.pop(saved.id, None)
        self._playing.append(session or Session(saved, self._store, self._report_error))
        return self._playing[-1]

    def close(self, session: Session) -> None:
        if session in self._playing:
            self._playing.remove(session)
            session.hide_shared_hands()
            self._left_unsaved[session.saved.id] = session
            self.retry()

    def rename(self, saved: SavedMatch, title: str) -> None:
        if session := self._left_unsaved.get(saved.id):
            session.rename(title)
        else:
            self._store.rename(saved, title)

    def delete(self, saved: SavedMatch) -> None:
        self._store.delete(saved)
        self._left_unsaved.pop(saved.id, None)

    def retry(self) -> None:
        for session in self._sessions():
            if session.save_problem:
                session.save()
        for match_id, session in list(self._left_unsaved.items()):
            if not session.save_problem:
                self._store.release(match_id)
                del self._left_unsaved[match_id]

    @property
    def problem(self) -> Problem | None:
        return next((each.save_problem for each in self._sessions() if each.save_problem), None)

    def unfinished(self) -> list[SavedMatch]:
        """Newest first, with the matches that exist only in memory."""
        held = [each.saved for each in self._left_unsaved.values() if not each.is_finished]
        stored = [each for each in self._store.unfinished() if each.id not in self._left_unsaved]
        return sorted(held + stored, key=lambda saved: saved.updated, reverse=True)

    def _sessions(self) -> list[Session]:
        return [*self._playing, *self._left_unsaved.values()]
