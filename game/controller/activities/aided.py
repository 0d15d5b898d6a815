"""Turns in which the coach's aids are at hand."""

from collections.abc import Callable, Sequence

from game.controller.activities.activity import Tick
from game.controller.activities.aids import Aids
from game.controller.activities.controls import Act
from game.controller.activities.turns import Turns
from game.controller.phrases import Phrase
from game.controller.play.session import Session
from game.controller.play.showing import Marks
from game.controller.talk.reactions import CharacterReactions
from game.controller.tour.progress import Star
from game.engine.moves import Move
from game.model.settings import Settings


class AidedTurns(Turns):
    def __init__(
        self,
        session: Session,
        settings: Callable[[], Settings],
        characters: CharacterReactions | None = None,
        stars_to_lose: Sequence[Star] = (),
    ) -> None:
        """`stars_to_lose` are those that only unaided play can earn here."""
        super().__init__(session, settings, characters)
        self._aids = Aids(self, stars_to_lose)

    def guidance(self) -> Phrase | None:
        return self._aids.advice if self.turn else None

    def marks(self) -> Marks | None:
        return self._aids.marks if self.turn else None

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._aids.is_hinting

    def advance(self, tick: Tick) -> None:
        was_holding = self._aids.holds_a_move
        self._aids.poll()
        if not was_holding:
            super().advance(tick)
        if self.turn:
            self._aids.offer_warnings()

    def begin_turn(self) -> None:
        self._aids.forget_turn()
        super().begin_turn()

    def choose(self, move: Move) -> None:
        self._aids.play_unless_warned(move)

    def use_aid(self, show: Act) -> None:
        def mark_and_show() -> None:
            self.session.mark_aided()
            show()

        self._aids.use(mark_and_show)
