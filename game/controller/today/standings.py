"""The household's results in a month of daily deals, as one of them may see them."""

from calendar import monthrange
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import NamedTuple

from game.controller.background import IsCancelled
from game.controller.matches.history import History
from game.controller.today.days import is_the_usual_table
from game.controller.today.par import ParFinder
from game.controller.today.result import DayResult
from game.engine.scoring import point_difference
from game.model.people import Person
from game.model.saved import SavedMatch, day_of
from game.model.summary import PlayedMatch
from game.problem import Problem
from game.rulesets.catalogue import catalogue


class DayEntry:
    """The first match that one person finished for one day."""

    def __init__(self, day: date, history: History, played: PlayedMatch, par: float | None) -> None:
        summary = played.summary
        points = tuple(side.points for side in summary.sides)
        rules, side = catalogue()[summary.rules].rules, summary.seats[played.seat].side
        self.day = day
        self.result = DayResult(point_difference(rules, points, side), par, summary.aided)
        self._history = history
        self._played = played

    @cached_property
    def saved(self) -> SavedMatch | None:
        """The match, or None if its file can no longer be read."""
        with suppress(Problem):
            return self._history.read(self._played)
        return None

    @property
    def other_table(self) -> SavedMatch | None:
        """The match, if it was not at the table that the day now has for everyone."""
        return self.saved if self.saved and not is_the_usual_table(self.saved, self.day) else None


class MonthTotals(NamedTuple):
    days: int
    at_par: int  # days at par or better
    over_par: int | None  # points, in all, once a par is known


class Month(NamedTuple):
    viewer: Person
    entries: dict[Person, dict[date, DayEntry]]

    def is_open(self, day: date) -> bool:
        """Whether the viewer has played that day, and so may see its results and par."""
        return day in self.entries[self.viewer]

    def on(self, day: date) -> dict[Person, DayEntry]:
        return {person: days[day] for person, days in self.entries.items() if day in days}

    def par(self, day: date) -> float | None:
        """Return the par of that day's usual table, if it is known."""
        pars = (each.result.par for each in self.on(day).values() if not each.other_table)
        return next((each for each in pars if each is not None), None)

    def tally(self, person: Person, today: date) -> MonthTotals:
        """Return a person's totals, without today until the viewer has played it."""
        days = self.entries[person]
        results = [days[day].result for day in days if day != today or self.is_open(day)]
        overs = [each.over_par for each in results if each.over_par is not None]
        total = sum(overs) if overs else None
        return MonthTotals(len(results), sum(each >= 0 for each in overs), total)

    def without_par(self) -> list[DayEntry]:
        """Return the entries whose par is not yet known, the latest first."""
        every = (each for days in self.entries.values() for each in days.values())
        lacking = (each for each in every if each.result.par is None)
        return sorted(lacking, key=lambda each: each.day, reverse=True)


class Standings:
    def __init__(self, viewer: Person, histories: Sequence[History], par: ParFinder) -> None:
        """`histories` are everyone's, the viewer's among them."""
        self._viewer = viewer
        self._histories = histories
        self._par = par

    def month(self, day: date) -> Month:
        """Return a month's results, with the stored pars. Catch up the histories first."""
        first, last = day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
        entries = {each.person: self._entries(each, first, last) for each in self._histories}
        return Month(self._viewer, entries)

    def find_par(self, entry: DayEntry, cancelled: IsCancelled) -> None:
        """Work out the entry's par and add it to its result. Slow. Raises `Cancelled`."""
        if entry.saved:
            entry.result = entry.result._replace(par=self._par.find(entry.saved, cancelled))

    def _entries(self, history: History, first: date, last: date) -> dict[date, DayEntry]:
        return {
            day: DayEntry(day, history, each, self._par.kept(each.summary.origin))
            for each in reversed(history.on_days(first, last))
            if (day := day_of(each.summary.occasion)) and each.summary.rules in catalogue()
        }
