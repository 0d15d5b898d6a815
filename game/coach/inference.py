"""Finds where the earlier moves change the best card, and which evidence does it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import hypot

from game.ai.analysis import MoveValue, race_moves
from game.ai.guessing import stakes_between, without_moves
from game.ai.players import is_compiled
from game.coach.advice import Advice, Fear, Motive, Reason
from game.coach.card_points import CARD, POINT, haul_of
from game.coach.fears import fear_in
from game.coach.move_facts import MoveFacts, ranks_of
from game.coach.reading import Evidence, read_cards
from game.engine.cards import SEVEN_OF_COINS, Card, Suit
from game.engine.moves import Move, captures
from game.engine.view import View

_LEAST_SWING = 0.08  # points by which the earlier moves must shift the gap between two cards
_STANDARD_ERRORS = 2.0
_INDIRECT = 0.25  # evidence whose effect cannot be shown on the table counts for less
_OFTEN = 0.33
_NOT_BEHIND = (Motive.LEVEL_WITH_BEST, Motive.TOO_CLOSE_TO_CALL)
_WON_OR_NOT = (Motive.TAKES_CARD, Motive.BANKS_CARD, Motive.LEAVES_CARD, Motive.HOLDS_CARD)
_ONLY_A_GAP = (Motive.LEVEL, Motive.BEHIND_BEST)


@dataclass(frozen=True, slots=True)
class Inference:
    best: Move
    by_counting: Move  # the best card for someone who has not seen the earlier moves
    reason: Reason
    fear: Fear | None  # the card that the reason is about, if the next player might play it


def inference_for(
    view: View, values: Sequence[MoveValue], seed: int, effort: float, heats: Sequence[float] = ()
) -> Inference | None:
    """Return the evidence that changes the best of `values`; None with the plain kernel."""
    best = values[0]
    if best.is_exact or not is_compiled() or len({ranks_of(each.move) for each in values}) < 2:
        return None
    evidence = [e for seat in read_cards(view, seed) for e in seat.evidence if e.value]
    if not evidence:
        return None
    counted = race_moves(without_moves(view), seed, effort, heats)
    rival = counted[0].move
    if ranks_of(rival) == ranks_of(best.move):
        return None
    seen = next(each for each in values if each.move == rival)
    unseen = next(each for each in counted if each.move == best.move)
    swing = best.worth - seen.worth + counted[0].worth - unseen.worth
    if swing < max(_LEAST_SWING, _STANDARD_ERRORS * hypot(seen.worth_error, unseen.worth_error)):
        return None
    stakes = stakes_between(view, best.move, rival, seed)

    own, other = MoveFacts(view, best.move), MoveFacts(view, rival)
    reasons = {told: each for each in evidence if (told := _reason(each, own, other))}
    reasons = {told: each for told, each in reasons.items() if _comes_off(told, best)}

    def weight(reason: Reason) -> float:
        """About how many points of the swing its evidence accounts for."""
        each = reasons[reason]
        share = (each.chance - each.by_counting) * stakes.get((each.seat, each.value or 0), 0.0)
        return share * (_INDIRECT if reason.motive is Motive.READ_FAVOURS else 1.0)

    telling = max(reasons, key=weight, default=None)
    if telling is None or weight(telling) <= 0:
        unnamed = Reason(Motive.READ_AGAINST, move=rival, lookalikes=_lookalikes(own, other))
        return Inference(best.move, rival, unnamed, None)
    return Inference(best.move, rival, telling, fear_in(own, [telling]))


def with_inference(advice: Advice, found: Inference | None) -> Advice:
    """Puts the evidence first, for the best move and for the one that counting alone prefers."""
    if found is None or advice.move not in (found.best, found.by_counting):
        return advice
    reason, first = found.reason, advice.reasons[0]
    if first.card == SEVEN_OF_COINS and first.motive in _WON_OR_NOT:
        return advice  # a point in plain sight comes before any guess
    if reason.evidence is None:  # it says less than what can be seen, so it comes second
        is_told = advice.move == found.best and found.by_counting not in advice.level
        return replace(advice, reasons=(first, reason)) if is_told else advice
    if advice.move != found.best:
        if first.motive in _NOT_BEHIND:
            return advice
        reason = Reason(
            Motive.IGNORES_READING,
            evidence=reason.evidence,
            move=found.best,
            lookalikes=reason.lookalikes | {found.best.card},
        )
    elif reason.motive is Motive.READ_FAVOURS and _has_level_ranks(advice):
        return advice  # such evidence does not tell the move from those
    elif found.by_counting in advice.level and not found.by_counting.take:
        return advice  # between level lays nobody asks why; for a capture passed up they do
    elif reason.move in advice.level:  # the clue alone, as nothing is held against a level move
        return replace(advice, reasons=(first, Reason(Motive.READ, evidence=reason.evidence)))
    else:
        advice = replace(advice, fear=found.fear or advice.fear)
    if first.motive in _ONLY_A_GAP:
        return replace(advice, reasons=(reason,), verdict=first)
    return replace(advice, reasons=(reason, first), concession=None)


def _has_level_ranks(advice: Advice) -> bool:
    return any(ranks_of(each) != ranks_of(advice.move) for each in advice.level)


def _reason(evidence: Evidence, own: MoveFacts, other: MoveFacts) -> Reason | None:
    """Says what the card in question would do, where that can be seen on the table.

    None if it does nothing or the same after both moves, or if it speaks for the other one.
    """
    view, card = own.view, Card(evidence.value or 0, Suit.COINS)
    here, there = _best_reply(own, card), _best_reply(other, card)
    named = _lookalikes(own, other)
    reason = Reason(Motive.READ_FAVOURS, evidence=evidence, move=other.move, lookalikes=named)
    if not (here or there):
        return None
    is_ours = view.board.seating.side_of(evidence.seat) == own.side
    is_welcome = (is_ours == evidence.holds) != own.rules.lowest_wins
    richer_here = _haul(own, here) - _haul(other, there)
    if (here and there and abs(richer_here) < CARD / 2) or (richer_here > 0) != is_welcome:
        return None
    if own.rules.lowest_wins:
        return reason
    if here and is_ours and evidence.holds:
        sweeps = evidence.is_last and _is_the_only_sweep(own, here)
        motive = Motive.READ_SWEEP if sweeps else Motive.READ_PARTNER
        return replace(reason, motive=motive, move=None, reply=here)
    if here and not is_ours and not evidence.holds:
        sweeps = evidence.seat == own.board.to_move and _is_the_only_sweep(own, here)
        motive = Motive.READ_SWEEP if sweeps else Motive.READ_SAFE
        return replace(reason, motive=motive, move=None, reply=here)
    if there and not is_ours and evidence.holds:
        sweeps = evidence.seat == other.board.to_move and other.threats.sweeps(there)
        return replace(reason, motive=Motive.READ_THREAT, reply=there, is_sweep=sweeps)
    return reason


def _lookalikes(own: MoveFacts, other: MoveFacts) -> frozenset[Card]:
    twins = {c for c in own.view.hand if c.value == own.move.card.value == other.move.card.value}
    return frozenset({SEVEN_OF_COINS, *twins})


def _haul(after: MoveFacts, reply: Move | None) -> float:
    take = reply.take if reply else ()
    clears = bool(take) and len(take) == len(after.table)
    return POINT * clears + CARD * bool(take) + haul_of(after, take)


def _comes_off(reason: Reason, best: MoveValue) -> bool:
    """A capture is promised to a partner only if the side often ends with those cards."""
    if reason.motive is not Motive.READ_PARTNER or not reason.reply or not best.card_chances:
        return True
    return min(best.card_chances[card] for card in reason.reply.take) >= _OFTEN


def _best_reply(after: MoveFacts, card: Card) -> Move | None:
    takes = captures(after.rules, card, after.table, after.board.wild)
    if not takes:
        return None
    return Move(card, max(takes, key=lambda take: (SEVEN_OF_COINS in take, len(take))))


def _is_the_only_sweep(after: MoveFacts, reply: Move) -> bool:
    risk, of_its_value = after.sweep_risk, after.others_of(reply.card.value)
    return len(reply.take) == len(after.table) and risk is not None and risk.unseen == of_its_value
