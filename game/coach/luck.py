"""Splits a round's result into the cards, a side's own play and the play of the others."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ai.analysis import expected_difference
from game.engine.board import Board, empty_board
from game.engine.events import Declared
from game.engine.moves import Move
from game.engine.seating import Seat
from game.engine.state import State, apply
from game.engine.view import View


@dataclass(frozen=True, slots=True)
class LuckAndSkill:
    """`luck + own_play + others_play + score_weight == result`, exactly."""

    luck: float
    own_play: float
    others_play: float
    result: int
    crowd: float = 0.0  # the part of `others_play` that comes of facing several rivals at once
    # Play is charged by what it did to the match. This brings it back to the round's points.
    score_weight: float = 0.0

    def to_a_tenth(self) -> "LuckAndSkill":
        """As it is shown and worded. Luck takes up the rounding, so that the parts still add up."""
        parts = (self.own_play, self.others_play, self.score_weight)
        own, others, weight = (round(each, 1) for each in parts)
        luck = round(self.result - own - others - weight, 1)
        return replace(self, luck=luck, own_play=own, others_play=others, score_weight=weight)


class PlayWorth(NamedTuple):
    """What a side's own moves, and the others', were worth to it against the best."""

    own: float
    others: float


def split_result(result: int, costs: PlayWorth, points: PlayWorth, crowd: float) -> LuckAndSkill:
    """Return the result split into luck and play. Luck is measured in the round's `points`."""
    own, others = _on_grid(costs.own), _on_grid(costs.others + crowd)
    skill = _on_grid(points.own) + _on_grid(points.others + crowd)
    return LuckAndSkill(result - skill, own, others, result, crowd, skill - own - others)


def crowd_handicap(board: Board, seed: int, effort: float) -> float:
    """The average side's expectation before the deal.

    A side is measured against its best rival, so with three or more it expects to be behind.
    """
    sides = board.seating.sides
    if sides == 2:
        return 0.0
    before = empty_board(board.rules, board.seating, board.dealer)
    seats = range(sides)
    return sum(expected_difference(View(before, seat, ()), seed, effort) for seat in seats) / sides


def windfall(
    state: State, played: Move, best: Move, onlooker: Seat, seed: int, effort: float
) -> float:
    """What a rival's playing `played` and not `best` is worth to the onlooker's side.

    With three sides or more, one's loss is not the other's gain, so it has to be measured. The
    rival's hand is laid open, or else each move would also give away a different card.
    """
    mover = state.board.to_move
    assert mover is not None
    shown = Declared(mover, state.hands[mover], 0, None, state.board.deals_made - 1)

    def value_after(move: Move) -> float:
        # The first step comes before any new deal, which is luck and not the move's doing.
        view = apply(state, move)[1][0].state.view(onlooker)
        board = replace(view.board, declarations=(*view.board.declarations, shown))
        return expected_difference(replace(view, board=board), seed, effort)

    return value_after(played) - value_after(best)


def _on_grid(points: float) -> float:
    """Round to a binary fraction, so that the parts add up exactly."""
    return round(points * 2**30) / 2**30
