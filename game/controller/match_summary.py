"""Works out a finished match's summary."""

from game.ai.players import LEVELS
from game.controller.levels import known_level
from game.engine.cards import PACK, SEVEN, Card, Cards, Suit, without
from game.engine.match import Match, Record
from game.engine.scoring import Category
from game.engine.seating import Seat, Side, deal_plan
from game.engine.state import opening_table
from game.model.saved import SavedMatch
from game.model.summary import MatchSummary, Outcome, Share

SEVENS = frozenset(card for card in PACK if card.value == SEVEN)
COINS = frozenset(card for card in PACK if card.suit is Suit.COINS)


def only_person(saved: SavedMatch) -> Seat | None:
    return saved.people[0] if len(saved.people) == 1 else None


def outcome_for(side: Side, match: Match) -> Outcome:
    if side not in match.winners:
        return Outcome.LOST
    return Outcome.WON if len(match.winners) == 1 else Outcome.DRAWN


def outcome_at_the_table(saved: SavedMatch) -> Outcome:
    """Where several people play, or none, any side's win is one to celebrate."""
    person, match = only_person(saved), saved.match
    if len(match.winners) > 1:
        return Outcome.DRAWN
    if person is None:
        return Outcome.WON
    return outcome_for(match.record.seating.side_of(person), match)


def summarise(saved: SavedMatch) -> MatchSummary | None:
    """None unless one person played the match to its end against the computer."""
    person, match, record = only_person(saved), saved.match, saved.match.record
    if person is None or not match.is_over:
        return None
    side = record.seating.side_of(person)
    levels = [
        known_level(player.level)
        for seat, player in enumerate(saved.players)
        if record.seating.side_of(seat) != side
    ]
    sweeps = [
        line.points
        for each in match.results
        for line in each.lines
        if line.category is Category.SWEEPS
    ]
    sweeps_for = sum(each[side] for each in sweeps)
    return MatchSummary(
        finished=saved.updated,
        rules=record.rules.id,
        level=max(levels, key=LEVELS.index),
        aided=saved.aided,
        outcome=outcome_for(side, match),
        rounds=len(record.rounds),
        sweeps_for=sweeps_for,
        sweeps_against=sum(map(sum, sweeps)) - sweeps_for,
        deal_code=record.deal_code,
        sevens=share_dealt(record, person, SEVENS),
        coins=share_dealt(record, person, COINS),
    )


def share_dealt(record: Record, person: Seat, kind: frozenset[Card]) -> Share:
    """Throwing in looks only at the table, so given the table the rest is a plain shuffle."""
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
