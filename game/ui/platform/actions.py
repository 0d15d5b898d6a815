"""What the player means, whatever device said it."""

from dataclasses import dataclass
from enum import Enum, auto


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    ACCEPT = auto()
    PICK = auto()
    BACK = auto()
    MENU = auto()
    HELP = auto()
    RULES = auto()
    HINT = auto()
    MEMORY = auto()
    UNDO = auto()
    REDO = auto()
    SAVE_AS = auto()
    OPEN = auto()
    FULL_SCREEN = auto()
    MUTE = auto()
    SPEECH = auto()
    READ_HAND = auto()
    READ_TABLE = auto()
    READ_SCORE = auto()


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
REPEAT_DELAY, REPEAT_GAP = 400, 60  # milliseconds, for whatever is held


class Touch(Enum):
    MOVE = auto()
    PRESS = auto()
    RELEASE = auto()
    WHEEL = auto()
    CANCEL = auto()  # whatever is held is let go, and does nothing


@dataclass(frozen=True, slots=True)
class Pointer:
    """The mouse or a finger, in pixels. SDL reports a finger as the mouse."""

    touch: Touch
    position: tuple[int, int]
    wheel: float = 0
    is_finger: bool = False
