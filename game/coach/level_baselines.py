"""The points that each level loses in a round, as `scripts/calibrate_form.py` measured them.

Games are grouped into kinds by their parameters, so house rules have figures too. Figures are
kept per card played, since a seat plays 18 cards of a round for two and 6 of one for six.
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


class Loss(msgspec.Struct, frozen=True):
    """What one level loses in one kind of game, in points per unit of `stakes`."""

    mean: float
    error: float  # the standard error of these rounds alone
    rounds: int


def kind_of(rules: Rules, seating: Seating) -> str:
    company = "two" if seating.players == 2 else "teams" if seating.sides == 2 else "crowd"
    if rules.lowest_wins:
        return f"lowest/{company}"
    if rules.hand_size >= _LONG_HAND:
        return "long-hands"
    if rules.capture is Capture.EQUAL_SUM_OR_FIFTEEN:
        return f"both/{company}"
    return f"{'fifteen' if rules.capture is Capture.FIFTEEN else 'sum'}/{company}"


def cards_played(rules: Rules, seating: Seating) -> int:
    """Return how many cards one seat plays in a round."""
    return sum(deal_plan(rules, seating)[1])


def stakes(rules: Rules, seating: Seating) -> float:
    """What a round's losses grow with, within a kind: its cards, and how its score swings."""
    swing = _NAPOLA if rules.napola else sqrt(scale_of(rules, seating).variance)
    return cards_played(rules, seating) * swing


@cache
def measured() -> dict[str, dict[str, Loss]]:
    """Return the measured losses, by kind of game and then by level."""
    return msgspec.json.decode(MEASURED.read_bytes(), type=dict[str, dict[str, Loss]])


def usual_loss(level: str, rules: Rules, seating: Seating) -> float:
    """Return the points that one seat at this level loses in a round."""
    return measured()[kind_of(rules, seating)][level].mean * stakes(rules, seating)
