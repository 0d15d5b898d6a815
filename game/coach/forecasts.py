"""Which points a move tends to win that its rival does not, from the search's own guesses."""

from dataclasses import dataclass
from math import sqrt

from game.ai.values import MoveValue
from game.coach.advice import NAMED_POINTS
from game.engine.scoring import Category


@dataclass(frozen=True, slots=True)
class Swing:
    """What a move gains on its rival in one line of the score: in chance, or in sweeps."""

    category: Category
    won: float
    denied: float
    error: float
    changes: float  # at most, the share of the guesses in which it goes differently

    @property
    def gain(self) -> float:
        return self.won + self.denied


def swings_between(own: MoveValue, rival: MoveValue) -> list[Swing]:
    """The greatest gain first; none if the search did not count the lines."""
    swings = [_swing(own, rival, line) for line in NAMED_POINTS if line in own.chances]
    return sorted(swings, key=lambda each: -each.gain)


def _swing(own: MoveValue, rival: MoveValue, line: Category) -> Swing:
    ours = own.chances[line], rival.chances[line]
    theirs = own.rival_chances[line], rival.rival_chances[line]
    won, denied = ours[0] - ours[1], theirs[1] - theirs[0]
    if line is Category.SWEEPS:
        won -= denied  # its chance is a lead
        variance, changes = abs(sum(ours) + 2 * sum(theirs)), 1.0
    else:
        variance = sum(chance * (1 - chance) for chance in (*ours, *theirs))
        nobodys = [1 - one - other for one, other in zip(ours, theirs, strict=True)]
        changes = 1 - sum(max(0.0, sum(both) - 1) for both in (ours, theirs, nobodys))
    rounds = max(1, min(own.rounds_counted, rival.rounds_counted))
    error = 0.0 if own.is_exact else sqrt(variance / rounds) + 1 / rounds
    return Swing(line, won, denied, error, changes)
