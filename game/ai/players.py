"""The levels, and the one function that asks any of them for a move."""

from random import Random
from typing import NamedTuple

from game.ai.baselines import greedy_move
from game.ai.beginner import beginner_move
from game.ai.loader import COMPILED
from game.ai.thinking import GLANCE, master_plan, moves_in_order, think
from game.engine.moves import Move
from game.engine.view import View

LEVELS = ("beginner", "casual", "expert", "master")
BASELINES = ("random", "greedy")


class _Faults(NamedTuple):
    """Each is bounded, so that no level makes a mistake that no person would."""

    misjudgement: float  # in points, of any move, at most
    eagerness: float  # in points, to capture whatever that leaves
    lapses: float  # the share of moves played as a beginner would


_FAULTS = {"casual": _Faults(0.9, 0.5, 0.25), "expert": _Faults(0.54, 0.1, 0.0)}


def choose_move(view: View, level: str, seed: int) -> Move:
    """The same view, level and seed always give the same move."""
    if level not in LEVELS + BASELINES:
        raise ValueError(f"no such level: {level}")
    if level == "random":
        return Random(seed).choice(view.legal_moves())
    if level == "greedy":
        return greedy_move(view)
    moves = moves_in_order(view)
    if len(moves) == 1:
        return moves[0]
    if level == "master":
        return moves[think(view, moves, master_plan(view), seed).best]
    chance = Random(seed)
    if level == "beginner" or chance.random() < _FAULTS[level].lapses:
        return beginner_move(view, moves, chance)
    return _move_at_a_glance(view, moves, _FAULTS[level], chance)


def _move_at_a_glance(view: View, moves: list[Move], faults: _Faults, chance: Random) -> Move:
    eagerness = -faults.eagerness if view.board.rules.lowest_wins else faults.eagerness
    judged = [
        rating + eagerness * bool(move.take) + faults.misjudgement * chance.random()
        for move, rating in zip(moves, think(view, moves, GLANCE, 0).ratings, strict=True)
    ]
    return moves[judged.index(max(judged))]


def is_compiled() -> bool:
    """Whether the search runs in the compiled kernel."""
    return COMPILED
