"""The searches that tell whether a position has one clear answer."""

from game.ai.analysis import MoveValue, evaluate_moves
from game.ai.guessing import without_moves
from game.coach.judging import weighed
from game.coach.move_facts import ranks_of
from game.engine.moves import Move
from game.engine.view import View

# More than the half point promised, so that a search on any other seed finds it too.
_LONG_EFFORT, _LONG_LEAD = 6.0, 0.66
_HINT_SEEDS, _HINT_LEAD = range(3), 0.58
_AS_GOOD = 0.15  # points within which every twin must be
UNREAD_GAP = 0.15  # points by which the answer trails when the earlier moves are forgotten


def runner_up(values: list[MoveValue]) -> MoveValue:
    """The best move that is no twin of the best."""
    return next(each for each in values if ranks_of(each.move) != ranks_of(values[0].move))


def lead_of(values: list[MoveValue]) -> float:
    return values[0].value - runner_up(values).value


def gap_to(values: list[MoveValue], move: Move) -> float:
    """How far the best of that move's twins is behind the best move."""
    return values[0].value - next(e.value for e in values if ranks_of(e.move) == ranks_of(move))


def twins_of(values: list[MoveValue]) -> list[MoveValue]:
    return [each for each in values if ranks_of(each.move) == ranks_of(values[0].move)]


def is_clear(values: list[MoveValue], lead: float) -> bool:
    """Whether the best move's twins are all as good, and all that far ahead of the rest."""
    worst = twins_of(values)[-1].value
    return values[0].value - worst <= _AS_GOOD and worst - runner_up(values).value >= lead


def confirmed(view: View, answer: Move) -> list[MoveValue] | None:
    """The long search's values, if it and the coach, on several seeds, all find `answer` clear."""
    values = evaluate_moves(view, len(_HINT_SEEDS), _LONG_EFFORT)
    if ranks_of(values[0].move) != ranks_of(answer) or not is_clear(values, _LONG_LEAD):
        return None
    hints = (weighed(view, seed) for seed in _HINT_SEEDS)
    agree = all(not gap_to(hint, answer) and lead_of(hint) >= _HINT_LEAD for hint in hints)
    return values if agree else None


def turns_on_reading(view: View, answer: Move) -> bool:
    """Whether the long search clearly prefers another move once the earlier ones are forgotten."""
    return (
        gap_to(evaluate_moves(without_moves(view), len(_HINT_SEEDS), _LONG_EFFORT), answer)
        >= UNREAD_GAP
    )
