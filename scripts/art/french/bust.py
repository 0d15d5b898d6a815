"""The body that all twelve courts are dressed on: head, shoulders and waist."""

from scripts.art.kit import Drawing, Shape, outline, symmetric
from scripts.art.kit.palette import Tone

EYE_LEVEL = 104
HEAD_SCALE = 1.45
# A lady's face is drawn smaller and her crown lower, so her head is set larger.
LADY_EYE_LEVEL = 100
LADY_HEAD_SCALE = 1.58

# At the join a figure is equally wide on both sides, so that its outline runs into its twin's.
KING_HALF_WIDTH = 92
JACK_HALF_WIDTH = 64
QUEEN_HALF_WIDTH = 50
# A figure leans about this point, which leaves its width at the join as it was.
WAIST = (0, 250)


def _shoulders(slope: str, half_width: float) -> Shape:
    return symmetric(f"{slope} {half_width},232 {half_width},250! {half_width},280! 0,280!")


KING_SHOULDERS = _shoulders("0,142! 30,142 70,156 88,186", KING_HALF_WIDTH)
DOUBLET = _shoulders("0,152! 22,150! 62,165! 67,200", JACK_HALF_WIDTH)
QUEEN_SHOULDERS = _shoulders("0,170! 44,168 58,178 56,204", QUEEN_HALF_WIDTH)


def set_head(art: Drawing, head: Drawing, *, looks_right: bool = False, turn: float = 0) -> None:
    """Put a head, or anything else drawn in a head's own units, on the shoulders."""
    art.place(head, 0, EYE_LEVEL, HEAD_SCALE, turn, flip=looks_right)


def set_lady_head(
    art: Drawing, head: Drawing, *, looks_right: bool = False, turn: float = 0
) -> None:
    art.place(head, 0, LADY_EYE_LEVEL, LADY_HEAD_SCALE, turn, flip=looks_right)


def bare_throat(art: Drawing, skin: Tone) -> None:
    """A lady's neck and shoulders, to go under her bodice."""
    shape = symmetric("0,120! 12.5,120! 12,146 20,159 52,170! 52,215! 0,215!")
    under_chin = outline("-16,120! 16,120! 16,138! 2,149 -16,148!")
    art.part(shape, skin, 2.6, edge=1.15, hatch=None, shadow=under_chin)
    art.ink("-22,168 -12,168 -5,171", "22,168 12,168 5,171", width=0.8, colour=skin.shade)
