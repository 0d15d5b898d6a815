"""How hard the coach searches. Efforts count work, never time, so results repeat exactly."""

from typing import NamedTuple

from game.ai.players import is_compiled
from game.engine.rules import Rules

_LONG_HAND = 5


class Effort(NamedTuple):
    hint: float  # the first search of every move, for a hint and a review alike
    outlook: float  # a point of the curve
    heats: tuple[float, ...] = ()  # further searches, of the leading moves alone


def effort_for(rules: Rules) -> Effort:
    if not is_compiled():
        return Effort(hint=1.0, outlook=0.1)
    if rules.hand_size >= _LONG_HAND:
        return Effort(hint=1.0, outlook=0.25, heats=(2.0, 2.5, 2.5))
    return Effort(hint=1.5, outlook=0.5, heats=(1.5, 2.0))
