"""Advice during play, from the player's view alone."""

from dataclasses import dataclass, fields

from game.ai.analysis import MoveValue
from game.coach.advice import Advice
from game.coach.effort import effort_for
from game.coach.grades import LEAST_COST, Grade, is_clear
from game.coach.judging import judge, searched, with_reasons
from game.engine.moves import Move
from game.engine.view import View

__all__ = ["Advice", "BetterMove", "advise", "warning"]

WORTH_A_WARNING = LEAST_COST[Grade.MISTAKE]


@dataclass(frozen=True, slots=True)
class BetterMove(Advice):
    points_lost: float
    played: Advice  # its reasons say what is wrong with it


def advise(view: View, seed: int) -> list[Advice]:
    """Every legal move, best first; none if it is not the view's turn."""
    return with_reasons(view, _ranked(view, seed), seed)


def warning(view: View, move: Move, seed: int) -> BetterMove | None:
    """Given the view from before `move`. With the same seed, a hinted move is never warned of."""
    view.check(move)
    if len(view.legal_moves()) < 2:
        return None
    effort = effort_for(view.board.rules).hint
    found = judge(view, move, seed, effort, effort)
    if found.cost < WORTH_A_WARNING or not is_clear(found.cost, found.played.error):
        return None
    if move == _ranked(view, seed)[0].move:
        return None
    best = {each.name: getattr(found.best, each.name) for each in fields(Advice)}
    return BetterMove(**best, points_lost=found.cost, played=found.played)


def _ranked(view: View, seed: int) -> list[MoveValue]:
    effort = effort_for(view.board.rules)
    return searched(view, seed, effort.hint, effort.heats, lines=True)
