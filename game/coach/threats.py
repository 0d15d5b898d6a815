"""What the next player can do with the table that a move leaves. That player is always a rival."""

from collections.abc import Callable
from dataclasses import dataclass
from math import comb

from game.engine.board import Board, next_deal, playing
from game.engine.cards import ACE, KING, SEVEN_OF_CUPS, Card, Cards, Suit
from game.engine.moves import Move, captures, value_of

_VALUES = range(ACE, KING + 1)


@dataclass(frozen=True, slots=True)
class Threat:
    unseen: int  # the unseen cards that can do it, if the next player may hold any
    chance: float  # of holding a card that can, were all hands alike; only proof makes it 0 or 1


class Threats:
    """The next player's chances. Each is None where a card that may turn wild leaves it open."""

    def __init__(self, board: Board, unseen: Cards) -> None:
        """`board` is just after a move that does not end the round, before any new deal."""
        assert board.to_move is not None
        self._board = board
        self._seat = board.to_move
        self._shown = board.face_up(self._seat)
        awaits_deal = not any(board.hand_sizes)
        held = next_deal(board).hand_size if awaits_deal else board.hand_sizes[self._seat]
        self._hidden = held - len(self._shown)
        self._unseen = unseen if self._hidden else ()
        self._may_turn_wild = awaits_deal and board.rules.declarations and SEVEN_OF_CUPS in unseen
        # What a card can take depends on its value alone, so one suit stands for all.
        self._moves = {
            card.value: [
                Move(card, take) for take in captures(board.rules, card, board.table, board.wild)
            ]
            for card in (Card(value, Suit.COINS) for value in _VALUES)
        }

    def no_value_clears(self) -> bool:
        return not self._values_that(self._clears)

    def sweep(self) -> Threat | None:
        """The chance of a sweep; also None if the table can be cleared for no point."""
        sweep = self._threat(self.sweeps)
        return sweep if sweep == self._threat(self._clears) else None

    def sweepers(self) -> Threat:
        """The cards that sweep as they stand, whatever else may clear the table."""
        return self._held(self._values_that(self.sweeps))

    def captures_open(self) -> list[Move]:
        """One for each value that the next player may hold and each set of cards that it takes."""
        return [
            m for value, moves in self._moves.items() if self._held({value}).chance for m in moves
        ]

    def holds(self, values: set[int]) -> float:
        """Return the chance that the next player holds one of these cards."""
        return self._held(values).chance

    def capture_by(self, value: int) -> Threat | None:
        return self._threat(lambda move: move.card.value == value)

    def capture_of(self, card: Card) -> Threat | None:
        return self._threat(lambda move: card in move.take)

    def any_capture(self) -> Threat | None:
        return self._threat(lambda move: True)

    def sweeps(self, move: Move) -> bool:
        return self._clears(move) and playing(self._board, self._seat, move).sweep

    def _clears(self, move: Move) -> bool:
        return len(move.take) == len(self._board.table)

    def _values_that(self, does_it: Callable[[Move], bool]) -> set[int]:
        return {value for value, moves in self._moves.items() if any(map(does_it, moves))}

    def _threat(self, does_it: Callable[[Move], bool]) -> Threat | None:
        values = self._values_that(does_it)
        if self._may_turn_wild and values and SEVEN_OF_CUPS.value not in values:
            return None
        return self._held(values)

    def _held(self, values: set[int]) -> Threat:
        count = sum(card.value in values for card in self._unseen)
        if any(value_of(card, self._board.wild) in values for card in self._shown):
            return Threat(count, 1.0)
        pool = len(self._unseen)
        return Threat(count, 1 - comb(pool - count, self._hidden) / comb(pool, self._hidden))
