"""The explanation of a puzzle's answer."""

from collections.abc import Container

from game.coach.advice import Advice
from game.coach.judging import weighed, with_reasons
from game.engine.moves import Move
from game.engine.view import View


def explained(view: View, answers: Container[Move], chosen: Move | None = None) -> Advice | None:
    """Return why the `chosen` answer, or else the best, beats the wrong moves.

    None if the search disagrees with the book, as the plain kernel's short one may.
    """
    values = weighed(view)
    if values[0].move not in answers:
        return None
    own = next((each for each in values if each.move == chosen), values[0])
    return with_reasons(view, [own, *(each for each in values if each.move not in answers)])[0]
