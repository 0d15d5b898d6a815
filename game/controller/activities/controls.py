"""What an activity lets the player do, beside playing a card."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.controller.phrases import Phrase

Act = Callable[[], object]


class Command(Enum):
    """The table gives each its place, its symbol and its key."""

    MENU = auto()
    BACK = auto()
    LEAVE = auto()
    RULES = auto()
    SAVE = auto()
    UNDO = auto()
    REDO = auto()
    MEMORY = auto()
    HINT = auto()
    WHY = auto()  # in the place of the hint
    SHOW_WHY = auto()
    ANSWER = auto()
    BOARD = auto()
    AGAIN = auto()
    EARLIER = auto()
    LATER = auto()
    HANDS = auto()
    PREVIOUS = auto()
    PLAY_ON = auto()
    PAUSE = auto()
    NEXT = auto()
    GO_ON = auto()


@dataclass(frozen=True, slots=True)
class Control:
    command: Command
    label: Phrase
    act: Act | None  # None while it cannot be used


@dataclass(frozen=True, slots=True)
class Answer:
    """A button of a dialog. With no `act` it only closes the dialog."""

    label: str  # a catalogue message
    act: Act | None = None
