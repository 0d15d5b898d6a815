"""The fixed players that strength is measured against. They must never change."""

from game.engine.board import playing
from game.engine.cards import SEVEN_OF_COINS, Card, Suit
from game.engine.moves import Move
from game.engine.view import View

SWEEP_WORTH = 100
_VALUE_WORTH = {7: 28, 6: 10, 1: 5}


def card_worth(card: Card) -> int:
    coin = 16 if card.suit is Suit.COINS else 0
    return 8 + coin + _VALUE_WORTH.get(card.value, 0) + (100 if card == SEVEN_OF_COINS else 0)


def greedy_move(view: View) -> Move:
    """The capture worth most, or else the card worth least; ties go to the lower card."""

    def cost(move: Move) -> int:
        if not move.take:
            return card_worth(move.card)
        sweep = playing(view.board, view.seat or 0, move).sweep
        return -sum(map(card_worth, (move.card, *move.take))) - SWEEP_WORTH * sweep

    return min(view.legal_moves(), key=lambda move: (cost(move), move.card, move.take))
