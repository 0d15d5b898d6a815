"""What an activity asks the table to show. Tests listen to the same signals."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.controller.activities.controls import Act, Answer, Control
from game.controller.new_game.setup import Setup
from game.controller.phrases import Phrase
from game.controller.play.session import Session
from game.controller.play.showing import Showing
from game.controller.play.sight import Reaction, Update
from game.engine.moves import Move
from game.engine.scoring import Category
from game.engine.seating import Seat
from game.engine.view import View
from game.model.lessons import Topic
from game.model.puzzles import Puzzle
from game.model.saved import SavedMatch
from game.model.summary import Outcome
from game.problem import N_


@dataclass(frozen=True, slots=True)
class Perform:
    """Move the cards through these events."""

    updates: list[Update]
    is_hurried: bool = False


@dataclass(frozen=True, slots=True)
class Jump:
    """Show the activity's position as it now is, without motion."""


@dataclass(frozen=True, slots=True)
class SkipAhead:
    """End whatever is moving."""


@dataclass(frozen=True, slots=True)
class BeginTurn:
    view: View
    always_helps: bool = False  # show captures and ask no confirmation, whatever the settings
    is_announced: bool = True
    never_helps: bool = False  # show no capture, since finding one is the task


@dataclass(frozen=True, slots=True)
class EndTurn:
    """Stop taking input for a move: the person has chosen."""


@dataclass(frozen=True, slots=True)
class Suggest:
    move: Move
    takes_focus: bool = True  # so that Enter plays it


@dataclass(frozen=True, slots=True)
class Refuse:
    reason: Phrase


@dataclass(frozen=True, slots=True)
class Say:
    """Speak these words without showing them."""

    words: Phrase
    interrupts: bool = True


@dataclass(frozen=True, slots=True)
class React:
    """Show a reaction that belongs to no event."""

    reaction: Reaction


OnTheFelt = React | Perform | Jump | SkipAhead | BeginTurn | EndTurn | Suggest | Refuse | Say


@dataclass(frozen=True, slots=True)
class Ask:
    """Ask a question. The first answer is the default, and it can be closed with none."""

    title: str  # a catalogue message
    text: Phrase | None
    answers: tuple[Answer, ...]
    about: Showing | None = None  # explained on the table, which the question leaves uncovered


def why(showing: Showing, way_out: str = N_("Back")) -> Ask:
    return Ask(N_("Why?"), None, (Answer(way_out),), showing)


@dataclass(frozen=True, slots=True)
class HandOver:
    seat: Seat
    take_over: Act


@dataclass(frozen=True, slots=True)
class Explain:
    topic: Topic
    go_on: Act


@dataclass(frozen=True, slots=True)
class ShowCount:
    """Show the score sheet of the round that has just ended."""

    go_on: Answer
    others: tuple[Answer, ...] = ()  # the last is also the way out
    counted: Act = lambda: None  # called once the totals are on show
    only: tuple[Category, ...] = ()  # the lines to show, if not all


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome  # for the people at the table
    rematch: Act
    is_counted: bool = True


@dataclass(frozen=True, slots=True)
class Pause:
    """The menu of a match. What cannot be done just now is None."""

    session: Session
    start_again: Act | None
    give_up: Act | None
    turn_hands: Act | None  # opens the people's hands to all, or hides them again
    undo_and_redo: list[Control]  # empty where they are not allowed


@dataclass(frozen=True, slots=True)
class ShowMemory:
    view: View


@dataclass(frozen=True, slots=True)
class ShowRules:
    """Show the rules of the match at the table."""


@dataclass(frozen=True, slots=True)
class ShowReview:
    """Open the review of the match at the table."""


@dataclass(frozen=True, slots=True)
class AskForTitle:
    session: Session


@dataclass(frozen=True, slots=True)
class Export:
    """Write the match at the table to a file."""


@dataclass(frozen=True, slots=True)
class SetUp:
    """Open New game with these choices."""

    setup: Setup


@dataclass(frozen=True, slots=True)
class PlayMatch:
    """Play this one instead, and return to the same place."""

    saved: SavedMatch


@dataclass(frozen=True, slots=True)
class Solve:
    """Put these puzzles instead, and return to the same place."""

    puzzles: Sequence[Puzzle]


@dataclass(frozen=True, slots=True)
class Leave:
    """Return to wherever the activity's starter said."""


OverTheTable = (
    Ask
    | HandOver
    | Explain
    | ShowCount
    | Result
    | Pause
    | ShowMemory
    | ShowRules
    | ShowReview
    | AskForTitle
    | Export
    | SetUp
    | PlayMatch
    | Solve
    | Leave
)
Signal = OnTheFelt | OverTheTable
