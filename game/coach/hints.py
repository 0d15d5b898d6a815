"""Advice during play, from the player's view alone."""

from dataclasses import dataclass, fields

from game.coach.advice import Advice
from game.coach.grades import Grade, grade_of
from game.coach.judging import judge, value_of, weighed, with_reasons
from game.engine.moves import Move
from game.engine.view import View

__all__ = ["Advice", "BetterMove", "advise", "warning"]

WORTH_A_WARNING = Grade.MISTAKE


@dataclass(frozen=True, slots=True)
class BetterMove(Advice):
    points_lost: float
    played: Advice  # its reasons say what is wrong with it


def advise(view: View, seed: int = 0) -> list[Advice]:
    """Every legal move, best first; none if it is not the view's turn."""
    return with_reasons(view, weighed(view, seed), seed)


def warning(view: View, move: Move) -> BetterMove | None:
    """Return the hint's move if `move` is much worse. `view` is from before the move."""
    view.check(move)
    if len(view.legal_moves()) < 2:
        return None
    values = weighed(view)
    if grade_of(value_of(move, values), values[0]) < WORTH_A_WARNING:
        return None
    found = judge(view, move, values)
    best = {each.name: getattr(found.best, each.name) for each in fields(Advice)}
    return BetterMove(**best, points_lost=found.cost, played=found.played)
