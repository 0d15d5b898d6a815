"""A position that the player has set up, played to the end of its round and never saved."""

from collections.abc import Callable

from game.controller.activities.aided import AidedTurns
from game.controller.activities.controls import Answer, Control
from game.controller.activities.signals import ShowCount
from game.controller.phrases import Phrase, phrase
from game.controller.play.session import Session
from game.controller.position.known import KnownPosition
from game.engine.cards import Cards
from game.engine.view import View
from game.model.saved import SavedMatch
from game.model.settings import Settings
from game.problem import N_


class PlayOut(AidedTurns):
    def __init__(
        self, saved: SavedMatch, known: KnownPosition, settings: Callable[[], Settings]
    ) -> None:
        """`saved` starts from one guess at what is not `known`."""
        super().__init__(Session(saved, None), settings)
        self._is_whole, self._knows_the_piles = known.is_whole, known.knows_the_piles
        gone = saved.match.state.board.gone
        self._made_up = tuple(card for card in known.may_have_gone if card in gone)

    def heading(self) -> Phrase:
        if self._is_whole:
            return phrase(N_("Your position · practice, not saved"))
        return phrase(N_("One guess at your position · not saved"))

    def goal(self) -> Phrase | None:
        if self._is_whole or self.session.match.record.move_count:
            return None
        return phrase(N_("This plays out one guess at what you did not enter."))

    def guesswork(self, view: View) -> Cards | None:
        return None if self._knows_the_piles else self._made_up

    def controls(self) -> list[Control]:
        return [*super().controls(), *self._aids.more(), *self._aids.controls()]

    def round_over(self) -> None:
        self.signal(ShowCount(Answer(N_("Back to the position"), self.leave), counted=self.counted))
