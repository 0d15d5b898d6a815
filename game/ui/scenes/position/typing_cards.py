"""Naming a card from the keyboard: its number, then its suit's letter."""

from collections.abc import Callable
from unicodedata import normalize

import pygame
from pygame.event import Event

from game.engine.cards import KING, PACK, SEVEN, SUIT_LETTERS, Card, Suit
from game.i18n.language import _
from game.ui.cards.deck import Deck
from game.ui.platform.devices import COMMAND_KEYS, number_key

_CANCELLING = (pygame.K_BACKSPACE, pygame.K_ESCAPE)


def suit_letters(deck: Deck) -> dict[Suit, str]:
    """The initial of each suit's name, or where two share it, the letter that files use."""
    initials = [normalize("NFD", deck.names.suit(suit))[0].upper() for suit in Suit]
    return {
        suit: initial if initials.count(initial) == 1 else SUIT_LETTERS[suit]
        for suit, initial in zip(Suit, initials, strict=True)
    }


def how_to_type(deck: Deck) -> str:
    how = _("You can also type a card: its number, then the letter of its row, as in {example}.")
    return how.format(example=f"{SEVEN}{suit_letters(deck)[Suit.COINS]}")


class CardKeys:
    def __init__(self, pick: Callable[[Card], object]) -> None:
        self.digits = ""  # typed so far
        self._pick = pick

    def press(self, event: Event, deck: Deck) -> bool:
        """Says whether the key was for it. A letter is only after a number."""
        if getattr(event, "mod", 0) & COMMAND_KEYS:
            return False
        if (number := number_key(event)) is not None:
            digit = str((number + 1) % 10)
            self.digits = self.digits + digit if _value(self.digits + digit, deck) else digit
            return True
        if not self.digits or event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            return False
        value, self.digits = _value(self.digits, deck), ""
        suits = {ord(letter.lower()): suit for suit, letter in suit_letters(deck).items()}
        if value and event.key in suits:
            self._pick(Card(value, suits[event.key]))
        return pygame.K_a <= event.key <= pygame.K_z or event.key in _CANCELLING


def _value(digits: str, deck: Deck) -> int | None:
    """By the number printed on the card, or else by its value. 0 is the King."""
    values = {"0": KING} | {str(card.value): card.value for card in PACK}
    return (values | {deck.index(card): card.value for card in PACK}).get(digits)
