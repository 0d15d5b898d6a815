"""Keeps the index in step with the files and the people, and hands out each person's history."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from game.controller.background import IsCancelled, Report
from game.controller.matches.history import COACH_VERSION, History
from game.controller.matches.library import Library
from game.controller.people.household import Household
from game.model.home import Home
from game.model.old_seats import MatchSeats
from game.model.ownership import FIRST
from game.model.people import Person
from game.model.saved import GUEST, Listed
from game.problem import Problem
from game.storage.matches.person_rows import PersonRows
from game.storage.people.earned import Earned

_FEW = 30  # matches, which can be read between a click and its answer


class Histories:
    def __init__(self, home: Home, household: Household, library: Library) -> None:
        self.unreadable_saves: dict[str, Problem] = {}  # by file name
        self._home = home
        self._household = household
        self._library = library
        self._store = library.store
        self._archive = library.store.archive
        self.person_rows = PersonRows(self._archive.index, home.root, COACH_VERSION, self.catch_up)
        self._one_at_a_time = threading.RLock()

    @property
    def uncounted(self) -> dict[str, Problem]:
        """The archived files that no count includes: the reason, by file name."""
        return self._archive.uncounted

    def of(self, person: Person) -> History:
        earned = Earned(self._home, self._household.folders_of(person.id))
        unfinished = partial(self._unfinished, person.id)
        return History(
            person,
            earned,
            self.catch_up,
            unfinished,
            self._home,
            self._archive.index,
            self.person_rows,
        )

    def catch_up(
        self, report: Report = lambda share: None, cancelled: IsCancelled = lambda: False
    ) -> None:
        """Bring the index up to date with the files. Raises `Cancelled`, keeping the work done."""
        with self._one_at_a_time:
            losses = None
            while losses != (losses := self._archive.index.losses):
                for share in self._steps():
                    if cancelled():
                        from game.coach.review import Cancelled

                        raise Cancelled
                    report(share)

    def catch_up_if_quick(self) -> bool:
        """Catch up and return True, or return False if it would take long."""
        if not self._one_at_a_time.acquire(blocking=False):
            return False
        try:
            waiting = self.person_rows.waiting(self._household.ownership)
            if is_quick := max(self._archive.files_to_look_at(), waiting) <= _FEW:
                self.catch_up()
            return is_quick
        finally:
            self._one_at_a_time.release()

    def _steps(self) -> Iterator[float]:
        household = self._household
        yield from (0.9 * share for share in self._archive.scan())
        stored = self._store.as_stored()
        saves = {name: each for name, each in stored.items() if isinstance(each, Listed)}
        self.unreadable_saves = {n: e for n, e in stored.items() if isinstance(e, Problem)}
        matches = self.person_rows.seats_to_decide(household.ownership, household.with_files)
        matches += self._seats_of_saves(list(saves.values()))
        oldest = self._archive.names() or list(saves) if household.awaits_matches else []
        household.take_in(matches, next(iter(oldest), ""))
        decided = {}
        for name in [name for name, each in saves.items() if each.preview.match.is_over]:
            with suppress(Problem):  # the window has archived it meanwhile
                decided[name] = self._store.as_now(saves[name].read())
        self._archive.count_too(decided)
        yield from (0.9 + 0.1 * share for share in self.person_rows.assign(household.ownership))

    def _seats_of_saves(self, saves: list[Listed]) -> list[MatchSeats]:
        """Return the seats of saves played here. A file copied in adds nobody."""
        own = list(filter(self._store.was_played_here, saves))
        if self._household.awaits_matches:
            # An older release has already treated these as its own.
            own += [each for each in saves if not any(s.person for s in each.preview.players)]
            for each in (*saves, *self._store.deleted_as_stored()):
                has_no_name = not any(seat.name for seat in each.preview.players if not seat.level)
                is_in_its_place = each.path and each.preview.id in each.path.name
                own += [each] if has_no_name and is_in_its_place and _is_old(each) else []
        own.sort(key=lambda each: each.preview.updated)
        return [
            MatchSeats(each.preview.origin, each.preview.players, is_finished=False) for each in own
        ]

    def _unfinished(self, person_id: str) -> list[Listed]:
        return [each for each in self._library.unfinished() if person_id in each.preview.owners]


def _is_old(listed: Listed) -> bool:
    return all(seat.person in ("", FIRST, GUEST) for seat in listed.preview.players)
