"""Each day's deal for whoever is at the screen: starting it, and how it went."""

from calendar import monthrange
from contextlib import suppress
from dataclasses import replace
from datetime import date

from game.ai.players import LEVELS
from game.controller.background import IsCancelled, Report
from game.controller.history import History
from game.controller.levels import USUAL_LEVEL
from game.controller.new_match import MatchMaker
from game.controller.setup import Setup
from game.controller.today.par import ParFinder
from game.controller.today.result import DayResult
from game.engine.deal_code import code_of_the_day
from game.engine.rules import ONE_ROUND
from game.engine.scoring import point_difference
from game.model.saved import DAY, Listed, Player, SavedMatch
from game.model.summary import Played
from game.problem import Problem
from game.rulesets.catalogue import catalogue


def day_of(occasion: str) -> date | None:
    if occasion.startswith(DAY):
        with suppress(ValueError):
            return date.fromisoformat(occasion.removeprefix(DAY))
    return None


def is_a_days_deal(saved: SavedMatch) -> bool:
    is_one_round = saved.match.record.rules.target == ONE_ROUND
    return bool(day_of(saved.occasion)) and is_one_round and len(saved.people) == 1


class Days:
    def __init__(self, history: History, maker: MatchMaker, par: ParFinder) -> None:
        self._history = history
        self._maker = maker
        self._par = par

    def unfinished(self) -> dict[date, Listed]:
        return {
            day: each
            for each in reversed(self._history.unfinished())
            if is_a_days_deal(each.preview) and (day := day_of(each.preview.occasion))
        }

    def is_done(self, day: date) -> bool:
        """Wherever and whenever it was finished. The history must have caught up."""
        return bool(self._history.on_days(day, day))

    def deal(self, day: date, last: Setup) -> SavedMatch:
        """The day's unfinished match, or a new one. Its par is worked out while it is played."""
        begun = self.unfinished().get(day)
        saved = begun.read() if begun else self._start(day, last)
        self._par.find_ahead(saved)
        return saved

    def results(
        self, month: date, report: Report, cancelled: IsCancelled, *, finds_par: bool
    ) -> dict[date, DayResult]:
        """Of each day's first play. Slow: use it in a thread. Raises `Cancelled`."""
        self._history.catch_up(report, cancelled)
        played = self._history.on_days(
            month, month.replace(day=monthrange(month.year, month.month)[1])
        )
        first = {day: each for each in reversed(played) if (day := day_of(each.summary.occasion))}
        return {
            day: self._result(each, cancelled if finds_par else None)
            for day, each in first.items()
            if each.summary.rules in catalogue()
        }

    def _result(self, played: Played, cancelled: IsCancelled | None) -> DayResult:
        summary = played.summary
        par = self._par.kept(summary.origin)
        if par is None and cancelled:
            with suppress(Problem):
                par = self._par.find(self._history.read(played), cancelled)
        points = tuple(side.points for side in summary.sides)
        rules, side = catalogue()[summary.rules].rules, summary.seats[played.seat].side
        return DayResult(point_difference(rules, points, side), par, summary.aided)

    def _start(self, day: date, last: Setup) -> SavedMatch:
        seating = last.seating
        seating = next((each for each in last.rule_set.seatings if each.players == 2), seating)
        levels = [player.level for player in last.players if player.level]
        computer = Player(level=max(levels, key=LEVELS.index, default=USUAL_LEVEL))
        return self._maker.start(
            replace(last.rules, target=ONE_ROUND),
            seating,
            (self._history.person.player, *[computer] * (seating.players - 1)),
            house_name=last.house_name if last.house else "",
            deal_code=code_of_the_day(day.year, day.month, day.day),
            occasion=f"{DAY}{day.isoformat()}",
        )
