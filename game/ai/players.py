"""The levels, and the one function that asks any of them for a move."""

import random

from game.ai.baselines import greedy_move
from game.engine.moves import Move
from game.engine.view import View

LEVELS = ("beginner", "casual", "expert", "master")
BASELINES = ("random", "greedy")


def choose_move(view: View, level: str, seed: int) -> Move:
    """The same view, level and seed always give the same move."""
    chance = random.Random(seed)
    if level == "random" or (level == "beginner" and chance.random() < 0.3):
        return chance.choice(view.legal_moves())
    return greedy_move(view)


def is_compiled() -> bool:
    """Whether the search runs in the compiled kernel."""
    return False
