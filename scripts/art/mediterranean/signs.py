"""Suit signs cut down to read at a dozen pixels, each on a square of 100 units."""

from scripts.art.kit import (
    Drawing,
    around,
    disc,
    limb,
    merge,
    outline,
    oval,
    rectangle,
    symmetric,
)
from scripts.art.kit.palette import BLUE, GOLD, GREEN, RED
from scripts.art.mediterranean.suits import COIN_FIELD


def coins() -> Drawing:
    art = Drawing()
    art.part(disc(0, 0, 44), GOLD, 0)
    art.fill(disc(0, 0, 33), COIN_FIELD)
    art.fill(merge(disc(0, 0, 19), *around(outline("-11,-14! 0,-36! 11,-14!"), 8)), GOLD.light)
    art.fill(disc(0, 0, 13), GOLD.base)
    return _centred(art)


def cups() -> Drawing:
    art = Drawing()
    goblet = symmetric("0,-42! 37,-42! 34,-14 22,6 7,15! 7,26 26,37! 26,45! 0,45!")
    art.part(goblet, RED, 7, hatch=None)
    art.part(rectangle(-40, -45, 40, -31, 5), GOLD, 0, edge=3)
    art.part(oval(0, 19, 14, 5.5), GOLD, 0, edge=3)
    return _centred(art)


def swords() -> Drawing:
    art = Drawing()
    steel = art.part(symmetric("0,-60! 13,-40! 13,22! 0,22!"), BLUE, 0)
    art.fill(steel.intersection(rectangle(-12, -60, -1, 22)), BLUE.light)
    art.part(merge(rectangle(-5, 22, 5, 46), disc(0, 48, 8)), GOLD, 0)
    art.part(rectangle(-28, 16, 28, 28, 5), GOLD, 0, edge=3)
    return _centred(art, 40)


def batons() -> Drawing:
    art = Drawing()
    twigs = limb("0,10,7 -21,-4,5"), limb("0,-8,7 26,-22,5")
    art.part(merge(limb("0,48,8 0,16,9 0,-14,16 0,-35,20"), *twigs), GREEN, 6, hatch=None)
    art.ink("-1,8 -3,-20 -3,-46", width=9, colour=GREEN.light)
    return _centred(art, 35)


def _centred(sign: Drawing, turn: float = 0) -> Drawing:
    art = Drawing()
    art.place(sign, 50, 50, turn=turn)
    return art
