"""What each level loses in a round, as `scripts/calibrate_form.py` measured it.

Games are grouped into kinds by their parameters, so house rules have figures too.
"""

from functools import cache
from importlib.resources import files
from math import sqrt

import msgspec

from game.ai.profiles import scale_of
from game.engine.rules import Capture, Rules
from game.engine.seating import Seating, deal_plan

MEASURED = files("game.coach").joinpath("data/level_baselines.json")
_LONG_HAND = 5
_NAPOLA = 1.7  # how much more is lost with its run of coins at stake


class Baseline(msgspec.Struct, frozen=True):
    """Of one kind of game, by level."""

    points: dict[str, float]  # lost in a round, per unit of `length`
    shares: dict[str, float]  # the root of a round's loss, over the root of what was at stake


def kind_of(rules: Rules, seating: Seating) -> str:
    seats = "two" if seating.players == 2 else "teams" if seating.sides == 2 else "crowd"
    if rules.lowest_wins:
        return f"lowest/{seats}"
    if rules.hand_size >= _LONG_HAND:
        return "long-hands"
    if rules.capture is Capture.EQUAL_SUM_OR_FIFTEEN:
        return f"both/{seats}"
    return f"{'fifteen' if rules.capture is Capture.FIFTEEN else 'sum'}/{seats}"


def length(rules: Rules, seating: Seating) -> float:
    """What a round's losses grow with, within a kind: a seat's cards, and how the score swings."""
    swing = _NAPOLA if rules.napola else sqrt(scale_of(rules, seating).variance)
    return sum(deal_plan(rules, seating)[1]) * swing


@cache
def measured() -> dict[str, Baseline]:
    """Return the baselines, by kind of game."""
    return msgspec.json.decode(MEASURED.read_bytes(), type=dict[str, Baseline])


def usual_share(level: str, rules: Rules, seating: Seating) -> float:
    return measured()[kind_of(rules, seating)].shares[level]


def usual_loss(level: str, rules: Rules, seating: Seating) -> float:
    """Return the points that one seat at this level loses a round, over whole matches."""
    return measured()[kind_of(rules, seating)].points[level] * length(rules, seating)
