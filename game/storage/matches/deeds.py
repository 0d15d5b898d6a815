"""What a side or one of its players did in a finished match that is worth a keepsake."""

from collections.abc import Iterator

from game.engine.cards import KING, PACK, SEVEN, SEVEN_OF_COINS, Card, Suit
from game.engine.match import Match, Record
from game.engine.opening import opening_sweeps
from game.engine.rules import Leftovers
from game.engine.scoring import Category, RoundScore, point_difference
from game.engine.seating import Seat, Side
from game.engine.state import opening_table
from game.model.keepsakes import Deed

COMEBACK_FROM = 4  # points behind, at the start or after a round
_MANY_SWEEPS = 3


def deeds_of(match: Match, side: Side, seat: Seat | None = None) -> tuple[Deed, ...]:
    """Return the side's deeds; with a `seat`, without its partners' cards and sweeps."""
    rules, deeds = match.record.rules, set[Deed]()
    if not rules.lowest_wins:  # where the lowest total wins, a haul is a mishap
        for index, result in enumerate(match.results):
            own = None if seat is None else taken_by(match.record, index, seat)
            deeds.update(_in_round(result, side, own))
    if match.winners == (side,):
        totals = map(match.totals_after, range(len(match.results) + 1))
        *earlier, last = (point_difference(rules, each, side) for each in totals)
        if min(earlier) <= -COMEBACK_FROM:
            deeds.add(Deed.COMEBACK)
        if last == 1 and match.results[-1].outright_winner is None:
            deeds.add(Deed.CLOSE_WIN)
    return tuple(sorted(deeds))


def taken_by(record: Record, round_index: int, seat: Seat) -> set[Card]:
    """Return the cards taken in a finished round, read from the moves without replaying."""
    rules, recorded = record.rules, record.rounds[round_index]
    dealer = mover = last = record.dealer_of(round_index)
    table = opening_table(rules, record.seating, recorded.deck)
    takers = dict.fromkeys(table if opening_sweeps(rules, table) else (), dealer)
    for move in recorded.moves:
        mover = record.seating.after(mover)
        if move.take:
            last = mover
            takers |= dict.fromkeys((move.card, *move.take), mover)
    gets_leftovers = dealer if rules.leftovers is Leftovers.DEALER else last
    return {card for card in PACK if takers.get(card, gets_leftovers) == seat}


def _in_round(result: RoundScore, side: Side, own: set[Card] | None) -> Iterator[Deed]:
    hauls = [line for line in result.lines if line.category is not Category.DECLARATIONS]
    taken = {card for line in hauls for card in line.cards[side]}
    swept = [line for line in hauls if line.category is Category.SWEEPS]
    sweeps = sum(line.points[side] for line in swept)
    if own is not None:
        taken &= own
        sweeps = sum(marker in own for line in swept for marker in line.cards[side])
    done = {
        Deed.SWEEP: sweeps > 0,
        Deed.THREE_SWEEPS: sweeps >= _MANY_SWEEPS,
        Deed.SEVEN_OF_COINS: SEVEN_OF_COINS in taken,
        Deed.ALL_SEVENS: sum(card.value == SEVEN for card in taken) == len(Suit),
        Deed.ALL_COINS: sum(card.suit is Suit.COINS for card in taken) == KING,
        Deed.CLEAN_ROUND: 0 < result.points[side] == sum(result.points),
    }
    return (deed for deed, is_done in done.items() if is_done)
