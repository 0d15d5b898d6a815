"""Works out a finished match's summary."""

from game.engine.cards import PACK, SEVEN, Card, Cards, Suit, without
from game.engine.match import Match, Record
from game.engine.scoring import Category
from game.engine.seating import Seat, Side, deal_plan
from game.engine.state import opening_table
from game.model.faces import as_seated
from game.model.keepsakes import Deed
from game.model.saved import SavedMatch, clean_players
from game.model.summary import Draw, MatchSummary, SeatSummary, Share, SideSummary
from game.storage.matches.deeds import deeds_of

SEVENS = frozenset(card for card in PACK if card.value == SEVEN)
COINS = frozenset(card for card in PACK if card.suit is Suit.COINS)


def summarise(saved: SavedMatch) -> MatchSummary:
    match, record = saved.match, saved.match.record
    seated = as_seated(saved.players)
    return MatchSummary(
        origin=saved.origin,
        finished=saved.updated,
        rules=record.rules.id,
        target=record.rules.target,
        deal_code=str(record.deal_code),
        aided=saved.aided,
        rounds=len(record.rounds),
        seats=tuple(
            SeatSummary(
                record.seating.side_of(seat),
                player.name,
                player.level,
                _draw(record, seat) if player.level is None else None,
                player.face if player.level is None else seated[seat].face,
                player.person,
                _own_deeds(saved, seat),
            )
            for seat, player in enumerate(clean_players(saved.players))
        ),
        sides=tuple(_side(match, side) for side in range(record.seating.sides)),
        winners=match.winners,
        occasion=saved.occasion,
        own_merit=saved.own_merit,
    )


def _own_deeds(saved: SavedMatch, seat: Seat) -> tuple[Deed, ...] | None:
    seating = saved.match.record.seating
    if saved.own_merit and seating.teams and seat in saved.people:
        return deeds_of(saved.match, seating.side_of(seat), seat)
    return None


def _side(match: Match, side: Side) -> SideSummary:
    lines = (line for each in match.results for line in each.lines)
    sweeps = sum(line.points[side] for line in lines if line.category is Category.SWEEPS)
    return SideSummary(match.totals[side], sweeps, deeds_of(match, side))


def _draw(record: Record, person: Seat) -> Draw:
    return Draw(share_dealt(record, person, SEVENS), share_dealt(record, person, COINS))


def share_dealt(record: Record, person: Seat, kind: frozenset[Card]) -> Share:
    """Return a seat's share of these cards, and what a plain shuffle would give it."""
    in_hands = to_person = 0
    expected = variance = 0.0
    for index, each in enumerate(record.rounds):
        dealt = without(each.deck, opening_table(record.rules, record.seating, each.deck))
        own = _hands_of(record, index, person, dealt)
        wanted, part = len(kind.intersection(dealt)), len(own) / len(dealt)
        in_hands += wanted
        to_person += len(kind.intersection(own))
        expected += wanted * part
        variance += wanted * part * (1 - part) * (len(dealt) - wanted) / (len(dealt) - 1)
    return Share(in_hands, to_person, expected, variance)


def _hands_of(record: Record, round_index: int, seat: Seat, dealt: Cards) -> Cards:
    players = record.seating.players
    turn = (seat - record.dealer_of(round_index) - 1) % players
    own: Cards = ()
    for size in deal_plan(record.rules, record.seating)[1]:
        own += dealt[turn * size : (turn + 1) * size]
        dealt = dealt[players * size :]
    return own
