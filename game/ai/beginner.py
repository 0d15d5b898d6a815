"""A player new to the game, who errs as people do.

It overlooks sums, likes a big handful better than the right cards, and gives no thought to what
it leaves. It never overlooks what anyone would see: a pair, a sweep or the seven of coins.
"""

from random import Random

from game.engine.cards import SEVEN, SEVEN_OF_COINS, Card, Suit
from game.engine.moves import Move
from game.engine.view import View

# The chance of noticing a capture of two cards; each further card multiplies it in again.
_NOTICES_A_SUM = 0.4
_FANCY = 2.5  # in cards: how far a whim sways its choice
_SWEEP_THRILL = 4.0


def beginner_move(view: View, moves: list[Move], chance: Random) -> Move:
    sign = -1 if view.board.rules.lowest_wins else 1

    def appeal(move: Move) -> float:
        whim = chance.uniform(0, _FANCY)
        if not move.take:
            return whim - sign * _shine(move.card)
        haul = sum(1 + _shine(card) for card in (move.card, *move.take))
        return whim + sign * (2 + haul + _SWEEP_THRILL * _clears_table(view, move))

    noticed = [move for move in moves if chance.random() < _chance_to_notice(view, move)]
    return max(noticed or moves, key=appeal)


def _shine(card: Card) -> float:
    if card == SEVEN_OF_COINS:
        return 6.0
    return 0.3 * (card.suit is Suit.COINS) + 0.3 * (card.value == SEVEN)


def _clears_table(view: View, move: Move) -> bool:
    return len(move.take) == len(view.board.table)


def _chance_to_notice(view: View, move: Move) -> float:
    if SEVEN_OF_COINS in move.take or _clears_table(view, move):
        return 1.0
    return _NOTICES_A_SUM ** max(0, len(move.take) - 1)
