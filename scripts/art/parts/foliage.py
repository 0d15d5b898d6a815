"""Leaves, feathers and flowers, grown along a curve or round a point."""

import math

import numpy as np
from shapely import LineString

from scripts.art.kit import (
    Curve,
    Drawing,
    Shape,
    around,
    blend,
    cord,
    disc,
    limb,
    merge,
    moved,
    outline,
    pen,
    scaled,
    section,
    station,
    trace,
    turned,
)
from scripts.art.kit.palette import GOLD, GREEN, INK, Tone


def blade(spine: Curve, half_width: float) -> Shape:
    """A shape pointed at both ends and widest a little before the middle."""
    points = section(spine, count=16)[:, :2]
    swell = np.sin(np.linspace(0, 1, 16) ** 0.85 * math.pi).clip(0.03)
    return limb(np.column_stack([points, swell * half_width]))


def leaf(art: Drawing, spine: Curve, half_width: float, tone: Tone = GREEN) -> None:
    """A plain leaf with a midrib, like laurel."""
    art.part(blade(spine, half_width), tone, min(2.6, half_width * 0.45), edge=0.95)
    art.ink(section(spine, 0, 0.85), width=0.8)


def lobed_leaf(
    art: Drawing, spine: Curve, half_width: float, tone: Tone = GREEN, lobes: int = 4
) -> None:
    """An oak or acanthus leaf, broadest toward its tip."""
    length = LineString(trace(spine)[:, :2]).length
    last = max(0.4, 1 - half_width * 2.3 / length)
    pieces = [blade(spine, half_width * 0.42), blade(section(spine, last), half_width * 0.42)]
    veins = []
    for grown in np.linspace(0, 1, lobes):
        reach = half_width * (0.5 + 0.5 * math.sin(math.pi * 0.72 * grown))
        x, y, turn = station(spine, 0.08 + (last - 0.08) * grown)
        for side in (-1, 1):
            rib = f"0,0,1 {side * reach * 0.48},{-reach * 0.6},{reach * 0.42} "
            rib += f"{side * reach},{-reach * 1.4},.6"
            pieces.append(moved(turned(limb(rib), turn), x, y))
            veins.append(moved(turned(pen(section(rib, 0, 0.75, 5), 0.8), turn), x, y))
    art.part(blend(*pieces, radius=0.6), tone, 2, edge=1)
    art.fill(merge(*veins), INK, 0.7)
    art.ink(section(spine, 0, 0.95), width=1.25)


def plume(art: Drawing, spine: Curve, half_width: float, tone: Tone) -> None:
    """An ostrich feather, fullest where it curls over."""
    x, y, _ = station(spine, 0.93)
    barbs, partings = [blade(spine, half_width * 0.6), disc(x, y, half_width * 0.56)], []
    for share in np.linspace(0.1, 0.8, 8):
        reach = half_width * math.sin(math.pi * (0.08 + 0.74 * share)) ** 0.8
        x, y, turn = station(spine, share)
        for side in (-1, 1):
            barb = f"0,0,1 {side * reach * 0.5},{-reach * 0.4},{reach * 0.4} "
            barb += f"{side * reach * 0.7},{-reach * 0.9},{reach * 0.32}"
            barbs.append(moved(turned(limb(barb), turn), x, y))
            parting = f"0,2 {side * reach * 0.66},{-reach * 0.16} {side * reach},{-reach * 0.7}"
            partings.append(moved(turned(pen(parting, 0.8), turn), x, y))
    feather = art.part(blend(*barbs, radius=1), tone, 2.6, edge=1)
    art.fill(merge(*partings).intersection(feather), INK, 0.7)
    art.ink(section(spine, 0, 0.94), width=1.2, inside=feather)


def sprig(
    art: Drawing, stem: Curve, pairs: int, length: float, tone: Tone = GREEN, spread: float = 42
) -> None:
    """A stem with paired leaves and one at the tip: laurel, olive or palm."""
    one = Drawing()
    leaf(one, f"0,0 0.6,{-length / 2} 0,{-length}", min(length * 0.2, 5), tone)
    art.part(cord(stem, 1.6), tone.darker(), 0, edge=0.6)
    x, y, turn = station(stem, 0.98)
    art.place(one, x, y, 0.9, turn)
    for index in reversed(range(pairs)):
        x, y, turn = station(stem, 0.14 + 0.82 * index / pairs)
        for side in (-1, 1):
            art.place(one, x, y, 1 - 0.2 * index / pairs, turn + side * spread)


def flower(
    art: Drawing, x: float, y: float, radius: float, tone: Tone, petals: int = 6, eye: Tone = GOLD
) -> None:
    """A flower seen from above."""
    width = 2.7 / petals
    petal = scaled(outline(f"0,0! {width},-0.62 0,-1 {-width},-0.62"), radius)
    for shape in around(petal, petals):
        art.part(moved(shape, x, y), tone, radius * 0.09, edge=0.8)
    art.part(disc(x, y, radius * 0.3), eye, radius * 0.08, edge=0.8)
