"""From a measured gap and its noise to a cost and a grade."""

from enum import IntEnum

from game.ai.players import is_compiled
from game.ai.values import MoveValue

_STANDARD_ERRORS = 3.0
# Without the compiled search an error comes from so few samples that it is itself unsure.
_LEAST_CLEAR_GAP = 0.05 if is_compiled() else 0.5


class Grade(IntEnum):
    """How good a move was. Greater is worse."""

    BEST = 0
    FINE = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4


LEAST_COST = {Grade.BLUNDER: 1.0, Grade.MISTAKE: 0.5, Grade.INACCURACY: 0.3, Grade.FINE: 0.1}
LEVEL = 0.15  # points: moves any closer are called level
_MOST_UNCLEAR_COST = 0.2


def is_clear(gap: float, error: float) -> bool:
    return gap > _LEAST_CLEAR_GAP + _STANDARD_ERRORS * error


def proven_part(gap: float, error: float) -> float:
    """Return the part of a gap that is beyond the search's noise.

    The highest of several noisy figures is too high, so a gap within its error counts for nothing.
    """
    if gap <= error:
        return 0.0
    return gap if is_clear(gap, error) else min(gap, _MOST_UNCLEAR_COST)


def cost_of(own: MoveValue, best: MoveValue) -> float:
    """Return a move's cost in points: in a match, from the chance of winning that it loses."""
    return proven_part(best.worth - own.worth, max(own.worth_error, best.worth_error))


def points_given_up(own: MoveValue, richest: MoveValue) -> float:
    """Return the round's points that the move loses, whatever the match score."""
    return proven_part(richest.value - own.value, max(own.error, richest.error))


def grade_of(own: MoveValue, best: MoveValue) -> Grade:
    """Return the grade for the cost as it is shown, to a tenth, so that the two agree."""
    cost = round(cost_of(own, best), 1)
    # In a match as good as over, giving points away costs nothing, and is still not best.
    free = Grade.FINE if points_given_up(own, best) >= LEAST_COST[Grade.INACCURACY] else Grade.BEST
    return next((grade for grade, least in LEAST_COST.items() if cost >= least), free)
