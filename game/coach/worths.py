"""Roughly what a card is worth, in points. It only decides which true thing is told."""

from game.coach.card_points import prize_of
from game.coach.move_facts import MoveFacts
from game.engine.cards import SEVEN, Card, Suit
from game.engine.rules import Prime
from game.engine.scoring import Category, scoring_cards

POINT = 1.0
SEVEN_WORTH = 0.3
COIN = 0.14
SIX = 0.06
CARD = 0.06
_IN_A_SET = 0.5


def is_prize(position: MoveFacts, card: Card) -> bool:
    """Whether the card scores for itself, or as one of a short run."""
    return card in scoring_cards(position.rules) or prize_of(position, card) is not None


def worth_of(position: MoveFacts, card: Card) -> float:
    """Return a card's rough worth. A coin or a seven adds nothing once its point is decided."""
    rules = position.rules
    worth = POINT * scoring_cards(rules).get(card, 0) or _IN_A_SET * is_prize(position, card)
    if card.suit is Suit.COINS and position.is_open(Category.COINS):
        worth += COIN
    if position.is_open(Category(rules.prime)):
        worth += SEVEN_WORTH * (card.value == SEVEN)
        worth += SIX * (card.value == SEVEN - 1 and rules.prime is not Prime.SEVENS)
    if rules.sevens_point and position.is_open(Category.SEVENS):
        worth += SEVEN_WORTH * (card.value == SEVEN)
    return worth
