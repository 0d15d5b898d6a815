"""From a measured loss and its noise to a grade."""

from enum import IntEnum

from game.ai.players import is_compiled

_STANDARD_ERRORS = 3.0
# Without the compiled search an error comes from so few samples that it is itself unsure.
_LEAST_CLEAR_GAP = 0.05 if is_compiled() else 0.5


class Grade(IntEnum):
    """Greater is worse."""

    BEST = 0
    FINE = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4


LEAST_COST = {Grade.BLUNDER: 1.0, Grade.MISTAKE: 0.5, Grade.INACCURACY: 0.25}
_NO_COST = 0.005


def is_clear(gap: float, error: float) -> bool:
    return gap > _LEAST_CLEAR_GAP + _STANDARD_ERRORS * error


def grade_of(cost: float, error: float) -> Grade:
    if cost < _NO_COST:
        return Grade.BEST
    if not is_clear(cost, error):
        return Grade.FINE
    return next((grade for grade, least in LEAST_COST.items() if cost >= least), Grade.FINE)
