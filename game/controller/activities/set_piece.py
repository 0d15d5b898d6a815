"""A set piece of the tour, played until its goal is reached or lost. It is never saved."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from game.controller.activities.activity import Tick
from game.controller.activities.controls import Answer, Command, Control
from game.controller.activities.signals import Say, ShowCount
from game.controller.activities.turns import Turns
from game.controller.phrases import Phrase, phrase
from game.controller.play.session import Session
from game.engine.cards import SEVEN_OF_COINS, Suit
from game.engine.moves import Move
from game.model.saved import Player, SavedMatch
from game.model.set_pieces import Aim, SetPiece
from game.model.settings import Settings
from game.problem import N_

_LOOKING_SECONDS = 0.8  # at the deciding move, before the verdict covers it


def seated_at(piece: SetPiece, traveller: Player) -> SavedMatch:
    """Return the piece's match, with a fixed seed so that the same play gets the same reply."""
    players = (traveller, *(Player(level=piece.level, face=face) for face in piece.characters))
    now = datetime.now(UTC)
    return SavedMatch("0" * 32, piece.start(), players, now, now, 0, (0,) * piece.seating.sides)


def saying(message: str) -> Phrase:
    """Return a set piece's message as a phrase, which may name the coins and their seven."""
    return phrase(message, coins=Suit.COINS, seven=SEVEN_OF_COINS)


class SetPiecePlay(Turns):
    def __init__(
        self,
        piece: SetPiece,
        traveller: Player,
        settings: Callable[[], Settings],
        keep_win: Callable[[], object],
        judged: Callable[[bool], object],
    ) -> None:
        """`keep_win` is called at the winning card, and `judged` once the table has shown it."""
        super().__init__(Session(seated_at(piece, traveller), None), settings)
        self.piece = piece
        self.shows_clue = False
        self._keep_win = keep_win
        self._judged = judged
        self._looked = 0.0

    @property
    def verdict(self) -> bool | None:
        return self.piece.verdict(self.session.match.state.board)

    def heading(self) -> Phrase:
        return saying(self.piece.title)

    def controls(self) -> list[Control]:
        again = self.try_again if self.session.match.record.move_count else None
        return [
            *super().controls(),
            Control(Command.HINT, phrase(N_("A clue")), self._give_clue),
            Control(Command.UNDO, phrase(N_("Try again")), again),
        ]

    def advance(self, tick: Tick) -> None:
        if self.verdict is None:
            super().advance(tick)
        elif not tick.is_showing:
            self._looked += tick.seconds
            if self._looked >= _LOOKING_SECONDS:
                self.round_over()

    def play(self, move: Move) -> None:
        super().play(move)
        if self.verdict:
            self._keep_win()

    def round_over(self) -> None:
        judge = partial(self._judged, bool(self.verdict))
        if self.piece.aim is Aim.WIN:
            self.signal(ShowCount(Answer(N_("Next"), judge)))
        else:
            judge()

    def try_again(self) -> None:
        self.session = Session(seated_at(self.piece, self.saved.players[0]), None)
        self._looked = 0.0
        self.jump()

    def _give_clue(self) -> None:
        self.shows_clue = True
        self.signal(Say(saying(self.piece.clue)))
