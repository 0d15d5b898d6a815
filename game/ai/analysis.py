"""What each move, and the round as it stands, is worth to a seat, from its view alone."""

from dataclasses import dataclass, replace
from statistics import fmean

from game.ai.plan import Findings
from game.ai.thinking import analysis_plan, moves_in_order, think
from game.engine.moves import Move
from game.engine.scoring import point_difference, score_round
from game.engine.view import View

_ENOUGH_WORLDS = 64


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    value: float  # the whole round's expected point difference, for the mover's side
    error: float  # the standard error of its difference from the best move; 0 if exact


def evaluate_moves(view: View, seed: int, effort: float = 1.0) -> list[MoveValue]:
    """Every legal move, best first; of equal moves, the one that looks sensible."""
    moves = moves_in_order(view)
    if not moves:
        return []
    found = _search(view, moves, seed, effort)
    values = _steadied(found)
    order = sorted(range(len(moves)), key=lambda index: (-values[index], -found.ratings[index]))
    errors = [0.0 if index == order[0] else found.errors[index] for index in range(len(moves))]
    if order[0] != found.best:
        errors[found.best] = found.errors[order[0]]
    return [MoveValue(moves[index], values[index], errors[index]) for index in order]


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
    return _search(view, [], seed, effort).values[0]


def _search(view: View, moves: list[Move], seed: int, effort: float) -> Findings:
    plan = analysis_plan(view, len(moves), effort)
    return think(replace(view, scores=None), moves, plan, seed)


def _steadied(found: Findings) -> list[float]:
    """A handful of worlds, all that the plain kernel can afford, ranks worse than the ratings."""
    if found.is_exact or found.worlds >= _ENOUGH_WORLDS:
        return found.values
    lean = 1 - found.worlds / _ENOUGH_WORLDS
    level = fmean(found.values) - fmean(found.ratings)
    pairs = zip(found.values, found.ratings, strict=True)
    return [value + lean * (level + rating - value) for value, rating in pairs]
