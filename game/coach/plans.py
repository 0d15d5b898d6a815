"""What a move keeps or prepares for its side's next turn, and its rival does not."""

from collections.abc import Iterator
from dataclasses import replace

from game.coach.advice import Difference, Motive, Reason
from game.coach.card_points import CARD, worth_of
from game.coach.move_facts import MoveFacts, ranks_of
from game.engine.cards import ACE, Card, Cards, without
from game.engine.moves import Move
from game.engine.rules import AcePower

_MOST_FOLLOW_UPS = 24


def hand_kept(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    mine, theirs = ({card.value for card in each.kept} for each in (own, rival))
    if own.rules.ace is not AcePower.NONE and rival.move.card.value == ACE != own.move.card.value:
        ace = rival.move.card
        yield Difference(0.7, Reason(Motive.KEEPS_ACE, ace), Reason(Motive.SPENDS_ACE, ace))
    elif len(mine) > len(theirs):
        yield Difference(0.06, Reason(Motive.KEEPS_CHOICE), Reason(Motive.NARROWS_CHOICE))


def capture_prepared(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    mine, theirs = _prospects(own), _prospects(rival)
    # The same cards, whichever of them is laid first.
    known = [sorted(ranks_of(move)) for move in (rival.move, *rival.follow_ups)]
    fresh = [move for move in mine if sorted(ranks_of(move)) not in known]
    if not own.won:
        held_twice = not rival.won and any(c.value == rival.move.card.value for c in rival.kept)
        fresh = [move for move in fresh if own.move.card in move.take]
        fresh = [move for move in fresh if len(move.take) > 1 or not held_twice]
    if fresh and (gain := sum(mine.values()) - sum(theirs.values())) > 0:
        motive = Motive.PREPARES_CAPTURE if own.won else Motive.BUILDS_CAPTURE
        best = max(fresh, key=mine.__getitem__)
        merit = Reason(motive, move=best)
        fault = Reason(Motive.PREPARES_LESS)
        if best.card in rival.kept and all(each.card != best.card for each in rival.follow_ups):
            fault = Reason(Motive.PREPARES_NOTHING, best.card)
        yield Difference(gain / own.board.seating.players, merit, fault)


def sweep_prepared(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    is_partners = bool(own.board.seating.teams)
    fault = Reason(Motive.FEWER_SWEEP_CHANCES)
    if _ways_to_spring(own) > _ways_to_spring(rival):
        baits = {bait for bait, _ in rival.traps}
        bait, sweeper = min(own.traps, key=lambda trap: trap[0] in baits)
        merit = Reason(Motive.SETS_TRAP, sweeper, bait)
        if is_partners and len(own.table) == len(own.traps) == 2:
            merit = Reason(Motive.SETS_DOUBLE_TRAP)
        elif is_partners:
            merit = Reason(Motive.SETS_PARTNERS_TRAP, target=bait, ranks=(sweeper,))
        yield Difference(0.09, merit, fault)
    if (more := len(own.unsafe_lays) - len(rival.unsafe_lays)) > 0:
        safe, rivals_safe = (without(each.lays, each.unsafe_lays) for each in (own, rival))
        merit = Reason(Motive.SWEEP_CHANCES, ranks=_one_of_each_rank(own.unsafe_lays))
        if is_partners and len(_one_of_each_rank(safe)) < min(3, len(merit.ranks)):
            merit = Reason(Motive.FEW_SAFE_LAYS, ranks=_one_of_each_rank(safe))
        elif is_partners:
            merit = replace(merit, motive=Motive.PARTNER_MAY_SWEEP)
        if len(safe) < len(rivals_safe):
            fault = Reason(Motive.MORE_SAFE_LAYS)
        yield Difference(0.6 * more / len(own.unseen), merit, fault)


def _ways_to_spring(move: MoveFacts) -> int:
    """The unseen cards that take a trap's bait, times those with which a partner then sweeps."""

    def ways(bait: Card, sweeper: Card) -> int:
        risk = move.risk_to(bait)
        sweepers = move.others_of(sweeper.value) if move.board.seating.teams else 1
        return max(1, risk.unseen if risk else 0) * sweepers

    return sum(ways(*trap) for trap in move.traps)


def _one_of_each_rank(cards: Cards) -> Cards:
    return tuple({card.value: card for card in sorted(cards)}.values())


def _prospects(position: MoveFacts) -> dict[Move, float]:
    """Each kept rank's best capture, less the chance that the next player spoils it."""

    def worth(move: Move) -> float:
        risks = [risk.chance for card in move.take if (risk := position.risk_to(card))]
        haul = sum(CARD + worth_of(position, card) for card in (move.card, *move.take))
        return haul * (1 - max(risks, default=0.0))

    worths = {move: worth(move) for move in position.follow_ups[:_MOST_FOLLOW_UPS]}
    best = {move.card.value: move for move in sorted(worths, key=worths.__getitem__)}
    return {move: worths[move] for move in best.values() if worths[move]}
