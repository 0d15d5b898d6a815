"""The player's statistics, derived from the archive. Slow the first time: run it in a thread."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from math import sqrt
from pathlib import Path

from game.ai.players import LEVELS
from game.coach.review import Cancelled, points_lost_in
from game.controller.match_summary import only_person, summarise
from game.model.home import Home
from game.model.summary import MatchSummary, Outcome, Share
from game.problem import Problem
from game.rulesets.catalogue import catalogue
from game.storage.files.problems import CannotOpen
from game.storage.matches.archive import Archive
from game.storage.matches.save_file import read_match
from game.storage.matches.summaries import Summaries, file_key, read_summaries, write_summaries

__all__ = ["Cancelled", "Count", "Dealt", "ResultRow", "Statistics", "compute_statistics"]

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


def compute_statistics(
    home: Home,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
    review: bool = True,
) -> Statistics:
    """Raises `Cancelled`, having kept the work done so far."""
    paths = _archived(home)
    stored = read_summaries(home)
    known = {key: stored[key] for key in paths if key in stored}
    reading = _READING_SHARE if review else 1.0
    try:
        unread = [key for key in paths if key not in known]
        for done, key in enumerate(unread):
            if cancelled():
                raise Cancelled
            progress(reading * done / len(unread))
            _read(key, paths[key], known)
        due = _due_for_review(paths, known) if review else []
        for done, (key, summary) in enumerate(due):
            progress(reading + (1 - reading) * done / len(due))
            known[key] = replace(summary, points_lost=_points_lost(paths[key], cancelled))
            # The program may be closed at any moment, and a review is dear.
            write_summaries(home, stored := dict(known))
    finally:
        if known != stored:
            write_summaries(home, known)
    progress(1.0)
    summaries = sorted(filter(None, map(known.get, paths)), key=lambda each: each.finished)
    return _totals(summaries, unreviewed=len(_due_for_review(paths, known)))


def _archived(home: Home) -> dict[str, Path]:
    """Newest first."""
    paths = {}
    for path in Archive(home).files():
        with suppress(OSError):
            paths[file_key(path)] = path
    return paths


def _read(key: str, path: Path, known: Summaries) -> None:
    try:
        known[key] = summarise(read_match(path))
    except CannotOpen:
        pass  # it may open next time
    except Problem:
        known[key] = None


def _due_for_review(paths: dict[str, Path], known: Summaries) -> list[tuple[str, MatchSummary]]:
    counted = [(key, summary) for key in paths if (summary := known.get(key))]
    return [(key, each) for key, each in counted[:MATCHES_REVIEWED] if each.points_lost is None]


def _points_lost(path: Path, cancelled: Callable[[], bool]) -> float | None:
    try:
        saved = read_match(path)
    except Problem:
        return None
    person, record = only_person(saved), saved.match.record
    if person is None:
        return None
    rounds = range(len(record.rounds))[-ROUNDS_REVIEWED:]
    return sum(points_lost_in(record, index, person, cancelled) for index in rounds) / len(rounds)


def _totals(summaries: list[MatchSummary], unreviewed: int) -> Statistics:
    # Packs played again, from a deal code or a duplicated match, are no new draw from chance.
    fresh = {each.deal_code: each for each in reversed(summaries)}.values()
    return Statistics(
        results=_results(summaries),
        sweeps_for=sum(each.sweeps_for for each in summaries),
        sweeps_against=sum(each.sweeps_against for each in summaries),
        rounds=sum(each.rounds for each in summaries),
        points_lost=[(s.finished, s.points_lost) for s in summaries if s.points_lost is not None],
        dealt=DealtCards(
            _dealt([each.sevens for each in fresh]), _dealt([each.coins for each in fresh])
        ),
        unreviewed=unreviewed,
    )


def _results(summaries: list[MatchSummary]) -> list[ResultRow]:
    tallies: dict[tuple[str, str, bool], Counter[Outcome]] = defaultdict(Counter)
    for each in summaries:
        tallies[each.rules, each.level, each.aided][each.outcome] += 1
    rows = [
        ResultRow(*key, n.total(), n[Outcome.WON], n[Outcome.DRAWN], n[Outcome.LOST])
        for key, n in tallies.items()
    ]
    order = {rules: place for place, rules in enumerate(catalogue())}
    return sorted(
        rows,
        key=lambda row: (order.get(row.rules, len(order)), LEVELS.index(row.level), row.aided),
    )


def _dealt(shares: list[Share]) -> Dealt:
    in_hands = sum(each.in_hands for each in shares)
    actual = sum(each.to_person for each in shares)
    expected = sum((each.expected for each in shares), 0.0)
    deviation = sqrt(sum(each.variance for each in shares))
    return Dealt(
        Count(actual, expected, deviation), Count(in_hands - actual, in_hands - expected, deviation)
    )
