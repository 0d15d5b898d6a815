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
    """Upright, where the baton leans, so that the two differ in outline as well as colour."""
    art = Drawing()
    steel = art.part(symmetric("0,-46! 13,-28! 13,16! 0,16!"), BLUE, 0)
    art.fill(steel.intersection(rectangle(-12, -46, -1, 16)), BLUE.light)
    art.part(merge(rectangle(-5.5, 16, 5.5, 38), disc(0, 39, 7.5)), GOLD, 0)
    art.part(rectangle(-31, 12, 31, 24, 5), GOLD, 0, edge=3)
    return _centred(art)


def batons() -> Drawing:
    art = Drawing()
    knots = limb("0,6,6 -15,-1,4.5"), limb("0,-14,7 22,-21,5")
    wood = merge(limb("0,48,8 0,16,9.5 0,-14,16 0,-35,20"), *knots)
    art.part(wood, GREEN, 6, hatch=None)
    art.fill(wood.intersection(rectangle(-20, 26, 20, 60)), RED.base, edge=2)
    art.ink("-1,12 -2,-20 -2,-48", width=11, colour=GOLD.base)
    return _centred(art, 35)


def _centred(sign: Drawing, turn: float = 0) -> Drawing:
    art = Drawing()
    art.place(sign, 50, 50, turn=turn)
    return art
