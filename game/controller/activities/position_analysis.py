"""The analysis board on a position set up from memory, which shows no guess as a fact."""

from collections.abc import Callable
from dataclasses import replace

from game.coach.averaging import advise_over
from game.controller.activities.analysis import Analysis
from game.controller.activities.signals import Perform, ShowMemory, Signal
from game.controller.phrases import Phrase, phrase
from game.controller.play.showing import Study, study_of
from game.controller.play.sight import Sight, Unentered
from game.controller.position.guessing import guesses
from game.controller.position.known import OWN_SEAT, KnownPosition
from game.engine.board import Board
from game.engine.cards import Cards, without
from game.engine.view import View
from game.model.saved import SavedMatch
from game.problem import N_

_GUESSES = 160


class PositionAnalysis(Analysis):
    """`saved` starts from one guess, in which a “what if?” goes on."""

    def __init__(self, saved: SavedMatch, known: KnownPosition) -> None:
        super().__init__(saved, OWN_SEAT)
        self._known = known
        self._unentered = known.unentered
        self._first_board = saved.match.state.board
        taken = sum(saved.match.state.board.piles, ())
        self._may_have_gone = known.may_have_gone
        self._made_up = tuple(card for card in taken if card in self._may_have_gone)
        self._of_no_known_side = without(taken, sum(known.taken.values(), ()))

    def caveat(self) -> Phrase | None:
        if self.view.seat != OWN_SEAT:
            return phrase(N_("This hand is only a guess."))
        if self._known.is_whole:
            return None
        if self.variation.place:
            return phrase(N_("From here on, the cards are only one guess among many."))
        return phrase(N_("Averaged over many guesses at what you did not enter."))

    def heading(self) -> Phrase:
        return super().heading() if self.variation.place else phrase(N_("Your position"))

    def unentered(self) -> Unentered:
        return self._unentered

    def guesswork(self, view: View) -> Cards | None:
        if self._known.knows_the_piles:
            return None
        return tuple(card for card in view.unseen() if card in self._may_have_gone)

    def sight(self) -> Sight:
        return self._as_entered(super().sight())

    def start(self, listener: Callable[[Signal], object]) -> None:
        super().start(lambda signal: listener(self._without_guesses(signal)))

    def weigh(self, view: View) -> Study:
        if self._known.is_whole:
            return study_of(view)
        states = guesses(self._known, _GUESSES) if view.board == self._first_board else []
        # A wild seven or an opening ace may allow other moves in other guesses.
        moves = set(view.legal_moves())
        views = [e.view(OWN_SEAT, view.scores) for e in states if set(e.legal_moves()) == moves]
        options = advise_over(views or [view], self._sure(view), self._may_have_gone)
        # Nothing is read from cards that were only guessed.
        return Study(replace(view, board=self._as_entered(Sight(view.board, ())).board), options)

    def _sure(self, view: View) -> View:
        """The cards that are only guessed to have gone are put back into the stock."""
        board = _without(view.board, self._made_up)
        is_last_card = not board.stock_size and sum(board.hand_sizes) == 1
        stock = board.stock_size + len(self._made_up) * (not is_last_card)
        declared = tuple(e for e in board.declarations if set(e.cards).isdisjoint(self._made_up))
        return replace(view, board=replace(board, stock_size=stock, declarations=declared))

    def _as_entered(self, sight: Sight) -> Sight:
        return replace(sight, board=_without(sight.board, self._of_no_known_side))

    def _without_guesses(self, signal: Signal) -> Signal:
        if isinstance(signal, Perform):
            updates = [replace(each, sight=self._as_entered(each.sight)) for each in signal.updates]
            return replace(signal, updates=updates)
        return ShowMemory(self._sure(signal.view)) if isinstance(signal, ShowMemory) else signal


def _without(board: Board, cards: Cards) -> Board:
    piles = tuple(without(pile, cards) for pile in board.piles)
    return replace(board, piles=piles, sweeps=tuple(without(each, cards) for each in board.sweeps))
