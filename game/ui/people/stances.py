"""How someone at the table holds themselves in one frame. The names are those of their layers."""

from enum import StrEnum
from typing import NamedTuple

from game.model.characters import Mood

WATCHFUL = (Mood.CALM, Mood.PLEASED)  # the faces whose eyes can turn


class Gaze(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    DOWN_LEFT = "down-left"
    DOWN = "down"
    DOWN_RIGHT = "down-right"


class Arm(StrEnum):
    """The free one."""

    REST = "rest"
    HALFWAY = "halfway"
    PICK = "pick"
    LIFT = "lift"
    RAISE = "raise"
    SWING = "swing"
    SEND_IN = "send-in"  # across the body
    SEND_OUT = "send-out"
    RAKE = "rake"
    GATHER = "gather"
    CHEER_1 = "cheer-1"
    CHEER_2 = "cheer-2"
    DESPAIR_1 = "despair-1"
    DESPAIR_2 = "despair-2"


class OtherArm(StrEnum):
    """The one that holds the cards."""

    REST = "rest"
    HALFWAY = "halfway"
    CHEER = "cheer"
    DESPAIR = "despair"


class Stance(NamedTuple):
    """Distances are in the sheet's units, rightward and downward."""

    mood: Mood = Mood.CALM
    gaze: Gaze | None = None  # None looks at the viewer
    arm: Arm = Arm.REST
    other: OtherArm = OtherArm.REST
    lean: int = 0  # of the whole figure, toward the table
    head: tuple[int, int] = (0, 0)  # from where the lean leaves it
    is_playing: bool = False
