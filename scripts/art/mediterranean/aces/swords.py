"""The ace of swords: a sword of state in its scabbard, wound with its belt and with olive."""

from scripts.art.kit import (
    Drawing,
    along,
    blend,
    disc,
    limb,
    merge,
    moved,
    oval,
    rectangle,
    rim,
    spiral,
    symmetric,
)
from scripts.art.kit.palette import BLUE, GOLD, GREEN, RED, STEEL
from scripts.art.parts.cloth import QUATREFOIL, fringe, jewel
from scripts.art.parts.foliage import sprig
from scripts.art.parts.ribbons import ribbon


def draw() -> Drawing:
    """Drawn upright, hilt on top, then laid along the diagonal that the indices leave free."""
    upright = Drawing()
    _olive(upright)
    ribbon(upright, "74,-22 50,-4 -30,12 -66,36", 22, RED.darker())
    ribbon(upright, "62,96 40,110 -20,122 -44,138", 20, RED.darker())
    _scabbard(upright)
    _hilt(upright)
    _belt(upright)
    art = Drawing()
    art.place(upright, 150, 250, turn=19)
    return art


def _olive(art: Drawing) -> None:
    sprig(art, "0,40 -40,0 -70,-40 -84,-84", 6, 27, GREEN, 32)
    sprig(art, "0,-10 46,22 76,62 88,106", 6, 27, GREEN, 32)
    for x, y in ((-70, -14), (-58, -54), (74, 32), (64, 78)):
        art.part(oval(x, y, 4, 5.2), GOLD, 1.4, edge=0.9)


def _scabbard(art: Drawing) -> None:
    sheath = art.part(symmetric("0,-112! 25,-112! 23,150! 16,196 0,226!"), BLUE, 8, hatch=90)
    art.fill(rim(sheath.buffer(-4), 1.3), STEEL.base)
    art.fill(
        merge(*(moved(QUATREFOIL.buffer(1), 0, y) for _, y in along("0,-60 0,160", 12))),
        STEEL.light,
    )
    locket = symmetric("0,-112! 27,-112! 27,-76! 17,-80 10,-68 0,-58!")
    chape = symmetric("0,148! 8,160 16,168 24.5,160! 18,198 0,230!")
    for mount in (locket, chape):
        art.part(mount, GOLD, 3.4)
    scrolls = [spiral(side * 17, -94, 7, 180, side * 480) for side in (-1, 1)]
    art.ink(*scrolls, "0,194 0,222", "-9,192 -4,214", "9,192 4,214", width=1.1)
    jewel(art, 0, -88, 9)
    jewel(art, 0, 181, 8)
    art.part(disc(0, 230, 5.5), GOLD, 1.6)


def _hilt(art: Drawing) -> None:
    grip = art.part(limb("0,-128,8 0,-158,11 0,-190,7.5"), BLUE, 4, hatch=None)
    wire = (f"-13,{y + 5} 0,{y + 1} 13,{y - 5}" for y in range(-184, -130, 8))
    art.ink(*wire, width=3, colour=GOLD.base, inside=grip)
    art.part(blend(disc(0, -208, 16), disc(0, -227, 4.6), radius=2), GOLD, 3)
    jewel(art, 0, -208, 11.5)
    art.part(rectangle(-12, -195, 12, -187, 3), GOLD, 1.6)
    quillon = Drawing()
    quillon.part(
        limb("0,-120,9 24,-118,6.4 48,-118,5.6 63,-127,5.4 63,-142,4.8 52,-146,4.2 48,-137,5.6"),
        GOLD,
        2.8,
    )
    quillon.dots(along("18,-118 48,-118 63,-127 63,-142", 7), 1.6, RED.shade)
    art.place_pair(quillon)
    art.part(symmetric("0,-142! 8,-133 18,-128! 15,-110 0,-100!"), GOLD, 2.6, cast=3)
    jewel(art, 0, -120, 11, BLUE)


def _belt(art: Drawing) -> None:
    ribbon(art, "-28,-52 0,-46 50,-44 74,-22", 22)
    ribbon(art, "-66,36 -46,58 20,70 62,96", 22)
    ribbon(art, "-44,138 -46,160 -28,186", 20, nib=60)
    fringe(art, "-37,190 -20,181", 4, GOLD, 14)
    art.part(rim(rectangle(-12, 50, 10, 82, 5), 4.4), GOLD, 1.3, edge=1)
    art.part(limb("-9,65,1.6 12,68,1.2"), GOLD, 0, edge=0.8)
