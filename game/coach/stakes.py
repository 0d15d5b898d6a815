"""What a move does to the match, where that is more than what it does to the round."""

from collections.abc import Sequence

from game.ai.values import MoveValue
from game.coach.advice import Motive, Reason
from game.coach.grades import LEAST_COST, LEVEL, Grade, cost_of, is_clear


def match_merit(own: MoveValue, others: Sequence[MoveValue]) -> Reason | None:
    """Of a good move, against those of `others` that do worse for the match."""
    worse = [each for each in others if each.worth < own.worth]
    if not worse:
        return None
    if own.outright:
        return Reason(Motive.WINS_OUTRIGHT)
    if own.is_exact and own.win == 1:
        return Reason(Motive.WINS_BY_FORCE)
    tempting = max(worse, key=lambda each: each.value)
    if own.is_exact and tempting.win == 0:
        return Reason(Motive.SAVES_MATCH, move=tempting.move)
    if _score_decides(own, tempting):
        return Reason(Motive.SUITS_THE_SCORE, move=tempting.move)
    return None


def match_fault(own: MoveValue, best: MoveValue) -> Reason | None:
    if own.worth >= best.worth:
        return None
    if own.is_exact and own.win == 0:
        return Reason(Motive.LOSES_BY_FORCE)
    if best.outright:
        return Reason(Motive.FORGOES_OUTRIGHT)
    if best.is_exact and best.win == 1:
        return Reason(Motive.LETS_WIN_SLIP)
    return Reason(Motive.IGNORES_THE_SCORE) if _score_decides(best, own) else None


def _score_decides(better: MoveValue, worse: MoveValue) -> bool:
    """Whether the round's points alone would not have put the two in this order."""
    if better.win is None:
        return False
    points, cost = better.value - worse.value, cost_of(worse, better)
    if points <= -LEVEL and is_clear(-points, max(better.error, worse.error)):
        return True
    return points < LEVEL and cost >= LEAST_COST[Grade.INACCURACY if points <= 0 else Grade.MISTAKE]
