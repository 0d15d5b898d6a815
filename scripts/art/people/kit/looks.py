"""What each mood does to a face, whoever wears it."""

from dataclasses import dataclass, replace
from typing import Literal

Lids = Literal["open", "smiling", "lowered", "shut", "creased", "squeezed"]
Brow = tuple[float, float, float]  # how far its inner end, middle and outer end rise


@dataclass(frozen=True)
class Look:
    """Pairs are the viewer's left, then right."""

    lids: tuple[Lids, Lids] = ("open", "open")
    gaze: tuple[float, float] = (0, 0)
    brows: tuple[Brow, Brow] = ((2, 1.5, -0.5), (2.5, 3, 1))
    smile: float = 7.2  # how far the corners of the mouth rise
    skew: float = 1.2  # how much more the right one does
    stretch: float = 1.08
    aside: float = 0
    gape: float = 0
    nod: float = 0
    tilt: float = 0

    @property
    def jaw_drop(self) -> float:
        return self.gape * 0.3


CALM = Look()
THINKING = Look(
    lids=("lowered", "lowered"),
    gaze=(0, 6),
    brows=((-1.5, -3, -3), (3.5, 3, -1)),
    smile=1.8,
    skew=2,
    stretch=0.62,
    aside=5,
    nod=6,
    tilt=-4,
)
PLEASED = Look(
    lids=("smiling", "smiling"),
    brows=((6, 4.5, 1), (6.5, 5, 2)),
    smile=8,
    skew=0.8,
    stretch=1.14,
    gape=11,
    nod=-1,
    tilt=4,
)
LAUGHING = Look(
    lids=("creased", "creased"),
    brows=((7, 4, -1), (7, 4, -1)),
    smile=8,
    skew=0,
    stretch=1.22,
    gape=21,
    nod=-5,
    tilt=-7,
)
# Two ways to be stung: "ouch" and "why me?". Both eyes wince, as one would be a partner's wink.
WINCING = Look(
    lids=("squeezed", "squeezed"),
    brows=((7, -2, -6), (8, -1, -5)),
    smile=-0.5,
    skew=-4,
    stretch=0.95,
    aside=-1,
    gape=6,
    nod=3,
    tilt=7,
)
SIGHING = Look(
    gaze=(2.4, -2.2),
    brows=((8, 0, -4), (10, 2, -2)),
    smile=-2.4,
    skew=2.8,
    stretch=0.8,
    aside=-3,
    nod=-1,
    tilt=7,
)

GAZES = {
    "left": (-5, 0.4),
    "right": (5, 0.4),
    "down-left": (-4.2, 2.8),
    "down": (0, 3.4),
    "down-right": (4.2, 2.8),
}


def moods(calm: Look, stung: Look) -> dict[str, Look]:
    return {
        "calm": calm,
        "thinking": THINKING,
        "pleased": PLEASED,
        "stung": stung,
        "laughing": LAUGHING,
        "blinking": replace(calm, lids=("shut", "shut")),
    }
