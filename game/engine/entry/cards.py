"""The cards that were entered, and the hands that they reveal."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.cards import Card, Cards
from game.engine.match import Record
from game.engine.moves import Move
from game.engine.seating import Seat, turn_plan


class Hand(NamedTuple):
    """The cards that one seat is given in one deal."""

    deal: int
    seat: Seat


class Held(NamedTuple):
    """A card that someone remembers in a hand."""

    hand: Hand
    card: Card


@dataclass(frozen=True, slots=True)
class Entry:
    """No card is twice among `table` and `plays`. A play's capture is only what it took last."""

    table: Cards = ()  # as dealt
    plays: tuple[Move, ...] = ()
    held: tuple[Held, ...] = ()

    @property
    def shown(self) -> Cards:
        """The opening table, then each card played."""
        return (*self.table, *(each.card for each in self.plays))


def turns_of(record: Record) -> list[Hand]:
    """The hand from which each card of the round is played."""
    return [Hand(*each) for each in turn_plan(record.rules, record.seating, record.first_dealer)]


def hands_of(record: Record, entry: Entry) -> dict[Hand, Cards]:
    """What was played from each hand, then as much of what is remembered as it has room for."""
    turns, placed = turns_of(record), set(entry.shown)
    hands: dict[Hand, Cards] = dict.fromkeys(turns, ())
    for hand, move in zip(turns, entry.plays, strict=False):
        hands[hand] += (move.card,)
    for hand, card in entry.held:
        if card not in placed and len(hands.get(hand, ())) < turns.count(hand):
            hands[hand] += (card,)
            placed.add(card)
    return hands
