"""The Queen of Hearts: smiling, in ringlets and a standing lace collar, with a rose."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import QUEEN_SHOULDERS, WAIST, bare_throat, set_lady_head
from scripts.art.french.finery import badge, pearls
from scripts.art.french.flowers import rose
from scripts.art.french.ladies import Looks, ear_drop, turned_face
from scripts.art.french.suits import HEARTS
from scripts.art.kit import (
    Drawing,
    along,
    band,
    beside,
    cord,
    disc,
    merge,
    outline,
    symmetric,
)
from scripts.art.kit.palette import BLOND, BLUE, GOLD, GREEN, RED, SKIN, WHITE
from scripts.art.parts.cloth import SPOT, brocade, puff, quilting, trim
from scripts.art.parts.eyes import DOE
from scripts.art.parts.foliage import leaf
from scripts.art.parts.hair import curls

LOOKS = Looks(SKIN, BLOND, "#4F7396", DOE, smile=2, chin=25, cheek=17.4, brow=9.8, ringlets=True)
LEFT = Arm((-58, 186), (-96, 236), (-62, 214), GOLD, RED, lady=True)
RIGHT = Arm((58, 184), (88, 217), (46, 212), GOLD, RED, lady=True)


def figure() -> Drawing:
    art = Drawing()
    art.place_pair(_lace_wing())
    _gown(art)
    portrait = turned_face(LOOKS)
    ear_drop(portrait, 16.5, 10)
    portrait.place(_tiara(), 0, -4)
    set_lady_head(art, portrait, turn=-4)
    LEFT.hold(art, _long_rose(), -24)
    RIGHT.rest(art, 18)
    return art.pivoted(-4, WAIST)


def _lace_wing() -> Drawing:
    art = Drawing()
    edge = "22,86 48,88 68,110 70,142 54,172"
    scallops = [disc(x, y, 6) for x, y in along(edge, 12)]
    art.part(merge(outline(f"0,110! {edge} 0,180!"), *scallops), WHITE, 2)
    art.ink(*(f"14,160 {x},{y}" for x, y in along(beside(edge, -7), 12)), width=0.9, opacity=0.55)
    art.fill(band(beside(edge, -6), 2.2), GOLD.base, edge=0.5)
    art.dots(along(beside(edge, 0.5), 12), 1.5, RED.base)
    art.part(outline("0,84! 30,84 34,130 34,166! 0,166!"), BLOND.darker(), 0)
    curls(art, along("30,80 33,104 37,124 34,144 39,168", 8), 7.5, BLOND)
    return art


def _gown(art: Drawing) -> None:
    LEFT.upper(art)
    RIGHT.upper(art)
    art.part(QUEEN_SHOULDERS, BLUE, 7)
    bare_throat(art, SKIN)
    half = Drawing()
    puff(half, "56,180,12 66,188,18 73,199,14", RED, WHITE)
    art.place_pair(half)
    bodice = art.part(
        symmetric("0,199! 18,189 38,186 48,167! 56,176 52,215 38,280! 0,280!"), RED, 6
    )
    brocade(art, bodice, SPOT, GOLD.base, 10)
    quilting(art, art.part(symmetric("0,199! 24,190! 10,280! 0,280!"), GOLD, 3))
    trim(art, "-52,166 -39,186 -18,190 0,199! 18,190 39,186 52,166", 7)
    pearls(art, "-14,153 -9,166 0,171 9,166 14,153", 9)
    badge(art, HEARTS, 0, 180, 11)


def _tiara() -> Drawing:
    art = Drawing()
    points = symmetric("0,-39! 4,-31 7,-30 11,-37! 13,-29 16,-27 21,-32! 16,-19! 0,-22!")
    art.part(points, GOLD, 1.4, edge=0.9)
    art.dots([(-21.5, -33.5), (-11, -38.5), (11, -38.5), (21.5, -33.5)], 2.2, WHITE.base, edge=0.9)
    badge(art, HEARTS, 0, -41, 8)
    brow = "-16,-20 0,-23.5 16,-20"
    art.part(cord(brow, 5), RED, 1, edge=0.85)
    pearls(art, brow, 7, 1.4)
    return art


def _long_rose() -> Drawing:
    art = Drawing()
    art.part(cord("1,26 0,0 -3,-36 -2,-66", 3), GREEN, 0, edge=0.8)
    leaf(art, "-2,-22 -14,-30 -26,-30", 6)
    leaf(art, "-2,-30 8,-38 16,-50", 5.5)
    art.place(rose(RED), -4, -72, 1.05)
    return art
