"""What makes one face differ from another. The origin is between the eyes."""

from dataclasses import dataclass

from scripts.art.kit.palette import Tone

# The right side of a face, from eye level to the chin.
OVAL = "47,0 45,25 34,49 16,63 0,66"
HEART = "47,0 45,22 32,46 13,61 0,64"
ROUND = "49,0 51,24 41,48 20,61 0,64"
LONG = "44,0 43,26 35,53 17,69 0,72"
SQUARE = "48,0 48,28 41,53 19,67 0,69"
HEAVY = "50,0 54,26 46,52 23,68 0,72"
CHILD = "48,0 48,19 36,40 15,53 0,55"


@dataclass(frozen=True)
class Face:
    skin: Tone
    brows: str  # their colour
    jaw: str = OVAL
    iris: str = "#6A3E20"
    eye_size: float = 1
    eye_gap: float = 21
    eye_slant: float = 0  # degrees by which the outer corners rise
    hooded: float = 0  # how far the upper lids hang
    lashes: bool = False
    brow_weight: float = 4
    brow_arch: float = 3
    nose_length: float = 23
    nose_width: float = 10
    mouth_y: float = 42
    mouth_width: float = 17
    lips: str | None = None  # a colour, for full lips
    age: float = 0  # from smooth, 0, to deeply lined, 1
    blush: float = 0.3
    freckled: bool = False
    ear_size: float = 1
    turn: float = 0  # how far the features lie to the right

    @property
    def half_width(self) -> float:
        return float(self.jaw.split(",")[0])
