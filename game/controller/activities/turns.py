"""Takes a session through its turns: a person's, a computer's, a hand-over, the round's end."""

from abc import abstractmethod
from collections.abc import Callable

from game.controller.activities.activity import Activity, Tick
from game.controller.activities.signals import BeginTurn, HandOver, Perform, SkipAhead
from game.controller.session import Session
from game.controller.sight import Sight
from game.engine.moves import Move
from game.engine.seating import Seat
from game.model.saved import SavedMatch
from game.model.settings import SPEEDS, Settings

THINKING_PAUSE = 0.22  # seconds at normal speed, so that one move reads apart from the next
_FASTEST_PAUSE = 2.0


class Turns(Activity):
    """Any activity in which a round is played on to its end."""

    always_helps = False

    def __init__(self, session: Session, settings: Callable[[], Settings]) -> None:
        super().__init__()
        self.session = session
        self.settings = settings
        people, to_move = session.people, session.to_move
        self._anchor = (to_move or 0) if to_move in people else next(iter(people), 0)
        self._waited = 0.0
        self._is_hurried = False

    @abstractmethod
    def round_over(self) -> None:
        """Called whenever the table is at rest with no card left to play."""

    @property
    def saved(self) -> SavedMatch:
        return self.session.saved

    @property
    def anchor(self) -> Seat:
        return self._anchor

    @property
    def totals(self) -> tuple[int, ...]:
        return self.session.match.totals_before_round

    def sight(self) -> Sight:
        return self.session.sight()

    @property
    def waiting_for(self) -> Seat | None:
        seat = self.session.to_move
        return None if seat == self.session.viewer else seat

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self.turn is None

    def begin(self) -> None:
        self.signal(Perform(self.session.opening()))

    def hurry(self) -> None:
        self._is_hurried = bool(self.session.people)

    def choose(self, move: Move) -> None:
        self.play(move)

    def advance(self, tick: Tick) -> None:
        session = self.session
        if self._is_hurried:
            self.signal(SkipAhead())
        # The computer thinks while the last move is still being shown.
        move = self.computer_move() if session.awaits_computer else None
        if self.turn or (tick.is_showing and not self._is_hurried):
            return
        if session.to_move is None:
            self._is_hurried = False
            self.round_over()
        elif session.awaits_hand_over:
            self._is_hurried = False
            self.signal(HandOver(session.to_move, self._take_over))
        elif not session.awaits_computer:
            self.begin_turn()
        else:
            self._waited += tick.seconds * min(_FASTEST_PAUSE, SPEEDS[self.settings().speed])
            is_told = self._waited >= THINKING_PAUSE and not tick.is_speaking
            if move and (self._is_hurried or is_told):
                self.play(move)

    def computer_move(self) -> Move | None:
        return self.session.computer_move()

    def begin_turn(self) -> None:
        was_hurried, self._is_hurried = self._is_hurried, False
        self.open_turn(BeginTurn(self.session.view(), self.always_helps, was_hurried=was_hurried))

    def play(self, move: Move) -> None:
        self.end_turn()
        self._waited = 0.0
        self.signal(Perform(self.session.play(move)))

    def _take_over(self) -> None:
        self.session.hand_over()
        self._anchor = self.session.viewer or 0
        self.jump()
