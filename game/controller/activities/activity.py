"""What every kind of play tells the table, and is told by it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from game.controller.activities.controls import Act, Command, Control
from game.controller.activities.signals import BeginTurn, EndTurn, Jump, Leave, Signal
from game.controller.background import Work
from game.controller.phrases import Phrase, phrase
from game.controller.play.showing import Marks
from game.controller.play.sight import Sight, Unentered
from game.engine.cards import Cards
from game.engine.moves import IllegalMove, Move
from game.engine.seating import Seat
from game.engine.view import View
from game.model.saved import SavedMatch
from game.problem import N_


@dataclass(frozen=True, slots=True)
class Tick:
    """Time has passed at the table."""

    seconds: float
    is_showing: bool = False  # cards are still moving
    is_speaking: bool = False


class Activity(ABC):
    has_comment = False  # whether its remarks go on the slip, and so must be brief

    def __init__(self) -> None:
        self.signal: Callable[[Signal], object] = lambda signal: None
        self.turn: View | None = None  # what the person who is choosing a move may see
        self.work = Work()

    # What the table shows.

    @property
    @abstractmethod
    def saved(self) -> SavedMatch:
        """The match that is played, or that the position comes from."""

    @property
    @abstractmethod
    def own_seat(self) -> Seat | None:
        """The seat at the near edge. With none, whoever is to play has their hand there."""

    @property
    @abstractmethod
    def totals(self) -> tuple[int, ...]: ...

    @abstractmethod
    def sight(self) -> Sight: ...

    @abstractmethod
    def heading(self) -> Phrase: ...

    def controls(self) -> list[Control]:
        return [Control(Command.BACK, phrase(N_("Back")), self.back)]

    def comment(self) -> Phrase | None:
        """The sentence to show on the slip, if any."""
        return None

    def guidance(self) -> Phrase | None:
        """Replaces the usual line that says what to do next."""
        return None

    def marks(self) -> Marks | None:
        """What the coach points at, in the position on the table."""
        return None

    def goal(self) -> Phrase | None:
        """What the play is for. On a person's turn it stands with the usual line."""
        return None

    def unentered(self) -> Unentered:
        """What the table must not tell, since its board has only guessed it."""
        return Unentered.NOTHING

    def guesswork(self, view: View) -> Cards | None:
        """Where the piles are partly guessed, the cards that card memory cannot vouch for."""
        return None

    @property
    def waiting_for(self) -> Seat | None:
        """The seat to name while it is not the turn of whoever is looking."""
        return None

    @property
    def is_busy(self) -> bool:
        """Whether it goes on without input."""
        return self.work.is_running

    # What the table reports.

    def start(self, listener: Callable[[Signal], object]) -> None:
        self.signal = listener
        self.begin()

    def begin(self) -> None:  # noqa: B027
        """Start play. Called once the table is ready."""

    def advance(self, tick: Tick) -> None:
        self.work.poll()

    def choose(self, move: Move) -> None:  # noqa: B027
        """Take the legal move that the person has chosen."""

    def refused(self, error: IllegalMove) -> None:  # noqa: B027
        """The person has tried a move that the rules do not allow, and been told why."""

    def use_aid(self, show: Act) -> None:
        """Run an action that counts as help."""
        show()

    def hurry(self) -> None:  # noqa: B027
        """Skip the present wait, at the person's request."""

    def back(self) -> None:
        self.leave()

    def close(self) -> None:
        self.work.cancel()

    # What every activity may do.

    def leave(self) -> None:
        self.signal(Leave())

    def open_turn(self, turn: BeginTurn) -> None:
        self.turn = turn.view
        self.signal(turn)

    def end_turn(self) -> None:
        if self.turn:
            self.turn = None
            self.signal(EndTurn())

    def jump(self) -> None:
        self.turn = None
        self.signal(Jump())
