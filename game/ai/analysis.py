"""What each move, and the round as it stands, is worth to a seat, from its view alone."""

from dataclasses import dataclass, replace

from game.ai.thinking import analysis_plan, think
from game.engine.moves import Move
from game.engine.scoring import point_difference, score_round
from game.engine.view import View


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    value: float  # the whole round's expected point difference, for the mover's side
    error: float  # the standard error of its difference from the best move; 0 if exact


def evaluate_moves(view: View, seed: int, effort: float = 1.0) -> list[MoveValue]:
    """Every legal move, best first; of equal moves, the one that looks sensible."""
    moves = sorted(view.legal_moves(), key=lambda move: (move.card, move.take))
    if not moves:
        return []
    found = think(replace(view, scores=None), moves, analysis_plan(view, effort), seed)
    order = sorted(
        range(len(moves)),
        key=lambda index: (index != found.best, -found.values[index], -found.ratings[index]),
    )
    return [MoveValue(moves[index], found.values[index], found.errors[index]) for index in order]


def expected_difference(view: View, seed: int, effort: float = 1.0) -> float:
    """For the view's side, whoever is to move: from before the deal to after the last card."""
    board = view.board
    if view.seat is None:
        raise ValueError("a spectator has no side")
    if board.is_over:
        side = board.seating.side_of(view.seat)
        return point_difference(board.rules, score_round(board).points, side)
    if moves := evaluate_moves(view, seed, effort):
        return moves[0].value
    return think(replace(view, scores=None), [], analysis_plan(view, effort), seed).values[0]
