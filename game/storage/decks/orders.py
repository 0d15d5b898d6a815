"""The ways in which cards may follow one another, where only their places tell their ranks."""

from enum import Enum
from typing import NamedTuple

from game.engine.cards import ACE, Suit


class Ace(Enum):
    """Where the Ace comes among the ranks."""

    FIRST = "first"  # Ace, 2 … King
    LAST = "last"  # 2 … King, Ace
    HIGH = "high"  # Ace, King … 2


class CardOrder(NamedTuple):
    by_rank: bool = False  # all four cards of a rank come together, not all those of a suit
    ace: Ace = Ace.FIRST

    @property
    def name(self) -> str:
        return next(name for name, order in ORDERS.items() if order == self)

    def ranks(self, length: int) -> list[int]:
        """Return the ranks of a suit of this many cards, in this order."""
        others = list(range(ACE + 1, length + 1))
        if self.ace is Ace.LAST:
            return [*others, ACE]
        return [ACE, *(reversed(others) if self.ace is Ace.HIGH else others)]

    def card_at(self, place: int, length: int) -> tuple[Suit, int]:
        """The suit and rank at this place in the whole pack, counted from 0."""
        suit, nth = divmod(place, len(Suit))[::-1] if self.by_rank else divmod(place, length)
        return Suit(suit), self.ranks(length)[nth]


USUAL = CardOrder()
ORDERS = {
    "suits": USUAL,
    "ace-last": CardOrder(ace=Ace.LAST),
    "downwards": CardOrder(ace=Ace.HIGH),
    "ranks": CardOrder(by_rank=True),
    "ranks-ace-last": CardOrder(by_rank=True, ace=Ace.LAST),
    "ranks-downwards": CardOrder(by_rank=True, ace=Ace.HIGH),
}
SUIT_BY_SUIT = [order for order in ORDERS.values() if not order.by_rank]
