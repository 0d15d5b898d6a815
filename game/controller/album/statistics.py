"""The figures behind the album's charts, from a person's decided matches."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from math import sqrt

from game.ai.players import LEVELS
from game.controller.matches.history import History
from game.controller.play.levels import known_level
from game.model.summary import Outcome, PlayedMatch, Share, outcome_for
from game.rulesets.catalogue import catalogue

MATCHES_REVIEWED = 30
_MATCHES_CHARTED = 200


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
class DealtCount:
    actual: int
    expected: float
    deviation: float  # the standard deviation that chance gives to `actual`


@dataclass(frozen=True, slots=True)
class DealtComparison:
    person: DealtCount
    computers: DealtCount  # all of them together, partners included


@dataclass(frozen=True, slots=True)
class DealtCards:
    sevens: DealtComparison
    coins: DealtComparison


@dataclass(frozen=True, slots=True)
class Statistics:
    matches: int  # shared ones too
    results: list[ResultRow]  # against the computer: by game, then level, the unaided first
    sweeps_for: int
    sweeps_against: int
    rounds: int
    points_lost: list[tuple[datetime, float]]  # per round, for the last reviewed, oldest first
    dealt: DealtCards


def statistics_of(history: History, kinds: list[PlayedMatch]) -> Statistics:
    totals = history.totals()
    return Statistics(
        matches=sum(each.times for each in kinds),
        results=_results(kinds),
        sweeps_for=totals.sweeps_for,
        sweeps_against=totals.sweeps_against,
        rounds=totals.rounds,
        points_lost=[
            (each.summary.finished, sum(lost) / len(lost))
            for each in history.latest(_MATCHES_CHARTED, reviewed=True)
            if (lost := each.points_lost)
        ],
        dealt=DealtCards(_dealt(totals.draw.sevens), _dealt(totals.draw.coins)),
    )


def _results(matches: list[PlayedMatch]) -> list[ResultRow]:
    tallies: dict[tuple[str, str, bool], Counter[Outcome]] = defaultdict(Counter)
    strongest = cache(_strongest)
    for played in matches:
        each = played.summary
        side = each.seats[played.seat].side
        if not (rivals := [s.level for s in each.seats if s.level and s.side != side]):
            continue
        level = strongest(*rivals)
        tallies[each.rules, level, each.aided][outcome_for(side, each.winners)] += played.times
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


def _dealt(share: Share) -> DealtComparison:
    in_hands, actual, expected = share.in_hands, share.to_person, share.expected
    deviation = sqrt(share.variance)
    return DealtComparison(
        DealtCount(actual, expected, deviation),
        DealtCount(in_hands - actual, in_hands - expected, deviation),
    )
