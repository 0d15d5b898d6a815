"""The ace of swords: a sword of state in its scabbard, wound with its belt, on an olive wreath."""

from scripts.art.kit import (
    Drawing,
    along,
    beside,
    blend,
    cord,
    disc,
    limb,
    merge,
    moved,
    oval,
    rectangle,
    rim,
    scaled,
    spiral,
    station,
    symmetric,
)
from scripts.art.kit.palette import BLUE, GOLD, GREEN, RED, STEEL, Tone
from scripts.art.parts.cloth import QUATREFOIL, jewel
from scripts.art.parts.foliage import sprig
from scripts.art.parts.ribbons import ribbon


def draw() -> Drawing:
    """Drawn upright, hilt on top, then laid along the diagonal that the indices leave free."""
    upright = Drawing()
    ribbon(upright, "74,-22 50,-4 -30,12 -66,36", 18, RED.darker())
    ribbon(upright, "62,96 40,108 -20,114 -44,128", 17, RED.darker())
    _scabbard(upright)
    _hilt(upright)
    _belt(upright)
    art = Drawing()
    art.place_pair(_olive(), 150, 262)
    art.place(upright, 150, 250, turn=21)
    return art


def _olive() -> Drawing:
    """The right half of a wreath."""
    art = Drawing()
    stem = "-8,116 52,100 94,52 104,-8 88,-64 62,-98"
    for index in range(6):
        share = 0.17 + index * 0.14
        stem_x, stem_y, _ = station(stem, share)
        x, y, turn = station(beside(stem, 19 if index % 2 else -19), share + 0.02)
        art.part(cord(f"{stem_x},{stem_y} {x},{y}", 1.2), GREEN.darker(), 0, edge=0.5)
        art.part(oval(x, y, 4.6, 6, turn), BLUE, 1.6, edge=0.9)
    sprig(art, stem, 11, 32, Tone(GREEN.light, GREEN.base, GREEN.light), 30)
    return art


def _scabbard(art: Drawing) -> None:
    sheath = art.part(symmetric("0,-112! 29,-112! 27,150! 18,196 0,226!"), BLUE, 8, hatch=90)
    art.fill(rim(sheath.buffer(-4), 1.3), STEEL.base)
    art.fill(
        merge(*(moved(scaled(QUATREFOIL, 2.1), 0, y) for _, y in along("0,-60 0,160", 10))),
        GOLD.base,
    )
    locket = symmetric("0,-112! 31,-112! 31,-76! 19,-80 10,-68 0,-58!")
    chape = symmetric("0,148! 8,160 18,168 28,160! 20,198 0,230!")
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
    scroll = limb(
        "0,-120,9 24,-118,6.4 48,-118,5.6 63,-127,5.4 63,-142,4.8 52,-146,4.2 48,-137,5.6"
    )
    quillon.part(scroll, GOLD, 2.8)
    quillon.dots(along("18,-118 48,-118 63,-127 63,-142", 7), 1.6, RED.shade)
    art.place_pair(quillon)
    art.part(symmetric("0,-142! 8,-133 18,-128! 15,-110 0,-100!"), GOLD, 2.6, cast=3)
    jewel(art, 0, -120, 11, BLUE)


def _belt(art: Drawing) -> None:
    ribbon(art, "-28,-52 0,-46 50,-44 74,-22", 18)
    ribbon(art, "-66,36 -46,58 20,70 62,96", 18)
    ribbon(art, "-44,128 -20,143 26,146 56,150 84,168", 17, forked=True)
    art.part(rim(rectangle(-12, 52, 10, 80, 5), 4.4), GOLD, 1.3, edge=1)
    art.part(limb("-9,65,1.6 12,68,1.2"), GOLD, 0, edge=0.8)
