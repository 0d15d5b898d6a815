"""Takes a session through its turns: a person's, a computer's, a hand-over, the round's end."""

from abc import abstractmethod
from collections.abc import Callable

from game.controller.activities.activity import Activity, Tick
from game.controller.activities.signals import BeginTurn, HandOver, Perform, React
from game.controller.play.session import Session
from game.controller.play.sight import Reaction, Sight, Update
from game.controller.talk.reactions import CharacterReactions
from game.engine.moves import Move
from game.engine.seating import Seat
from game.model.saved import SavedMatch
from game.model.settings import SPEEDS, Settings

THINKING_PAUSE = 0.08  # seconds at normal speed, in which the hand goes to the cards
LAST_CARD_PAUSE = 0.45
_FASTEST_PAUSE = 2.0


class Turns(Activity):
    """Any activity in which a round is played on to its end."""

    always_helps = False

    def __init__(
        self,
        session: Session,
        settings: Callable[[], Settings],
        characters: CharacterReactions | None = None,
    ) -> None:
        super().__init__()
        self.session = session
        self.settings = settings
        self.characters = characters or CharacterReactions(session.saved, settings)
        self._waited = 0.0
        self._is_hurried = False

    @abstractmethod
    def round_over(self) -> None:
        """Called whenever the table is at rest with no card left to play."""

    @property
    def saved(self) -> SavedMatch:
        return self.session.saved

    @property
    def own_seat(self) -> Seat | None:
        people = self.session.people
        return people[0] if len(people) == 1 else None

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
        self.perform(self.session.opening())

    def hurry(self) -> None:
        self._is_hurried = bool(self.session.people)

    def choose(self, move: Move) -> None:
        self.play(move)

    def advance(self, tick: Tick) -> None:
        session = self.session
        # The computer thinks while the last move is still being shown.
        move = self.computer_move() if session.awaits_computer else self.forced_move()
        if self.turn or tick.is_showing:
            return
        if move or session.awaits_computer:
            pause = THINKING_PAUSE if session.awaits_computer else LAST_CARD_PAUSE
            self._waited += tick.seconds * min(_FASTEST_PAUSE, SPEEDS[self.settings().speed])
            is_told = self._waited >= pause and not tick.is_speaking
            if move and (self._is_hurried or is_told):
                self.play(move)
            return
        self._is_hurried = False
        if session.to_move is None:
            self.round_over()
        elif session.awaits_hand_over and not session.has_secrets:
            self._take_over()
        elif session.awaits_hand_over:
            self.signal(HandOver(session.to_move, self._take_over))
        else:
            self.begin_turn()

    def forced_move(self) -> Move | None:
        """A person's last card, if there is one way to play it and they want it played for them."""
        if self.always_helps or not self.settings().play_last_card:
            return None
        view = self.session.match.view(self.session.to_move)
        moves = view.legal_moves() if len(view.hand) == 1 else []
        return moves[0] if len(moves) == 1 else None

    def computer_move(self) -> Move | None:
        return self.session.computer_move()

    def begin_turn(self) -> None:
        self.open_turn(BeginTurn(self.session.view(), self.always_helps))

    def play(self, move: Move) -> None:
        self.end_turn()
        self._waited = 0.0
        self.perform(self.session.play(move), is_hurried=self._is_hurried)

    def perform(self, updates: list[Update], *, is_hurried: bool = False) -> None:
        self.signal(Perform(self.characters.watch(updates, self.session.match), is_hurried))

    def react(self, reaction: Reaction | None) -> None:
        if reaction:
            self.signal(React(reaction))

    def counted(self) -> None:
        self.react(self.characters.hear_count(self.session.match))

    def _take_over(self) -> None:
        self.session.hand_over()
        self.jump()
