"""The Jack of Clubs: an archer, full face under a broad hat, with his bow and quiver."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import DOUBLET, set_head
from scripts.art.french.suits import CLUBS
from scripts.art.kit import Drawing, band, cord, disc, limb, outline, rectangle, symmetric
from scripts.art.kit.palette import (
    BLACK,
    BROWN,
    DARK_SKIN,
    GOLD,
    GREEN,
    RED,
    TAN,
    WHITE,
)
from scripts.art.parts.cloth import brocade, puff, quilting, trim
from scripts.art.parts.eyes import KEEN
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import plume
from scripts.art.parts.hair import curls
from scripts.art.parts.heads import head

TEMPLE_CURLS = ((10, -15), (17, -11), (22, -6), (22, 2), (22, 10))
LEFT = Arm((-64, 182), (-108, 226), (-76, 212), GOLD, RED, DARK_SKIN)
RIGHT = Arm((64, 180), (112, 200), (98, 158), GOLD, RED, DARK_SKIN)


def figure() -> Drawing:
    art = Drawing()
    _arrows(art)
    _jerkin(art)
    features = Face("front", "oval", "broad", "level", "smiling", KEEN, skin=DARK_SKIN)
    portrait = head(features, BLACK, "cropped")
    curls(portrait, [(x * side, y) for side in (-1, 1) for x, y in TEMPLE_CURLS], 4.6, BLACK)
    portrait.place(_broad_hat(), turn=-6)
    set_head(art, portrait, turn=4)
    art.place_pair(_collar())
    LEFT.hold(art, _bow(), -5)
    RIGHT.hold(art, Drawing(), 10)
    return art


def _arrows(art: Drawing) -> None:
    arrow = Drawing()
    arrow.part(cord("0,0 0,-72", 2.6), TAN, 0, edge=0.8)
    flights = arrow.part(symmetric("0,-42! 6,-50! 6,-72! 0,-66!"), RED, 0, edge=0.9)
    arrow.hatch(flights, 0, 5, 0.7)
    arrow.ink("0,-40 0,-56 0,-70", width=1.2)
    for turn in (36, 26, 16):
        art.place(arrow, 56, 178, 1.15, turn=turn)


def _jerkin(art: Drawing) -> None:
    for arm in (LEFT, RIGHT):
        quilting(art, arm.upper(art), 9)
    half = Drawing()
    puff(half, "58,176,14 71,182,20 82,192,17", GREEN, GOLD)
    art.place_pair(half)
    art.part(DOUBLET, GREEN, 7, cast=3)
    brocade(art, DOUBLET, CLUBS.motif(7), GREEN.light, 18)
    art.part(symmetric("0,150! 16,150! 0,222!"), WHITE, 2)
    art.ink(
        *(
            f"{s * (12 - k * 3)},{172 + k * 10} {-s * (10 - k * 3)},{182 + k * 10}"
            for s in (-1, 1)
            for k in range(3)
        ),
        width=1.6,
        colour=RED.base,
    )
    trim(art, "50,162 14,214 -36,270", 12, BROWN, GOLD.base)
    art.part(disc(20, 206, 12), GOLD, 2)
    art.fill(CLUBS.motif(16, 20, 205.5))


def _collar() -> Drawing:
    art = Drawing()
    art.part(outline("0,162! 10,155 17,144! 38,156! 24,178!"), WHITE, 2, cast=2)
    return art


def _broad_hat() -> Drawing:
    art = Drawing()
    plume(art, "-8,-28 -4,-44 10,-51 28,-45", 7.5, RED)
    art.part(symmetric("0,-20! 19,-20! 16,-37 9,-43 0,-44!"), GREEN, 3.4)
    trim(art, "-18,-27 0,-29 18,-27", 6, GOLD, RED.shade)
    art.part(symmetric("0,-15! 18,-14 31,-13 37,-19 28,-23 0,-25!"), GREEN, 2.4)
    art.ink("-33,-18 0,-21.5 33,-18", width=1.1, colour=GOLD.base)
    return art


def _bow() -> Drawing:
    art = Drawing()
    art.fill(band("15,-160 22,70", 1.1))
    stave = "9,-176,2 15,-160,2.6 7,-130,3.6 -5,-80,4.6 -4,-36,5 0,0,5 -2,34,5 -4,70,4.6"
    art.part(limb(stave), TAN, 2.4)
    for y, x in ((-24, -2.6), (-80, -5), (-130, 7)):
        art.part(rectangle(x - 5.6, y - 3, x + 5.6, y + 3, 1.5), RED, 0, edge=0.9)
    return art
