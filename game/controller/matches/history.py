"""One person's matches: all that a feature is told of the archive and the saves."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import partial

from game.controller.background import IsCancelled, Report
from game.model.home import Home
from game.model.people import Person
from game.model.saved import Listed, SavedMatch, occasion_on
from game.model.summary import PlayedMatch, Totals
from game.model.tour import TOUR_OCCASION
from game.problem import Problem
from game.storage.matches.archive_rows import Review, add_reviews, microseconds
from game.storage.matches.index import Index
from game.storage.matches.person_rows import PersonRows, RowStatus
from game.storage.matches.save_file import read_match
from game.storage.people.earned import Earned

COACH_VERSION = 3  # raise it when the review judges differently: stored ones are then made again
ROUNDS_REVIEWED = 8  # of each match: its last ones
_ON_TOUR = f"occasion BETWEEN '{TOUR_OCCASION}' AND '{TOUR_OCCASION}~'"
_IS_REVIEWED = (
    "EXISTS (SELECT 1 FROM reviews AS r WHERE coach = ?"
    " AND (r.origin, r.finished, r.seat) = (parts.origin, parts.finished, parts.seat))"
)


@dataclass(frozen=True, slots=True)
class History:
    """One person's matches, oldest first and each counted once. Call `catch_up` first."""

    person: Person
    earned: Earned
    catch_up: Callable[[Report, IsCancelled], object]  # slow the first time; raises `Cancelled`
    unfinished: Callable[[], list[Listed]]  # the last played first; not for another thread
    _home: Home
    _index: Index
    _parts: PersonRows

    def kinds(self, *, given_away: bool = False) -> list[PlayedMatch]:
        """Return the first match of each kind, with how many there are in its `times`."""
        return self._parts.kinds(
            self.person.id, RowStatus.FORMER if given_away else RowStatus.COUNTED
        )

    def totals(self) -> Totals:
        return self._parts.totals(self.person.id)

    def on_tour(self, *, given_away: bool = False) -> list[PlayedMatch]:
        """Return the tour's matches, with reviews by any coach version so that stars stay."""
        role = RowStatus.FORMER if given_away else RowStatus.COUNTED
        return self._parts.played(self.person.id, role, _ON_TOUR, by_any_coach=True)

    def on_days(self, first: date, last: date) -> list[PlayedMatch]:
        """Return the daily deals of those days, whenever they were played."""
        return self._played("occasion BETWEEN ? AND ?", occasion_on(first), occasion_on(last))

    def on_packs(self, deal_code: int) -> list[PlayedMatch]:
        return self._played("deal_code = ?", deal_code)

    def latest(
        self, count: int, *, unaided: bool = False, alone: bool = False, reviewed: bool = False
    ) -> list[PlayedMatch]:
        conditions = ["1", *["NOT aided"] * unaided, *["is_alone"] * alone]
        conditions += [_IS_REVIEWED] * reviewed
        return self._played(" AND ".join(conditions), *[COACH_VERSION] * reviewed, limit=count)

    def read(self, played: PlayedMatch) -> SavedMatch:
        """Return the whole match from its file. Raises `Problem`."""
        return read_match(self._home.root / played.file)

    def review(
        self,
        matches: Iterable[PlayedMatch],
        progress: Report = lambda share: None,
        cancelled: IsCancelled = lambda: False,
    ) -> None:
        """Review the matches that lack a review, and store the points lost. Raises `Cancelled`."""
        from game.coach.faults import losses_in

        due = [each for each in matches if each.points_lost is None]
        for done, played in enumerate(due):
            progress(done / len(due))
            try:
                record = self.read(played).match.record
            except Problem:
                continue
            rounds, summary = range(len(record.rounds))[-ROUNDS_REVIEWED:], played.summary
            lost = losses_in(record, rounds, played.seat, cancelled)
            finished = microseconds(summary.finished)
            whose = summary.origin, finished, played.seat, COACH_VERSION
            review = Review(*whose, lost.points, lost.faults, lost.at_stake)
            self._index.write(partial(add_reviews, reviews=[review]))

    def _played(self, where: str, *values: object, limit: int = -1) -> list[PlayedMatch]:
        return self._parts.played(self.person.id, RowStatus.COUNTED, where, *values, limit=limit)
