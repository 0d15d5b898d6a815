"""The coach's one search of a position, and a move judged by it.

Hints, warnings, reviews and the board all ask `weighed`, so a move has the same figures in each.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ai.analysis import MoveValue, race_moves
from game.ai.players import is_compiled
from game.coach.advice import Advice
from game.coach.grades import Grade, cost_of, grade_of
from game.coach.inference import Inference, inference_for, with_inference
from game.coach.move_facts import ranks_of
from game.coach.reasons import Reasoner
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.view import View

_LONG_HAND = 5


class Effort(NamedTuple):
    hint: float  # the first search of every move, for a hint and a review alike
    outlook: float  # a point of the curve
    heats: tuple[float, ...] = ()  # further searches, of the leading moves alone


def effort_for(rules: Rules) -> Effort:
    if not is_compiled():
        return Effort(hint=1.0, outlook=0.1)
    if rules.hand_size >= _LONG_HAND:
        return Effort(hint=1.0, outlook=0.25, heats=(2.0, 2.5, 2.5))
    return Effort(hint=1.5, outlook=0.5, heats=(1.5, 2.0))


_UNMEASURED_ERROR = 1.0  # points
_FEW_MOVES = 12
_COUNTING_HEATS = (1.0,)  # all that a hint has time for, in the search without the earlier moves
_SHORT_ENDING = 12  # cards still to play


@dataclass(frozen=True, slots=True)
class Judgement:
    played: Advice
    best: Advice  # the same as `played` if that is graded best
    cost: float  # in points, never negative
    grade: Grade


def weighed(view: View, seed: int = 0, *, counts_lines: bool = True) -> list[MoveValue]:
    """Return the value of every legal move, best first."""
    effort = effort_for(view.board.rules)
    return searched(view, seed, effort.hint, effort.heats, lines=counts_lines)


def searched(
    view: View, seed: int, effort: float, heats: Sequence[float] = (), *, lines: bool
) -> list[MoveValue]:
    """A search spread over hundreds of moves may sample too little to report any error.

    With few moves, or near the end of a round, no error means that the gaps are exact.
    """
    values = race_moves(view, seed, effort, heats, counts_lines=lines)
    to_play = view.board.stock_size + sum(view.board.hand_sizes)
    is_well_sampled = is_compiled() and len(values) <= _FEW_MOVES
    if is_well_sampled or to_play <= _SHORT_ENDING or any(each.error for each in values):
        return values
    return [_unmeasured(each) if each.worth < values[0].worth else each for each in values]


def _unmeasured(value: MoveValue) -> MoveValue:
    win_error = value.match_worth and _UNMEASURED_ERROR / value.match_worth
    return replace(value, error=_UNMEASURED_ERROR, win_error=win_error)


def value_of(move: Move, values: list[MoveValue]) -> MoveValue:
    return next(each for each in values if each.move == move)


def judge(view: View, move: Move, values: list[MoveValue]) -> Judgement:
    """Return the judgement of a move, given the `values` from `weighed`."""
    played, best, reasoner = value_of(move, values), values[0], Reasoner(view)
    cost, grade = cost_of(played, best), grade_of(played, best)
    if grade is Grade.BEST:
        others = [each for each in values if each is not played]
        read = _inference(view, [played, *others])
        advice = with_inference(reasoner.for_good_move(played, others), read)
        return Judgement(advice, advice, cost, grade)
    read = _inference(view, values)
    if read and ranks_of(read.by_counting) != ranks_of(move):
        read = None  # it tells the best move from some other than the one played
    told = reasoner.for_other_move(played, best, values), reasoner.for_good_move(best, [played])
    return Judgement(with_inference(told[0], read), with_inference(told[1], read), cost, grade)


def _inference(view: View, values: list[MoveValue], seed: int = 0) -> Inference | None:
    return inference_for(view, values, seed, effort_for(view.board.rules).hint, _COUNTING_HEATS)


def with_reasons(view: View, values: list[MoveValue], seed: int = 0) -> list[Advice]:
    if not values:
        return []
    advised = Reasoner(view).for_every_move(values)
    read = _inference(view, values, seed)
    return [with_inference(each, read) for each in advised]
