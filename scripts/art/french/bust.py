"""The body that all twelve courts are dressed on: head, shoulders and the arm that holds."""

import math

from scripts.art.kit import Drawing, Shape, Spot, blend, limb, outline, symmetric
from scripts.art.kit.palette import GOLD, SKIN, Tone
from scripts.art.parts.cloth import ruff, trim
from scripts.art.parts.hands import fist

EYE_LEVEL = 104
HEAD_SCALE = 1.45
# A lady's face is drawn smaller and her crown lower, so her head is set larger.
LADY_EYE_LEVEL = 100
LADY_HEAD_SCALE = 1.58

# At the join a figure is equally wide on both sides, so that its outline runs into its twin's.
KING_HALF_WIDTH = 118
JACK_HALF_WIDTH = 108
QUEEN_HALF_WIDTH = 94


def _shoulders(slope: str, half_width: float) -> Shape:
    return symmetric(f"{slope} {half_width},232 {half_width},250! {half_width},280! 0,280!")


KING_SHOULDERS = _shoulders("0,142! 30,142 74,156 104,186", KING_HALF_WIDTH)
JACK_SHOULDERS = _shoulders("0,160! 50,168 84,186 101,208", JACK_HALF_WIDTH)
QUEEN_SHOULDERS = _shoulders("0,170! 44,168 70,179 87,202", QUEEN_HALF_WIDTH)
DOUBLET = symmetric("0,152! 22,150! 60,165! 62,205 54,280! 0,280!")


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


def hold(
    art: Drawing,
    thing: Drawing,
    grip: Spot,
    sleeve: Tone,
    *,
    tilt: float = 0,
    cuff: Tone = GOLD,
    skin: Tone = SKIN,
) -> None:
    """A man's forearm, and his fist round a thing whose origin is where it is held."""
    x, y = grip
    art.place(thing, x, y, turn=tilt, contour=0.5)
    art.place(fist(skin), x, y, 1.4, tilt - 14, flip=True, contour=0.2)
    _forearm(art, (-93, 266), (x - 14, y + 12), 10, sleeve, cuff)


def hold_lightly(
    art: Drawing, thing: Drawing, grip: Spot, sleeve: Tone, *, tilt: float = 0, skin: Tone = SKIN
) -> None:
    """A lady's forearm, raised across her bodice, and her fingers on a stem."""
    x, y = grip
    wrist = (x + 20, y + 21)
    art.place(thing, x, y, turn=tilt, contour=0.5)
    art.place(_slender_hand(skin), x, y, 1.4, contour=0.2)
    _forearm(art, (x + 50, 274), wrist, 9, sleeve, GOLD)
    ruff(art, _across(wrist, (x + 50, 274), -2, 12), 5, 4.6)


def _forearm(
    art: Drawing, elbow: Spot, wrist: Spot, radius: float, sleeve: Tone, cuff: Tone
) -> None:
    heading = math.degrees(math.atan2(wrist[0] - elbow[0], elbow[1] - wrist[1]))
    length = math.dist(elbow, wrist)
    arm = Drawing()
    arm.part(
        symmetric(
            f"0,0! {radius},0! {radius + 3},{length / 2} {radius + 3},{length + 9}! 0,{length + 9}!"
        ),
        sleeve,
        5,
    )
    arm.ink(f"{-radius},17 -2,22 7,21", f"{-radius - 1},28 -3,33 6,33", width=1)
    trim(arm, f"{-radius - 1.5},4 0,5 {radius + 1.5},4", 9, cuff, sleeve.shade)
    art.place(arm, *wrist, turn=heading, contour=0.3)


def _across(wrist: Spot, elbow: Spot, down: float, reach: float) -> str:
    """A line across the forearm, `down` from the wrist."""
    length = math.dist(elbow, wrist)
    dx, dy = (elbow[0] - wrist[0]) / length, (elbow[1] - wrist[1]) / length
    x, y = wrist[0] + dx * down, wrist[1] + dy * down
    return f"{x - dy * reach},{y + dx * reach} {x + dy * reach},{y - dx * reach}"


def _slender_hand(skin: Tone) -> Drawing:
    art = Drawing()
    art.part(limb("9,0,3 8,-7,2.3 3.6,-12,1.7"), skin, 0.9, edge=0.8)
    fingers = (
        "5,-3,2.4 -2,-8,2.1 -8,-7.4,1.6",
        "3,0,2.4 -4,-3.6,2.1 -10.4,-2,1.6",
        "3,4,2.3 -4,0.8,2 -9.6,3,1.5",
        "4,8,2.2 -2.6,5.6,1.8 -7.4,9,1.3",
    )
    back = outline("1,-5 8,-4 13,4 19,14! 11,19! 6,12 0,7")
    art.part(blend(back, *(limb(finger) for finger in fingers), radius=0.3), skin, 1.2, edge=0.9)
    art.ink("2,-3 -3,-5.8 -8,-5.2", "1,1 -4,-1.4 -9,0.3", "1,5 -3,3.2 -7,4.4", width=0.65)
    return art
