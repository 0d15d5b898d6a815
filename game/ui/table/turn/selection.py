"""A move being put together, by narrowing the view's legal moves until one is left."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.moves import IllegalMove, Move, Refusal, total_of, value_of, wanted_totals
from game.engine.view import View

# More picks might have put these right, so they do not count as a wrong try.
_WRONG_TOTALS = (Refusal.NOT_ITS_VALUE, Refusal.NOT_FIFTEEN, Refusal.NEITHER_VALUE_NOR_FIFTEEN)
LETTERS = ("A", "B", "C", "D")


def has_letters(moves: Sequence[Move]) -> bool:
    """Whether there are several captures, and few enough to tell apart."""
    return 2 <= len(moves) <= len(LETTERS)


class FitsNoCapture(Exception):
    """A table card that no capture of the chosen card includes, with those already picked."""

    def __init__(self, refusal: IllegalMove) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class Selection:
    """Each step returns the move once it is settled, or raises the reason why it is refused."""

    def __init__(self, view: View, *, helps: bool = True, confirms: bool = False) -> None:
        self.view = view
        self.helps = helps
        self.card: Card | None = None
        self.picked: frozenset[Card] = frozenset()
        self.confirms = confirms
        self._legal = view.legal_moves()

    def moves_of(self, card: Card) -> list[Move]:
        return [move for move in self._legal if move.card == card]

    @property
    def candidates(self) -> list[Move]:
        moves = self.moves_of(self.card) if self.card else []
        return [move for move in moves if self.picked.issubset(move.take)]

    @property
    def pickable(self) -> list[Card]:
        """The table cards that can be picked or put back, in table order."""
        table = self.view.board.table
        if not self.helps:
            return list(table)
        fitting = {card for move in self.candidates for card in move.take}
        return [card for card in table if card in fitting]

    @property
    def ready(self) -> Move | None:
        """The legal move that the picked cards make as they stand."""
        return next((move for move in self.candidates if len(move.take) == len(self.picked)), None)

    @property
    def awaits_confirmation(self) -> bool:
        return self.ready is not None and (self.helps or not self.view.board.table)

    @property
    def lettered(self) -> list[Move]:
        """The captures that are on offer by letter."""
        is_open = self.helps and not self.picked
        return self.candidates if is_open and has_letters(self.candidates) else []

    def choose(self, card: Card) -> Move | None:
        self.cancel()
        moves = self.moves_of(card)
        if not moves:
            self.view.check(Move(card))
        self.card = card
        return self._settle() if self.helps or not self.view.board.table else None

    def pick(self, card: Card) -> Move | None:
        """Pick a table card, or put it back."""
        if self.card is None:
            return None
        if card in self.picked:
            self.picked -= {card}
            return None
        if card not in self.pickable:
            self._refuse(Move(self.card, (*self.picked, card)))
        self.picked |= {card}
        if not self.helps and not self.candidates and self._is_too_much(self.card):
            return self.submit()
        return self._settle() if self.helps or self.ready else None

    def pick_whole(self, move: Move) -> Move | None:
        """Pick all the cards of one of the candidates."""
        self.picked = frozenset(move.take)
        return None if self.confirms else move

    def submit(self) -> Move | None:
        """Play the cards as they stand."""
        if self.card is None:
            return None
        move = Move(self.card, tuple(self.picked))
        self.view.check(move)
        return move

    def cancel(self) -> None:
        self.card, self.picked = None, frozenset()

    def _settle(self) -> Move | None:
        candidates = self.candidates
        return self.pick_whole(candidates[0]) if len(candidates) == 1 else None

    def _is_too_much(self, played: Card) -> bool:
        """Once the picks reach the highest total that could do, refusing gives nothing away."""
        board = self.view.board
        wanted = wanted_totals(board.rules, value_of(played, board.wild))
        return total_of(tuple(self.picked), board.wild) >= max(wanted)

    def _refuse(self, misfit: Move) -> None:
        try:
            self.view.check(misfit)
        except IllegalMove as refusal:
            if refusal.reason in _WRONG_TOTALS:
                raise FitsNoCapture(refusal) from None
            raise
