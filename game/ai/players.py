"""The levels, and the one function that asks any of them for a move."""

from random import Random
from typing import NamedTuple

from game.ai.baselines import greedy_move
from game.ai.beginner import BEGINNER, DISTRACTED, child_at, novice_move
from game.ai.habits import liking
from game.ai.loader import COMPILED
from game.ai.sense import expectedness, sensible
from game.ai.thinking import GLANCE, master_plan, moves_in_order, think
from game.engine.moves import Move
from game.engine.view import View
from game.model.characters import Habit

LEVELS = ("gentle", "beginner", "casual", "expert", "master")
BASELINES = ("random", "greedy")


class Manner(NamedTuple):
    """What colours a level."""

    habit: Habit | None = None
    partners_a_person: bool = False


class _Faults(NamedTuple):
    """Each is bounded, so that no level makes a mistake that no person would."""

    misjudgement: float  # in points, of any move, at most
    eagerness: float  # in points, to capture whatever that leaves
    lapses: float  # the share of moves played with no thought for what they leave


PLAIN = Manner()
_FAULTS = {"casual": _Faults(0.9, 0.5, 0.25), "expert": _Faults(0.54, 0.1, 0.0)}
_HABIT_SHARE = {"gentle": 0.07, "beginner": 0.07, "casual": 1.0, "expert": 0.25}
# In points: moves this near to the best are tied, or close enough for a convention to decide.
_TIED, _CLOSE = 0.005, 0.04
_EXACTLY_TIED = 1e-9
_NEEDLESS_SWEEP = 5.0


def choose_move(view: View, level: str, seed: int, manner: Manner = PLAIN) -> Move:
    """The same view, level, seed and manner always give the same move."""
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
        return _searched_move(view, moves, manner, seed)

    def liked(move: Move) -> float:
        return _HABIT_SHARE[level] * liking(view, move, manner.habit) if manner.habit else 0

    chance = Random(seed)
    novices = {"gentle": child_at(view.board.rules), "beginner": BEGINNER}
    if level in novices or chance.random() < _FAULTS[level].lapses:
        return novice_move(view, moves, novices.get(level, DISTRACTED), liked, chance)
    moves = sensible(view, moves)
    judged = _judged_at_a_glance(view, moves, _FAULTS[level], chance)
    values = {move: value + liked(move) for move, value in zip(moves, judged, strict=True)}
    best = max(moves, key=values.__getitem__)
    return _as_expected(view, values, best, _CLOSE) if manner.partners_a_person else best


def _judged_at_a_glance(
    view: View, moves: list[Move], faults: _Faults, chance: Random
) -> list[float]:
    eagerness = -faults.eagerness if view.board.rules.lowest_wins else faults.eagerness
    return [
        rating + eagerness * bool(move.take) + faults.misjudgement * chance.random()
        for move, rating in zip(moves, think(view, moves, GLANCE, 0).ratings, strict=True)
    ]


def _searched_move(view: View, moves: list[Move], manner: Manner, seed: int) -> Move:
    found = think(view, moves, master_plan(view), seed)
    best = moves[found.best]
    # With no guess tried, the values say nothing.
    if manner == PLAIN or not (found.is_exact or found.worlds):
        return best
    # An ending that needlessly offers a sweep is rated far down, and is no tie.
    lowest = found.ratings[found.best] - _NEEDLESS_SWEEP
    values = {moves[i]: found.values[i] for i in found.contenders if found.ratings[i] > lowest}
    if habit := manner.habit:
        tied = _near(values, best, _EXACTLY_TIED if found.is_exact else _TIED)
        best = max(tied, key=lambda move: liking(view, move, habit))
    return _as_expected(view, values, best, _CLOSE) if manner.partners_a_person else best


def _as_expected(view: View, values: dict[Move, float], best: Move, margin: float) -> Move:
    return max(_near(values, best, margin), key=lambda move: expectedness(view, move))


def _near(values: dict[Move, float], best: Move, margin: float) -> list[Move]:
    """With `best` first, so that it stays where nothing speaks for another."""
    return [best, *(move for move, value in values.items() if value >= values[best] - margin)]


def is_compiled() -> bool:
    """Whether the search runs in the compiled kernel."""
    return COMPILED
