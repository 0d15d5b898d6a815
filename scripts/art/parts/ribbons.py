"""Ribbons that twist as they wind, and the knots that tie them."""

from itertools import pairwise

import numpy as np

from scripts.art.kit import Curve, Drawing, outline, oval, polar, section, trace
from scripts.art.kit.palette import GOLD, RED, Tone


def ribbon(
    art: Drawing,
    curve: Curve,
    width: float,
    tone: Tone = RED,
    nib: float = 0,
    *,
    forked: bool = False,
) -> None:
    """A ribbon written with a broad nib held at angle `nib`: it turns over where the line thins."""
    points = section(trace(curve, steps=16), count=90)[:, :2]
    reach = np.array(polar(width / 2, nib))
    heading = np.gradient(points, axis=0)
    side = np.sign(heading[:, 0] * reach[1] - heading[:, 1] * reach[0])
    turns = [0, *(np.flatnonzero(np.diff(side)) + 1), len(points) - 1]
    runs = [(start, end) for start, end in pairwise(turns) if end - start > 1]
    # The underside goes down first, so that each fold lies over it.
    for start, end in sorted(runs, key=lambda run: bool(side[run[0]] == side[0])):
        run = points[start : end + 1]
        notch = run[-5:-4] if forked and end == len(points) - 1 else run[-1:]
        shape = outline(np.vstack([run + reach, notch, (run - reach)[::-1]]))
        face_up = side[start] == side[0]
        art.part(shape, tone if face_up else tone.darker(), 1.6, edge=1.05)
        if face_up:
            art.ink(section(run, 0.04, 0.9), width=width * 0.11, colour=GOLD.base, inside=shape)


def bow(tone: Tone = RED) -> Drawing:
    """A bow with two trailing ends, its knot at the origin."""
    half = Drawing()
    ribbon(half, "0,2 13,12 19,30 28,42 40,52", 10, tone, 52, forked=True)
    half.part(outline("0,0! 12,-15 29,-19 34,-7 24,4 10,4"), tone, 2.6)
    half.fill(outline("4,-1! 16,-9 27,-11 24,-4 14,-1"), tone.shade, edge=0.7)
    art = Drawing()
    art.place_pair(half)
    art.part(oval(0, 0, 6, 7.5), tone, 2)
    return art
