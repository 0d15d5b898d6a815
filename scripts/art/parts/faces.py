"""Faces in three views, drawn at the origin about 36 by 51 units, looking left."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from scripts.art.kit import Drawing, Points, Spot, outline, oval, symmetric
from scripts.art.kit.palette import AUBURN, CHEEK, LIP, SKIN, Tone
from scripts.art.parts.eyes import ALMOND, Eyes, eye, side_eye

View = Literal["three-quarter", "front", "profile"]


@dataclass(frozen=True)
class Face:
    """The features that tell one person from another."""

    view: View = "three-quarter"
    jaw: Literal["oval", "round", "square", "pointed"] = "oval"
    nose: Literal["straight", "snub", "hooked", "broad"] = "straight"
    brow: Literal["arched", "level", "stern", "bushy"] = "level"
    mouth: Literal["calm", "smiling", "firm"] = "calm"
    eyes: Eyes = ALMOND
    iris: str = "#4A3020"
    skin: Tone = SKIN
    aged: bool = False
    freckled: bool = False
    breadth: float = 1  # of the face below the eyes
    length: float = 1


# Each jaw runs from the near temple round the chin to the far cheekbone.
TURNED_JAWS = {
    "oval": "16,11 9,23 -3,29 -10,25 -15.5,14 -17.6,5",
    "round": "18,11 12,23 -2,28.5 -11,25 -17.4,15 -18.4,6",
    "square": "17.5,10 14,22 1,29.5 -10,28.5 -15.5,18 -17.8,5",
    "pointed": "15.5,10 8,22 -4,31 -9.5,27 -14.4,15 -17.8,4",
}
FRONT_JAWS = {
    "oval": "17,9 12,22 5,28.4 0,29.4!",
    "round": "19,10 15,22 7,28 0,29!",
    "square": "17.6,10 15.6,22 7,29 0,29.6!",
    "pointed": "16.4,8 11,21 4,30 0,31!",
}
PROFILE_CHINS = {
    "oval": "-16.4,21.4 -16.6,26 -12,29 2,25 11,16",
    "round": "-16.4,21.4 -16,25.6 -11,28.6 3,27 12,17",
    "square": "-16.6,21.6 -18,27 -13,30 6,26 12,16",
    "pointed": "-16.6,21.6 -18.4,27.6 -14,30 1,24 11,15",
}
TURNED_NOSES = {
    "straight": "-6.6,-5.5 -6.8,0 -9,6.5 -9.8,9.6 -6.4,11.4",
    "snub": "-6.2,-3 -6.4,2 -8.8,6 -9.2,8.6 -6.2,10.4",
    "hooked": "-6.4,-5.5 -7.4,-1 -11,4 -12,10.4 -7,11.8",
    "broad": "-6.4,-5 -6.8,0 -10,6 -10.8,10 -6.4,12",
}
PROFILE_NOSES = {
    "straight": "-17.6,-3 -20.6,3.6 -23,8.6 -21.4,10.6 -18,11.6!",
    "snub": "-17,-2 -18.6,3 -22,7 -21,9.8 -17.8,11!",
    "hooked": "-17.6,-3.4 -22,1.6 -24.6,8.6 -22.8,11.2 -18,11.6!",
    "broad": "-17.4,-3 -20.4,3 -23.6,7.6 -22,11.2 -18,12!",
}
NOSTRIL_REACH = {"straight": 4, "snub": 3.6, "hooked": 4.4, "broad": 5.4}
# The height of a brow's inner end, middle and outer end, then its weight.
BROWS = {
    "arched": (-6.6, -9.4, -6.2, 1.4),
    "level": (-6, -8, -5.8, 1.8),
    "stern": (-4.2, -7, -7, 2.4),
    "bushy": (-5.6, -7.8, -4.6, 3.2),
}
# How far the corners of the mouth rise, and how full the lips are.
MOUTHS = {"calm": (0.7, 1.0), "smiling": (2.2, 0.95), "firm": (-0.5, 0.65)}
FRECKLES: list[Spot] = [(2, 5), (5.4, 6.6), (8.4, 4.8), (3, 8.4), (9, 8.6), (-12, 5), (-14, 7.4)]


def face(features: Face) -> Drawing:
    """A bare face on its neck."""
    art = Drawing()
    shift = -3 if features.view == "front" else 0
    neck = outline(f"{shift - 6.5},16! {shift + 12},10! {shift + 13},35! 2,39 {shift - 7.5},35!")
    art.part(neck, features.skin, 3, edge=1, hatch=None, shadow=oval(0, 22, 17, 11))
    {"three-quarter": _three_quarter, "front": _front, "profile": _profile}[features.view](
        art, features
    )
    return art


def proportioned(head: Drawing, breadth: float, length: float) -> Drawing:
    """The head made broader or longer below the eyes, so that any hat still fits it."""

    def stretch(spots: Points) -> Points:
        x, y = spots.T
        widening = np.interp(y, (-10, 12), (1, breadth))
        return np.column_stack([x * widening, y + (y - 2).clip(0, 26) * (length - 1)])

    return head.warped(stretch)


def _three_quarter(art: Drawing, features: Face) -> None:
    skin = features.skin
    shape = outline(f"0,-22 14,-18 18,-4 {TURNED_JAWS[features.jaw]} -16.8,-1 -17.5,-8 -14,-18")
    art.part(shape, skin, 2.6, edge=1.1, hatch=None)
    art.fill(oval(7, 9, 5.5, 4.2), CHEEK, 0.38)
    art.fill(oval(-13.4, 9, 2.4, 3.6), CHEEK, 0.38)
    art.fill(
        outline("-4,-5! 3,-6.4 10,-3.4! 3,-3.6 -1,0 -2.4,4 -1,10! -4.6,10.6!"), skin.shade, 0.5
    )
    _eye(art, features, inner=-7.6, outer=-14.8, pupil=-11.6)
    _eye(art, features, inner=-0.6, outer=9.4, pupil=3.4)
    _brow(art, features, -2.5, 12)
    _brow(art, features, -6.6, -16.6)
    reach = NOSTRIL_REACH[features.nose] - 5
    tip = 10.2 if features.nose == "snub" else 11.2
    art.ink(TURNED_NOSES[features.nose], width=1.15)
    art.ink(f"-6.4,{tip} -3.8,{tip - 0.8} {reach},{tip - 0.6} {reach - 0.2},{tip - 3.4}", width=1)
    _mouth(art, features, -10, -5, 2.4)
    if features.freckled:
        art.dots(FRECKLES, 0.5, AUBURN.base)
    if features.aged:
        wrinkles = ("-11,-12 -3,-13 7,-12", "1,4 5,4.8 9.5,3", "1,9 4.5,13 5.5,18", "11,0 14,1.6")
        art.ink(*wrinkles, "-14,3.4 -11.6,4.2 -9.4,3.6", width=0.6, opacity=0.75)


def _front(art: Drawing, features: Face) -> None:
    skin = features.skin
    shape = symmetric(f"0,-22! 13,-19 17.6,-6 {FRONT_JAWS[features.jaw]}")
    art.part(shape, skin, 2.6, edge=1.1, hatch=None)
    art.fill(outline("2,-5! 9,-6.4 14,-3! 8,-3.6 3.4,0 3,4 4.6,10! 1.6,8"), skin.shade, 0.5)
    reach = NOSTRIL_REACH[features.nose]
    tip = {"snub": 10, "hooked": 12.4}.get(features.nose, 11.2)
    for side in (-1, 1):
        art.fill(oval(side * 10.4, 9, 4.6, 3.8), CHEEK, 0.38)
        _eye(art, features, inner=side * 3.6, outer=side * 13, pupil=side * 8 - 0.5)
        _brow(art, features, side * 2.4, side * 15)
        wing = f"{side * (reach - 0.8)},6.6 {side * reach},9.4 {side * 2.2},9.9 0,{tip}"
        art.ink(wing, width=1)
        if features.aged:
            creases = (f"{side * 4.6},3.4 {side * 9},4.8 {side * 13},3", f"0,-12.6 {side * 9},-12")
            art.ink(*creases, width=0.6, opacity=0.75)
    art.ink("2.6,-5 1.9,0 2.6,6.6", width=0.9)
    _mouth(art, features, -6.4, 0, 6.4)


def _profile(art: Drawing, features: Face) -> None:
    skin = features.skin
    lips = "-17.8,13.6 -19,15.8! -17.2,17.6! -18.4,19.4"
    shape = outline(
        f"0,-22 -13,-19 -17,-12 -18.2,-6.4 {PROFILE_NOSES[features.nose]} {lips} "
        f"{PROFILE_CHINS[features.jaw]} 17,0 14,-17"
    )
    art.part(shape, skin, 2.6, edge=1.1, hatch=None)
    art.fill(oval(-6, 9.5, 5.6, 4.4), CHEEK, 0.38)
    art.fill(outline("-16,-5! -10,-6 -5,-3! -11,-3 -14.4,1!"), skin.shade, 0.5)
    side_eye(art, features.eyes, features.iris)
    _brow(art, features, -17, -3.6)
    art.ink("-20,9.8 -17.4,9 -15,9.4 -15,6.4", width=1)
    corner = 17.8 - MOUTHS[features.mouth][0]
    art.fill(outline(f"-18.8,15.6! -16.4,15.6 -12,{corner}! -15.6,20 -18,19.6! -17,17.6!"), LIP)
    art.ink(f"-18,17.5 -14.6,17.7 -10.8,{corner - 0.2}", width=1)
    if features.aged:
        art.ink("-14,8 -10.6,12 -9,17", "-12,4 -8,4.4 -5,2.6", "-15,-12 -6,-12.6", width=0.6)


def _eye(art: Drawing, features: Face, inner: float, outer: float, pupil: float) -> None:
    eye(art, features.eyes, features.iris, features.skin, inner=inner, outer=outer, pupil=pupil)


def _brow(art: Drawing, features: Face, inner: float, outer: float) -> None:
    start, peak, end, weight = BROWS[features.brow]
    art.ink(f"{inner},{start} {(inner + outer) / 2},{peak} {outer},{end}", width=weight)


def _mouth(art: Drawing, features: Face, left: float, middle: float, right: float) -> None:
    rise, fullness = MOUTHS[features.mouth]
    corner, bow = 17.8 - rise, 17.8 - 2.1 * fullness
    lips = (
        f"{left + 0.8},{corner}! {middle - 1.6},{bow} {middle},{bow + 0.6}! {middle + 1.8},{bow} "
        f"{right - 1},{corner}! {middle + 0.3},{17.8 + 2.9 * fullness}"
    )
    art.fill(outline(lips), LIP)
    art.ink(f"{left - 0.4},{corner - 0.3} {middle},17.9 {right + 0.4},{corner - 0.3}", width=1)
    art.ink(f"{middle - 2},23.2 {middle + 0.3},22.7 {middle + 2.8},23.2", width=0.7, opacity=0.8)
