"""What each kind of warm-up asks for, judged from the hand and the table alone."""

from dataclasses import dataclass
from functools import cached_property

from game.engine.cards import PACK, SEVEN_OF_COINS, Card, Cards, without
from game.engine.moves import Move, clears_for_a_sweep, legal_moves, total_of, wanted_totals
from game.engine.rules import Rules
from game.engine.scoring import PRIME_VALUES, best_of_each_suit
from game.model.warm_ups import WarmUpKind


def won_by(move: Move) -> Cards:
    return (move.card, *move.take) if move.take else ()


def primiera_terms(move: Move) -> list[int]:
    """What the best card of each suit is worth, among those that the move wins."""
    return [PRIME_VALUES[card.value] for card in best_of_each_suit(won_by(move))]


@dataclass(frozen=True)
class Exercise:
    kind: WarmUpKind
    rules: Rules
    hand: Cards
    table: Cards

    @cached_property
    def moves(self) -> list[Move]:
        return legal_moves(self.rules, self.hand, self.table)

    @cached_property
    def answers(self) -> list[Move]:
        """The moves that do what is asked. An exercise is only put if there is just one."""
        return list(filter(self._is_right, self.moves))

    @property
    def answer(self) -> Move:
        return self.answers[0]

    @property
    def other_captures(self) -> list[Move]:
        return [move for move in self.moves if move.take and move not in self.answers]

    def left_by(self, move: Move) -> Cards:
        return without(self.table, move.take) if move.take else (*self.table, move.card)

    def sweepers_after(self, move: Move) -> list[Card]:
        """The cards of the whole pack, seen or not, whose value would take all that is left."""
        total = total_of(self.left_by(move))
        values = [value for value in PRIME_VALUES if total in wanted_totals(self.rules, value)]
        return [card for card in PACK if card.value in values]

    def _is_right(self, move: Move) -> bool:
        match self.kind:
            case WarmUpKind.PAIR:
                return len(move.take) == 1
            case WarmUpKind.SUM:
                return len(move.take) > 1
            case WarmUpKind.FIFTEEN:
                return bool(move.take)
            case WarmUpKind.SWEEP:
                return clears_for_a_sweep(self.rules, move, self.table)
            case WarmUpKind.NO_SWEEP:
                return not self.sweepers_after(move)
            case WarmUpKind.SEVEN:
                return SEVEN_OF_COINS in won_by(move)
            case WarmUpKind.PRIMIERA:
                return sum(primiera_terms(move)) == self._best_primiera

    @cached_property
    def _best_primiera(self) -> int:
        return max(sum(primiera_terms(move)) for move in self.moves)
