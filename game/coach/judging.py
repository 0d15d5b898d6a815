"""What one move cost, measured without the winner's curse.

The highest of several noisy values is too high on average. So one search names the best move,
and a second, with other guesses at the unseen cards, measures how far the played one is behind.
"""

from dataclasses import dataclass, replace
from math import hypot

from game.ai.analysis import MoveValue, evaluate_moves
from game.coach.advice import Advice, Motive, Reason
from game.coach.grades import is_clear
from game.coach.reasons import Reasoner
from game.engine.moves import Move
from game.engine.view import View

_SECOND_OPINION = 0x5EC04D  # turns a seed into an unrelated one
_MOST_MOVES_COMPARED = 12
_UNMEASURED_ERROR = 1.0
_SHORT_ENDING = 12  # cards still to play


@dataclass(frozen=True, slots=True)
class Judgement:
    played: Advice
    best: Advice  # the same as `played` if nothing better was found

    @property
    def cost(self) -> float:
        return self.best.value - self.played.value


def searched(view: View, seed: int, effort: float) -> list[MoveValue]:
    """A search spread over hundreds of moves may sample too little to report any error.

    Only near the end of a round does no error mean that the values are exact.
    """
    values = evaluate_moves(view, seed, effort)
    to_play = view.board.stock_size + sum(view.board.hand_sizes)
    if to_play <= _SHORT_ENDING or any(each.error for each in values):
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
    if is_clear(values[0].value - best.value, best.error):
        best = values[0]  # no curse explains a gap so wide
    reasoner = Reasoner(view)
    if played.value >= best.value:
        reasons = _reasons_among(values, values.index(played), reasoner)
        advice = Advice(move, played.value, 0.0, reasons)
        return Judgement(advice, advice)
    # Both errors are of gaps to this search's own favourite, which is nearly always `best`.
    gap, error = best.value - played.value, hypot(played.error, best.error)
    if is_clear(gap, error):
        ahead = Reason(Motive.AHEAD_OF_PLAYED, points=gap)
    else:
        ahead = Reason(Motive.LEVEL_WITH_NEXT)
    return Judgement(
        Advice(move, played.value, error, _reasons_behind(played, best, error, reasoner)),
        Advice(
            best.move, best.value, 0.0, reasoner.compare(best.move, move, ahead, is_better=True)
        ),
    )


def with_reasons(view: View, values: list[MoveValue]) -> list[Advice]:
    reasoner = Reasoner(view)
    return [
        Advice(each.move, each.value, each.error, _reasons_among(values, place, reasoner))
        for place, each in enumerate(values)
    ]


def _reasons_among(values: list[MoveValue], place: int, reasoner: Reasoner) -> tuple[Reason, ...]:
    own, best = values[place], values[0]
    if len(values) == 1:
        return reasoner.describe(own.move, Reason(Motive.ONLY_MOVE))
    clearly_worse = [each for each in values if is_clear(best.value - each.value, each.error)]
    if own in clearly_worse:
        verdict = Reason(Motive.BEHIND_BEST, points=best.value - own.value)
    elif place:
        verdict = Reason(Motive.LEVEL_WITH_BEST)
    elif values[1] in clearly_worse:
        verdict = Reason(Motive.AHEAD_OF_NEXT, points=best.value - values[1].value)
    else:
        verdict = Reason(Motive.LEVEL_WITH_NEXT)
    if place >= _MOST_MOVES_COMPARED:
        return reasoner.describe(own.move, verdict)
    if own in clearly_worse:
        return reasoner.compare(own.move, best.move, verdict, is_better=False)
    # A good move is told by what sets it apart from a poor one, not from its twin.
    rival = clearly_worse[0] if clearly_worse else values[-1]
    return reasoner.compare(own.move, rival.move, verdict, is_better=True)


def _reasons_behind(
    own: MoveValue, best: MoveValue, error: float, reasoner: Reasoner
) -> tuple[Reason, ...]:
    gap = best.value - own.value
    if not is_clear(gap, error):
        return reasoner.describe(own.move, Reason(Motive.LEVEL_WITH_BEST))
    behind = Reason(Motive.BEHIND_BEST, points=gap)
    return reasoner.compare(own.move, best.move, behind, is_better=False)
