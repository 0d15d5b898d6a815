"""Hands seen from the back, wrist at the origin, pointing right, thumb uppermost."""

from itertools import pairwise
from typing import NamedTuple

from scripts.art.kit import Drawing, Sheet, blend, limb, merge, outline, oval, station
from scripts.art.kit.palette import Tone, mix
from scripts.art.people.kit.colours import crease

_FOLDED = 39  # a finger that ends before this is curled, and hides its nail


class Pose(NamedTuple):
    back: str
    fingers: tuple[str, ...]  # from the index to the little one
    thumb: str


HOLDING = Pose(
    "-5,-11! 8,-13 25,-19 33,-8 33,6 27,17 11,15 -5,11!",
    (
        "26,-13,6.2 44,-18,5.5 59,-13,4.5",
        "29,-3,6 48,-6,5.5 62,0,4.5",
        "28,6,5.8 45,5,5.2 57,11,4.3",
        "25,13,5 38,15,4.6 47,20,3.8",
    ),
    "8,-6,8 19,-22,6.6 34,-29,5",
)
RESTING = Pose(
    "-5,-11! 10,-14 27,-15 35,-6 33,5 25,13 10,13 -5,11!",
    (
        "28,-10,5.6 47,-9,5 62,-1,4.2",
        "29,-3,5.6 47,0,5.1 60,9,4.3",
        "26,3,5.4 41,8,4.9 51,16,4.1",
        "20,8,5 31,14,4.4 38,19,3.7",
    ),
    "8,-6,7 24,-15,5.6 40,-18,4.4",
)
CLASPING = Pose(
    "-5,-11! 8,-14 22,-19 30,-8 30,8 24,18 10,15 -5,11!",
    (
        "23,-13,6 37,-15,5.4 48,-12,4.6",
        "26,-4,6 40,-4.5,5.4 51,-2,4.6",
        "25,5,5.6 38,5.5,5.2 48,7.5,4.4",
        "22,13,5 33,14.5,4.6 41,16,3.9",
    ),
    "7,-6,8 17,-20,6.4 31,-25,4.8",
)
FIST = Pose(
    "-5,-11! 8,-15 23,-19 32,-8 32,8 25,18 10,16 -5,11!",
    (
        "24,-13,6 34,-14,6 41,-11,5.2",
        "26,-4,6 36,-4.5,6 43,-2.5,5.2",
        "25,5,5.8 35,5,5.6 41,6.5,5",
        "23,13,5 31,14,5 37,14.5,4.4",
    ),
    "7,-7,8 18,-20,6.6 32,-23,5.2",
)
OPEN = Pose(
    "-5,-11! 8,-14 26,-18 35,-8 35,7 28,17 11,15 -5,11!",
    (
        "27,-12,5.8 45,-18,5.2 60,-22,4.3",
        "30,-3,5.8 49,-5,5.3 66,-6,4.4",
        "29,5,5.6 47,8,5.1 62,11,4.2",
        "25,12,5 38,19,4.5 49,25,3.7",
    ),
    "8,-7,8 18,-22,6.2 29,-34,4.7",
)
FLAT = Pose(
    "-5,-11! 8,-14 26,-17 35,-8 35,7 28,16 11,14 -5,11!",
    (
        "27,-11,5.8 46,-12,5.2 61,-11,4.3",
        "30,-3,5.8 49,-3,5.3 66,-2.5,4.4",
        "29,5,5.6 47,5.5,5.1 62,6,4.2",
        "25,12,5 40,13.5,4.5 52,14,3.7",
    ),
    "8,-7,8 20,-19,6.2 35,-24,4.7",
)
CLENCHED = Pose(
    "-5,-11! 7,-16 24,-20 33,-9 33,9 26,19 9,17 -5,11!",
    (
        "22,-13,6.4 30,-14,6.4 36,-13.5,6",
        "23,-4,6.4 32,-4.5,6.4 39,-4,6",
        "23,5,6.2 31,5,6.2 38,5.5,5.8",
        "21,13,5.6 28,14,5.6 34,14.5,5.2",
    ),
    "7,-8,8 16,-19,7 27,-21,5.6",
)
POINTING = CLENCHED._replace(fingers=("24,-13,6.2 46,-15,5.3 66,-16,4.4", *CLENCHED.fingers[1:]))
VICTORY = CLENCHED._replace(
    fingers=("24,-12,6 44,-18,5.2 62,-24,4.4", "26,-3,6 48,-1,5.3 67,2,4.4", *CLENCHED.fingers[2:])
)
THUMB_UP = CLENCHED._replace(thumb="10,-8,9 17,-27,7 16,-45,5.8")


def thumb(skin: Tone, pose: Pose) -> Drawing:
    """Apart from the rest, so that what the hand holds can come between."""
    art = Drawing()
    art.part(limb(pose.thumb), skin, 2.4, hatch=None, edge=1.3)
    return art


def fingers(skin: Tone, pose: Pose, nails: str | None = None, *, palm: bool = False) -> Drawing:
    art, line = Drawing(), crease(skin)
    digits = merge(*(limb(finger) for finger in pose.fingers))
    whole = merge(blend(outline(pose.back), limb(pose.fingers[0]), radius=4), digits)
    art.part(whole, skin, 2.4, hatch=None, edge=1.3)
    gaps = (Sheet(*pair).thread(0.5, 0.2, 1) for pair in pairwise(pose.fingers))
    art.ink(*gaps, width=1.6, colour=line, inside=whole)
    for finger in pose.fingers:
        x, y, turn = station(finger, 0.97)
        if not palm and x > _FOLDED:
            art.fill(oval(x, y, 2.3, 3, turn), nails or mix(skin.base, "#FFEDE4", 0.5))
        x, y, _ = station(finger, 0.52)
        art.ink(f"{x},{y - 2.4} {x + 0.9},{y} {x},{y + 2.4}", width=0.9, colour=line, opacity=0.5)
    if palm:
        art.ink("22,-13 13,-5 4,-3", "26,-7 22,3 23,12", width=1.2, colour=line, opacity=0.7)
    return art
