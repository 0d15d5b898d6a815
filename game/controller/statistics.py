"""The player's statistics, derived from the archive. Slow the first time: run it in a thread."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from math import sqrt
from pathlib import Path

from msgspec import Struct

from game.ai.players import LEVELS
from game.coach.review import Cancelled, points_lost_in
from game.controller.levels import known_level
from game.engine.seating import Seat
from game.model.home import Home
from game.model.summary import Draw, MatchSummary, Outcome, Review, Share, outcome_for
from game.problem import Problem
from game.rulesets.catalogue import catalogue
from game.storage.matches.census import Census
from game.storage.matches.save_file import read_match

__all__ = ["Cancelled", "Count", "Dealt", "ResultRow", "Statistics", "compute_statistics"]

COACH_VERSION = 1  # raise it when the review judges differently: stored ones are then ignored
MATCHES_REVIEWED = 30
ROUNDS_REVIEWED = 8  # of each match: its last ones
_READING_SHARE = 0.2  # of the progress bar, when reviews follow


@dataclass(frozen=True, slots=True)
class ResultRow:
    rules: str
    level: str  # of the strongest opponent
    aided: bool
    played: int
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True, slots=True)
class Count:
    actual: int
    expected: float
    deviation: float  # the standard deviation that chance gives to `actual`


@dataclass(frozen=True, slots=True)
class Dealt:
    person: Count
    computers: Count  # all of them together, partners included


@dataclass(frozen=True, slots=True)
class DealtCards:
    sevens: Dealt
    coins: Dealt


@dataclass(frozen=True, slots=True)
class Statistics:
    name: str  # the last that the person played under; empty if they never gave one
    results: list[ResultRow]  # by game, then level, the unaided first
    sweeps_for: int
    sweeps_against: int
    rounds: int
    points_lost: list[tuple[datetime, float]]  # per round, for each reviewed match, oldest first
    dealt: DealtCards
    unreviewed: int  # recent matches that a call with `review` would add to `points_lost`

    @property
    def matches(self) -> int:
        return sum(row.played for row in self.results)


class _Solo(Struct, frozen=True, gc=False):
    """A match of one person against the computer."""

    file: str | None  # in the archive
    summary: MatchSummary
    person: Seat

    @property
    def points_lost(self) -> float | None:
        review = self.summary.review
        lost = review and review.coach == COACH_VERSION and review.points_lost.get(self.person)
        return sum(lost) / len(lost) if lost else None


def compute_statistics(
    home: Home,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
    review: bool = True,
) -> Statistics:
    """Raises `Cancelled`, having kept the work done so far."""
    census = Census(home)
    reading = _READING_SHARE if review else 1.0
    for share in census.catch_up():
        if cancelled():
            raise Cancelled
        progress(reading * share)
    matches = _solo_matches(census)
    if review and (due := _due_for_review(matches)):
        for done, (file, person) in enumerate(due):
            progress(reading + (1 - reading) * done / len(due))
            if found := _review(home.archive / file, person, cancelled):
                census.keep_review(file, found)
        matches = _solo_matches(census)
    progress(1.0)
    return _totals(matches)


def _solo_matches(census: Census) -> list[_Solo]:
    return [
        _Solo(each.file, each.summary, person)
        for each in census.counted()
        if (person := each.summary.only_person) is not None
    ]


def _due_for_review(matches: list[_Solo]) -> list[tuple[str, Seat]]:
    latest = reversed(matches[-MATCHES_REVIEWED:])
    return [(each.file, each.person) for each in latest if each.file and each.points_lost is None]


def _review(path: Path, person: Seat, cancelled: Callable[[], bool]) -> Review | None:
    try:
        record = read_match(path).match.record
    except Problem:
        return None
    rounds = range(len(record.rounds))[-ROUNDS_REVIEWED:]
    lost = tuple(float(points_lost_in(record, index, person, cancelled)) for index in rounds)
    return Review(COACH_VERSION, {person: lost})


def _totals(matches: list[_Solo]) -> Statistics:
    name, sweeps, own, rounds = "", 0, 0, 0
    draws: dict[str, Draw] = {}
    for each in matches:
        summary = each.summary
        seat = summary.seats[each.person]
        name = seat.name or name
        rounds += summary.rounds
        own += summary.sides[seat.side].sweeps
        for side in summary.sides:
            sweeps += side.sweeps
        if seat.draw:  # packs played again from a deal code are no new draw from chance
            draws.setdefault(summary.deal_code, seat.draw)
    return Statistics(
        name=name,
        results=_results(matches),
        sweeps_for=own,
        sweeps_against=sweeps - own,
        rounds=rounds,
        points_lost=[
            (each.summary.finished, lost)
            for each in matches
            if each.summary.review and (lost := each.points_lost) is not None
        ],
        dealt=DealtCards(
            _dealt([each.sevens for each in draws.values()]),
            _dealt([each.coins for each in draws.values()]),
        ),
        unreviewed=len(_due_for_review(matches)),
    )


def _results(matches: list[_Solo]) -> list[ResultRow]:
    tallies: dict[tuple[str, str, bool], Counter[Outcome]] = defaultdict(Counter)
    strongest = cache(_strongest)
    for solo in matches:
        each = solo.summary
        side = each.seats[solo.person].side
        level = strongest(*[seat.level for seat in each.seats if seat.side != side])
        tallies[each.rules, level, each.aided][outcome_for(side, each.winners)] += 1
    rows = [
        ResultRow(*key, n.total(), n[Outcome.WON], n[Outcome.DRAWN], n[Outcome.LOST])
        for key, n in tallies.items()
    ]
    order = {rules: place for place, rules in enumerate(catalogue())}
    return sorted(
        rows,
        key=lambda row: (order.get(row.rules, len(order)), LEVELS.index(row.level), row.aided),
    )


def _strongest(*levels: str | None) -> str:
    return max(map(known_level, levels), key=LEVELS.index)


def _dealt(shares: list[Share]) -> Dealt:
    in_hands = sum(each.in_hands for each in shares)
    actual = sum(each.to_person for each in shares)
    expected = sum((each.expected for each in shares), 0.0)
    deviation = sqrt(sum(each.variance for each in shares))
    return Dealt(
        Count(actual, expected, deviation), Count(in_hands - actual, in_hands - expected, deviation)
    )
