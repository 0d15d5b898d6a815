"""Where someone's recent rounds put them among the levels. See `docs/form.md`.

Losses are compared by their square roots, or one move that threw a match would outweigh the rest.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.players import LEVELS
from game.coach.level_baselines import usual_share
from game.engine.rules import Rules
from game.engine.seating import Seating

# Thirty rounds cannot tell these two apart, so they share one mark, under the second's name.
LEARNERS = LEVELS[:2]
MARKS = LEVELS[1:]
ROUNDS = 30
FEWEST_ROUNDS = 8
ROUNDS_FOR_TREND = 2 * ROUNDS
_ERRORS = 2  # standard errors: about 19 times in 20


class Round(NamedTuple):
    rules: Rules
    seating: Seating
    lost: float
    at_stake: float  # above zero: what moves drawn by lot would have lost, at the same score

    def root_for(self, level: str) -> float:
        return usual_share(level, self.rules, self.seating) * sqrt(self.at_stake)


class Trend(Enum):
    UNKNOWN = auto()
    BETTER = auto()
    STEADY = auto()
    WORSE = auto()


@dataclass(frozen=True, slots=True)
class Form:
    """A person's recent play and the levels' marks, as mean roots of the points lost a round."""

    rounds: int
    root: float
    margin: float  # either way of `root`
    marks: Mapping[str, float]  # what each of `MARKS` would lose with as much at stake
    trend: Trend

    @property
    def level(self) -> str:
        return self._nearest(self.root)

    @property
    def levels_in_reach(self) -> tuple[str, str]:
        """The weakest and the strongest level that the margin of error allows."""
        ends = (self._nearest(self.root + side * self.margin) for side in (1, -1))
        found = sorted([self.level, *ends], key=LEVELS.index)
        return found[0], found[-1]

    def _nearest(self, root: float) -> str:
        return min(self.marks, key=lambda level: abs(self.marks[level] - root))


def levels_at(mark: str) -> Sequence[str]:
    return LEARNERS if mark in LEARNERS else (mark,)


def form_from(rounds: Sequence[Round]) -> Form | None:
    """Return the form over `rounds`, oldest first, or None if they are too few."""
    if len(rounds) < FEWEST_ROUNDS:
        return None
    latest = rounds[-ROUNDS:]
    size = fmean(map(_size, latest))
    share, error = _share_and_error(latest)
    marks = {
        mark: fmean(each.root_for(level) for each in latest for level in levels_at(mark))
        for mark in MARKS
    }
    return Form(len(latest), size * share, _ERRORS * size * error, marks, _trend(rounds))


def _size(played: Round) -> float:
    """What the levels would lose. Dividing by it puts all games and scores on one scale."""
    return fmean(map(played.root_for, LEVELS))


def _share_and_error(rounds: Sequence[Round]) -> tuple[float, float]:
    """Return the roots' total over the sizes', and its error, so that no small round dominates."""
    size = fmean(map(_size, rounds))
    share = fmean(sqrt(each.lost) for each in rounds) / size
    misses = [sqrt(each.lost) - share * _size(each) for each in rounds]
    return share, stdev(misses) / size / sqrt(len(rounds))


def _trend(rounds: Sequence[Round]) -> Trend:
    half = min(len(rounds), ROUNDS_FOR_TREND) // 2
    if half < FEWEST_ROUNDS:
        return Trend.UNKNOWN
    before, before_error = _share_and_error(rounds[-2 * half : -half])
    now, now_error = _share_and_error(rounds[-half:])
    if abs(now - before) <= _ERRORS * hypot(before_error, now_error):
        return Trend.STEADY
    return Trend.BETTER if now < before else Trend.WORSE
