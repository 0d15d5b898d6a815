"""What a move keeps or prepares for its side's next turn, and its rival does not."""

from collections.abc import Iterator
from dataclasses import replace

from game.coach.advice import Difference, Motive, Reason
from game.coach.card_points import CARD, COIN, SEVEN_WORTH, haul_of, is_prize, worth_of
from game.coach.move_facts import MoveFacts, ranks_of
from game.engine.cards import ACE, SEVEN, SEVEN_OF_COINS, Card, Cards, Suit, without
from game.engine.moves import Move, equal_comes_first
from game.engine.rules import AcePower
from game.engine.scoring import Category

_MOST_FOLLOW_UPS = 24


def hand_kept(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    mine, theirs = ({card.value for card in each.kept} for each in (own, rival))
    if own.rules.ace is not AcePower.NONE and rival.move.card.value == ACE != own.move.card.value:
        ace = rival.move.card
        yield Difference(0.7, Reason(Motive.KEEPS_ACE, ace), Reason(Motive.SPENDS_ACE, ace))
    elif len(mine) > len(theirs) and (own.won or not rival.won):  # no reason to pass up a capture
        yield Difference(0.06, Reason(Motive.KEEPS_CHOICE), Reason(Motive.NARROWS_CHOICE))


def seven_kept(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    keeps, rival_keeps = (any(c.value == SEVEN for c in each.kept) for each in (own, rival))
    is_out = SEVEN_OF_COINS in own.unseen and is_prize(own, SEVEN_OF_COINS)
    if keeps and not rival_keeps and is_out and equal_comes_first(own.rules):
        motives = Motive.KEEPS_A_SEVEN, Motive.SPENDS_LAST_SEVEN
        yield Difference(0.3, *(Reason(each, SEVEN_OF_COINS) for each in motives))


def pair_led(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    """Between two lays: a card that can be taken back, and best of all with a coin."""
    mine, theirs = _taking_it_back(own), _taking_it_back(rival)
    risk = rival.risk_to(rival.move.card)
    if not (mine and risk and risk.chance and equal_comes_first(own.rules)):
        return
    if not (own.view.board.table or rival.is_from_a_pair):
        yield Difference(2 * CARD, Reason(Motive.OPENS_FROM_A_PAIR), Reason(Motive.SHORT_RANK))
    saves_a_coin = mine.card.suit is rival.move.card.suit is Suit.COINS
    if saves_a_coin and own.is_open(Category.COINS):
        yield Difference(2 * COIN, _follow_up(own, mine), Reason(Motive.LAYS_CARD, rival.move.card))
    elif not (theirs or rival.is_from_a_pair):
        yield Difference(3 * CARD, _follow_up(own, mine), Reason(Motive.SHORT_RANK))


def laid_in_time(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    """A dear card that, if kept, would be played only after the partner's last."""
    card, board = own.move.card, own.board
    partners = set(board.seating.seats_of(own.side)) - {own.seat}
    is_last_chance = not board.stock_size and [board.hand_sizes[each] for each in partners] == [1]
    risk, worth = own.risk_to(card), worth_of(own, card)
    if is_last_chance and rival.kept == (card,) and risk and risk.unseen and worth >= SEVEN_WORTH:
        motives = Motive.LAYS_IN_TIME, Motive.KEEPS_TOO_LONG
        yield Difference(worth / 2, *(Reason(each, card) for each in motives))


def _taking_it_back(move: MoveFacts) -> Move | None:
    """The capture of the card laid by another of its rank, a coin if there is one."""
    laid = move.move.card
    pairs = [m for m in move.follow_ups if m.take == (laid,) and m.card.value == laid.value]
    return max(pairs, key=lambda each: each.card.suit is Suit.COINS, default=None)


def _follow_up(own: MoveFacts, move: Move) -> Reason:
    laid = own.move.card
    if move.take != (laid,) or move.card.value != laid.value or own.rules.lowest_wins:
        return Reason(Motive.PREPARES_CAPTURE, move=move)
    if laid in own.reserved:
        return Reason(Motive.ONLY_YOU_PAIR, laid, move=move)
    return Reason(Motive.TAKES_IT_BACK, move=move)


def capture_prepared(own: MoveFacts, rival: MoveFacts) -> Iterator[Difference]:
    mine, theirs = _prospects(own), _prospects(rival)
    # The same cards, whichever of them is laid first.
    known = [sorted(ranks_of(move)) for move in (rival.move, *rival.follow_ups)]
    fresh = [move for move in mine if sorted(ranks_of(move)) not in known]
    if not own.won:
        fresh = [move for move in fresh if own.move.card in move.take]
        fresh = [move for move in fresh if len(move.take) > 1 or not rival.is_from_a_pair]
    if fresh and (gain := sum(mine.values()) - sum(theirs.values())) > 0:
        best = max(fresh, key=mine.__getitem__)
        merit = _follow_up(own, best)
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
        haul = haul_of(position, (move.card, *move.take))
        return haul * (1 - max(risks, default=0.0))

    worths = {move: worth(move) for move in position.follow_ups[:_MOST_FOLLOW_UPS]}
    best = {move.card.value: move for move in sorted(worths, key=worths.__getitem__)}
    return {move: worths[move] for move in best.values() if worths[move]}
