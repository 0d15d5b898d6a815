"""The levels, and the one function that asks any of them for a move."""

from random import Random

from game.ai.baselines import greedy_move
from game.ai.beginner import beginner_move
from game.ai.loader import COMPILED
from game.ai.thinking import GLANCE, master_plan, think
from game.engine.moves import Move
from game.engine.view import View

LEVELS = ("beginner", "casual", "expert", "master")
BASELINES = ("random", "greedy")

# In points: how far each level may misjudge a move.
_MISJUDGEMENT = {"casual": 0.25, "expert": 0.05}


def choose_move(view: View, level: str, seed: int) -> Move:
    """The same view, level and seed always give the same move."""
    if level not in LEVELS + BASELINES:
        raise ValueError(f"no such level: {level}")
    if level == "random":
        return Random(seed).choice(view.legal_moves())
    if level == "greedy":
        return greedy_move(view)
    moves = sorted(view.legal_moves(), key=lambda move: (move.card, move.take))
    if len(moves) == 1:
        return moves[0]
    if level == "beginner":
        return beginner_move(view, Random(seed))
    if level == "master":
        return moves[think(view, moves, master_plan(view), seed).best]
    chance = Random(seed)
    ratings = think(view, moves, GLANCE, seed).ratings
    judged = [rating + chance.gauss(0, _MISJUDGEMENT[level]) for rating in ratings]
    return moves[judged.index(max(judged))]


def is_compiled() -> bool:
    """Whether the search runs in the compiled kernel."""
    return COMPILED
