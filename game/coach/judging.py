"""What one move cost, measured without the winner's curse.

The highest of several noisy values is too high on average. So one search names the best move,
and a second, with other guesses at the unseen cards, measures how far the played one is behind.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import hypot

from game.ai.analysis import MoveValue, race_moves
from game.ai.players import is_compiled
from game.coach.advice import Advice
from game.coach.effort import effort_for
from game.coach.grades import is_clear
from game.coach.inference import inference_for, with_inference
from game.coach.reasons import Reasoner
from game.engine.moves import Move
from game.engine.view import View

_SECOND_OPINION = 0x5EC04D  # turns a seed into an unrelated one
_MOST_MOVES_COMPARED = 12
_UNMEASURED_ERROR = 1.0
_FEW_MOVES = 12
_COUNTING_HEATS = (1.0,)  # all that a hint has time for, in the search without the earlier moves
_SHORT_ENDING = 12  # cards still to play


@dataclass(frozen=True, slots=True)
class Judgement:
    played: Advice
    best: Advice  # the same as `played` if nothing better was found

    @property
    def cost(self) -> float:
        return self.best.worth - self.played.worth


def searched(
    view: View, seed: int, effort: float, further: Sequence[float] = (), lines: bool = False
) -> list[MoveValue]:
    """A search spread over hundreds of moves may sample too little to report any error.

    With few moves, or near the end of a round, no error means that the gaps are exact.
    """
    values = race_moves(view, seed, effort, further, counts_lines=lines)
    to_play = view.board.stock_size + sum(view.board.hand_sizes)
    is_well_sampled = is_compiled() and len(values) <= _FEW_MOVES
    if is_well_sampled or to_play <= _SHORT_ENDING or any(each.error for each in values):
        return values
    return [
        replace(each, error=_UNMEASURED_ERROR) if each.value < values[0].value else each
        for each in values
    ]


def judge(view: View, move: Move, seed: int, naming: float, measuring: float) -> Judgement:
    """`naming` and `measuring` are the efforts of the two searches."""
    values = searched(view, seed, naming)
    named = values[0].move
    if named != move:
        values = searched(view, seed ^ _SECOND_OPINION, measuring)
    by_move = {each.move: each for each in values}
    played, best = by_move[move], by_move[named]
    if is_clear(values[0].worth - best.worth, best.worth_error):
        best = values[0]  # no curse explains a gap so wide
    reasoner = Reasoner(view)
    if played.worth >= best.worth:
        others = [each for each in values if each is not played]
        advice = reasoner.for_good_move(replace(played, error=0.0), others)
        advice = with_inference(advice, inference_for(view, [played, *others], seed, naming))
        return Judgement(advice, advice)
    # Both errors are of gaps to this search's own favourite, which is nearly always `best`.
    played = replace(played, error=hypot(played.error, best.error))
    best = replace(best, error=0.0)
    read = inference_for(view, [best, *values], seed, naming)
    return Judgement(
        with_inference(reasoner.for_other_move(played, best, values), read),
        with_inference(reasoner.for_good_move(best, [played]), read),
    )


def with_reasons(view: View, values: list[MoveValue], seed: int = 0) -> list[Advice]:
    if not values:
        return []
    reasoner, (best, *others) = Reasoner(view, forecasts=True), values
    advised = [
        reasoner.for_good_move(best, others),
        *(
            reasoner.for_other_move(each, best, values, looks_ahead=place < _MOST_MOVES_COMPARED)
            for place, each in enumerate(others)
        ),
    ]
    effort = effort_for(view.board.rules)
    read = inference_for(view, values, seed, effort.hint, _COUNTING_HEATS)
    return [with_inference(each, read) for each in advised]
