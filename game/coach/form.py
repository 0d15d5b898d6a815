"""Where someone's recent rounds put them among the levels. See `docs/form.md`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.players import LEVELS
from game.coach.level_baselines import usual_loss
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


class Trend(Enum):
    UNKNOWN = auto()
    BETTER = auto()
    STEADY = auto()
    WORSE = auto()


@dataclass(frozen=True, slots=True)
class Form:
    """A person's recent play and the levels' marks, in points lost a round in their games."""

    rounds: int
    lost: float
    margin: float  # either way of `lost`
    marks: Mapping[str, float]  # what each of `MARKS` would lose in the same games
    trend: Trend

    @property
    def level(self) -> str:
        return self._nearest(self.lost)

    @property
    def levels_in_reach(self) -> tuple[str, str]:
        """The weakest and the strongest level that the margin of error allows."""
        ends = (self._nearest(self.lost + side * self.margin) for side in (1, -1))
        found = sorted([self.level, *ends], key=LEVELS.index)
        return found[0], found[-1]

    def _nearest(self, lost: float) -> str:
        return min(self.marks, key=lambda level: abs(self.marks[level] - lost))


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
        mark: fmean(
            usual_loss(level, each.rules, each.seating)
            for each in latest
            for level in levels_at(mark)
        )
        for mark in MARKS
    }
    return Form(len(latest), size * share, _ERRORS * size * error, marks, _trend(rounds))


def _size(played: Round) -> float:
    """How much there is to lose in that game. Dividing by it puts all games on one scale."""
    return fmean(usual_loss(level, played.rules, played.seating) for level in LEVELS)


def _share_and_error(rounds: Sequence[Round]) -> tuple[float, float]:
    """Return total loss over total size, and its error, so that no small game dominates."""
    size = fmean(map(_size, rounds))
    share = fmean(each.lost for each in rounds) / size
    misses = [each.lost - share * _size(each) for each in rounds]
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
