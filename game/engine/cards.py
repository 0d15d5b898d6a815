"""The forty cards and their notation."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

ACE, SEVEN, KNAVE, KNIGHT, KING = 1, 7, 8, 9, 10
SUIT_LETTERS = "DCSB"


class Suit(IntEnum):
    COINS = 0
    CUPS = 1
    SWORDS = 2
    BATONS = 3


class Card(NamedTuple):
    """Cards sort by value, then by suit."""

    value: int
    suit: Suit

    def __repr__(self) -> str:
        return f"{self.value}{SUIT_LETTERS[self.suit]}"


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(value, suit) for suit in Suit for value in range(ACE, KING + 1))
SEVEN_OF_COINS = Card(SEVEN, Suit.COINS)
KING_OF_COINS = Card(KING, Suit.COINS)
SEVEN_OF_CUPS = Card(SEVEN, Suit.CUPS)

_BY_NAME = {str(card): card for card in PACK}


class InvalidCard(ValueError):
    """Text that names no card."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def parse_card(text: str) -> Card:
    """Read `7D` or `10b`; `str(card)` is the inverse."""
    # str.upper() would also turn some non-ASCII letters into S.
    card = _BY_NAME.get(text.strip().upper()) if text.isascii() else None
    if card is None:
        raise InvalidCard(text)
    return card


def parse_cards(text: str | Iterable[str]) -> Cards:
    """Read `"7D 3C"` or `["7D", "3C"]`."""
    return tuple(parse_card(name) for name in (text.split() if isinstance(text, str) else text))


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    removed = set(gone)
    return tuple(card for card in cards if card not in removed)
