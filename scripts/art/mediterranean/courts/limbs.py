"""Sleeves, legs and footwear, fitted to the joints that each figure gives."""

import math
from typing import NamedTuple

import numpy as np

from scripts.art.kit import (
    Drawing,
    Shape,
    Spot,
    band,
    beside,
    blend,
    limb,
    moved,
    outline,
    section,
    station,
    trace,
    turned,
)
from scripts.art.kit.palette import BROWN, GOLD, RED, Tone
from scripts.art.parts.cloth import trim


class Leg(NamedTuple):
    hip: Spot
    knee: Spot
    ankle: Spot
    toes: int  # -1 when they point left, 1 when they point right


def sleeve(art: Drawing, skeleton: str, tone: Tone, cuff: Tone = GOLD) -> None:
    """An arm from shoulder to wrist, creased at the elbow, ending in a cuff."""
    shape = art.part(limb(skeleton), tone, 4, cast=3)
    for share in (0.42, 0.52, 0.62):
        _crease(art, skeleton, share, shape)
    wrist = trace(skeleton)[-1]
    heading = wrist[:2] - section(skeleton, 0.9)[0, :2]
    heading /= np.hypot(*heading)
    reach = heading[::-1] * [1, -1] * (wrist[2] + 1.6)
    middle = wrist[:2] + heading * wrist[2] * 0.55
    studs = RED.shade if cuff is GOLD else GOLD.base
    trim(art, np.array([middle - reach, middle + reach]), 7, cuff, studs)


def _crease(art: Drawing, skeleton: str, share: float, shape: Shape) -> None:
    x, y, turn = station(skeleton, share)
    crease = Drawing()
    crease.ink("-11,1 -4,-1.4 4,-0.4", width=0.9)
    placed = Drawing()
    placed.place(crease, x, y, turn=turn)
    art.place(placed.cropped(shape))


def hose(art: Drawing, leg: Leg, tone: Tone, stripe: Tone | None = None) -> Shape:
    """A leg in tights, with the calf swelling away from the toes."""
    shape = art.part(_leg_shape(leg), tone, 4.6, hatch=80, cast=3)
    if stripe:
        spine = " ".join(f"{x},{y}" for x, y in (leg.hip, leg.knee, leg.ankle))
        stripes = (beside(spine, distance) for distance in (-7.5, 0, 7.5))
        art.ink(*stripes, width=3.6, colour=stripe.base, inside=shape.buffer(-0.6))
    x, y = leg.knee
    art.ink(f"{x - leg.toes},{y - 7} {x - leg.toes * 2},{y} {x + leg.toes * 4},{y + 6}", width=0.9)
    return shape


def _on_shin(leg: Leg, share: float, back: float = 0) -> Spot:
    (knee_x, knee_y), (ankle_x, ankle_y) = leg.knee, leg.ankle
    x, y = knee_x + (ankle_x - knee_x) * share, knee_y + (ankle_y - knee_y) * share
    return x - leg.toes * back, y


def _leg_shape(leg: Leg) -> Shape:
    thigh = ((leg.hip[0] + leg.knee[0]) / 2 + leg.toes, (leg.hip[1] + leg.knee[1]) / 2)
    spots = [leg.hip, thigh, leg.knee, _on_shin(leg, 0.14, 0.6), _on_shin(leg, 0.38, 2.6)]
    spots += [_on_shin(leg, 0.78, 1), leg.ankle]
    radii = (17, 15, 10, 9.6, 11.6, 6.6, 5.4)
    return limb(" ".join(f"{x},{y},{radius}" for (x, y), radius in zip(spots, radii, strict=True)))


def garter(art: Drawing, leg: Leg, tone: Tone) -> None:
    """A band below the knee, knotted on the outside."""
    x, y = _on_shin(leg, 0.16, 0.6)
    knot = x + leg.toes * 10
    for spread in (2, 7):
        tail = limb(f"{knot},{y},1.2 {knot + leg.toes * spread},{y + 13 - spread},2.6")
        art.part(tail, tone, 0, edge=0.8)
    art.part(band(f"{x - 10.6},{y - 1} {x},{y + 1} {x + 10.6},{y - 1}", 4.6), tone, 1.2, edge=0.9)


def shoe(art: Drawing, leg: Leg, tone: Tone = BROWN, tilt: float = 0) -> None:
    """A pointed shoe with a rosette; `tilt` drops the toe."""
    foot = Drawing()
    upper = "-6.4,0! 0,3.6 6,-1! 8,9 6.6,18! -3,17.4 -14,19.6 -28,19! -23,14 -13,9"
    foot.part(outline(upper), tone, 2.8)
    foot.ink("7,15.6 -4,15.6 -24,18", width=0.8)
    foot.dots([(-8, 6)], 2.8, GOLD.base, edge=0.7)
    art.place(foot, *leg.ankle, turn=tilt * leg.toes, flip=leg.toes > 0)


def boot(art: Drawing, leg: Leg, tone: Tone, cuff: Tone, tilt: float = 0) -> None:
    """A soft boot with its top turned down below the knee."""
    x, y = _on_shin(leg, 0.24, 2)
    foot = Drawing()
    sole = outline("-6,-4! 6.4,-4! 7.6,8 8,20! 0,20! -1,17.6! -13,20 -27,19.4! -23,13.6 -11,8")
    foot.part(sole, tone, 0)
    placed = Drawing()
    placed.place(foot, *leg.ankle, turn=tilt * leg.toes, flip=leg.toes > 0)
    below = outline(f"0,{y}! 300,{y}! 300,500! 0,500!")
    art.part(
        blend(_leg_shape(leg).buffer(1).intersection(below), placed.silhouette()), tone, 4, hatch=80
    )
    ankle_x, ankle_y = leg.ankle
    folds = (
        f"{ankle_x - 6},{ankle_y + dy} {ankle_x},{ankle_y + dy + 2} {ankle_x + 5},{ankle_y + dy}"
        for dy in (-6, -1)
    )
    art.ink(*folds, width=0.8)
    top = outline("-12.6,-8! 0,-5 12.6,-8! 15,7! 0,13! -15,7!")
    slant = math.degrees(math.atan2(leg.knee[0] - ankle_x, ankle_y - leg.knee[1]))
    art.part(moved(turned(top, slant), x, y), cuff, 2.4, cast=3)
