"""Roses, lilies and oak for the queens and the aces."""

from scripts.art.kit import (
    Curve,
    Drawing,
    around,
    blend,
    cord,
    disc,
    limb,
    merge,
    moved,
    outline,
    oval,
    pen,
    scaled,
    section,
    spiral,
    station,
    symmetric,
    turned,
)
from scripts.art.kit.palette import BROWN, GOLD, GREEN, WHITE, Tone


def rose(tone: Tone) -> Drawing:
    """An open rose, about 20 units in radius."""
    art = Drawing()
    art.part(merge(*around(outline("-5,-12! 0,-24! 5,-12!"), 5, 36)), GREEN, 0, edge=0.8)
    petal = symmetric("0,0! 10,-11 9,-18 3,-20.5 0,-19!")
    for size, start in ((1, 0), (0.66, 36)):
        for shape in around(scaled(petal, size), 5, start):
            art.part(shape, tone, 1.8 * size, edge=0.85)
    art.part(disc(0, 0, 6.4), tone, 1.3, edge=0.85)
    art.ink(spiral(0, 0, 5.6, 0, 560), width=0.9)
    return art


def lily() -> Drawing:
    """A lily from the side, opening upwards from the origin."""
    half = Drawing()
    half.part(outline("0,-10! 3,-26 15,-39! 15,-26 8,-14"), WHITE.darker(), 0, edge=0.9)
    half.ink("0,-16 3,-32 6,-42", width=1.1)
    half.fill(oval(6.4, -43, 3, 1.7, 25), GOLD.base, edge=0.6)
    half.part(outline("0,2! 4,-2 8,-14 17,-19 25,-13! 22,-25 11,-28 1,-18"), WHITE, 1.6, edge=0.9)
    art = Drawing()
    art.place_pair(half)
    art.part(symmetric("0,2! 5,-12 6,-23 0,-35!"), WHITE, 1.6, edge=0.9)
    art.ink("0,0 0,-12 0,-26", width=1.8, colour=GREEN.light)
    return art


def oak_leaf(art: Drawing, spine: Curve, half_width: float) -> None:
    """A leaf with round lobes, widest near its tip."""
    lobes, veins = [], []
    for share, reach in ((0.08, 0.5), (0.28, 0.85), (0.5, 1), (0.7, 0.65), (0.82, 0)):
        x, y, turn = station(spine, share)
        for across in (-reach * half_width, reach * half_width):
            lobes.append(moved(turned(limb(f"0,0,4.6 {across},-11,4.2"), turn), x, y))
            veins.append(moved(turned(pen(f"0,2 {across},-11", 0.9), turn), x, y))
    art.part(blend(*lobes, cord(section(spine, 0.1, 0.85), 12), radius=1), GREEN, 2.4, edge=1)
    art.fill(merge(*veins), opacity=0.7)
    art.ink(spine, width=1.4)


def acorn() -> Drawing:
    """An acorn standing in its cup."""
    art = Drawing()
    art.part(symmetric("0,-6! 7,-8! 6.6,-18 2,-24 0,-27!"), GOLD, 2.2, edge=1)
    cup = art.part(symmetric("0,2! 7,-2 9,-10! 0,-11!"), BROWN, 1.6, edge=1)
    art.hatch(cup, 45, 3, 0.6)
    art.hatch(cup, -45, 3, 0.6)
    return art
