"""The King of Diamonds: in profile, with a crowned turban and an axe."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import WAIST, set_head
from scripts.art.french.finery import ermine_fur, mantle
from scripts.art.french.suits import DIAMONDS
from scripts.art.kit import (
    Drawing,
    Sheet,
    band,
    disc,
    limb,
    merge,
    moved,
    outline,
    oval,
    rectangle,
    symmetric,
)
from scripts.art.kit.palette import BLACK, BLUE, GOLD, OLIVE_SKIN, RED, STEEL, WHITE
from scripts.art.parts.cloth import jewel, puff, trim
from scripts.art.parts.eyes import KOHL
from scripts.art.parts.faces import Face
from scripts.art.parts.hair import combed
from scripts.art.parts.heads import head

LEFT = Arm((-72, 180), (-108, 228), (-80, 200), RED, WHITE, OLIVE_SKIN)
RIGHT = Arm((72, 176), (112, 200), (78, 210), RED, WHITE, OLIVE_SKIN)


def figure() -> Drawing:
    art = Drawing()
    _robes(art)
    features = Face("profile", "square", "hooked", "stern", eyes=KOHL, skin=OLIVE_SKIN)
    portrait = head(features, BLACK, "cropped")
    _beard(portrait)
    portrait.place(_turban())
    set_head(art, portrait)
    trim(art, "-3,157 10,157 23,150", 10, BLUE, GOLD.base)
    LEFT.hold(art, _axe(), -4, grip=(0, -34))
    RIGHT.rest(art, 6)
    return art.pivoted(4, WAIST)


def _robes(art: Drawing) -> None:
    mantle(art, DIAMONDS, GOLD, RED)
    art.part(symmetric("0,146! 30,146! 30,280! 0,280!"), RED, 4)
    for y in range(170, 250, 13):
        art.part(limb(f"-17,{y},3 -9,{y},1.6 0,{y},3.6 9,{y},1.6 17,{y},3"), GOLD, 1, edge=0.8)
    half = Drawing()
    LEFT.upper(art)
    RIGHT.upper(art)
    puff(half, "62,168,14 76,174,19 88,186,15", GOLD, BLUE)
    lapel = outline("16,138! 44,140 66,156! 56,196 42,236 38,280! 22,280! 24,200 22,166")
    ermine_fur(half, lapel, "62,156 52,196 38,236 34,280", 12)
    art.place_pair(half)


def _beard(art: Drawing) -> None:
    shape = outline("1,2! 5,8 7,19 0,33 -11,44 -23,49! -21,36 -19,27 -17,21.6! -11,21 -8,15 -2,11")
    combed(art, shape, Sheet("-15,20 -19,32 -23,49", "5,6 5,24 -8,42 -23,49"), BLACK, 5)
    art.part(limb("-18,13.4,1.2 -13,14.4,2.2 -8,18,1.8 -5,23,.4"), BLACK, 0.9, edge=0.7)
    art.part(disc(7, 12, 3.2).difference(disc(7, 12, 1.6)), GOLD, 0, edge=0.6)


def _turban() -> Drawing:
    art = Drawing()
    art.part(oval(2, -36, 15, 13), RED, 2.6)
    rays = symmetric("0,-58! 6,-42! 14,-55! 16,-40! 27,-49! 20,-28! 0,-28!")
    art.part(moved(rays, 2, 0), GOLD, 2, edge=1)
    art.fill(
        merge(*(DIAMONDS.motif(7, x, y) for x, y in ((2, -44), (-10, -42), (14, -42)))), RED.base
    )
    cloth = art.part(outline("-19,-11 -26,-21 -18,-33 3,-36 24,-32 31,-18 24,-5 4,-12"), WHITE, 2.8)
    folds = ("-12,-16 6,-26 24,-32", "-4,-13 14,-20 30,-24", "8,-11 20,-13 30,-14")
    art.ink(*folds, width=2.6, colour=RED.base, inside=cloth)
    art.ink("-12,-19 2,-30 14,-36", "-14,-22 -9,-30 -2,-36", "-16,-20 -21,-25 -22,-30", width=0.8)
    jewel(art, -14, -19, 6, BLUE)
    return art


def _axe() -> Drawing:
    art = Drawing()
    art.part(limb("0,80,3.6 0,-168,3.6"), RED, 2)
    for y in range(-112, -20, 14):
        art.fill(band(f"-3.4,{y + 2} 3.4,{y - 2}", 3), GOLD.base, edge=0.5)
    bit = outline("0,-136! -12,-138 -23,-152! -33,-134 -34,-112 -25,-92! -14,-112 0,-118!")
    art.part(bit, STEEL, 3)
    art.ink("-23,-144 -28,-122 -24,-100", width=0.9)
    art.fill(DIAMONDS.motif(13, -16, -126), RED.base, edge=0.6)
    art.part(outline("0,-134! 8,-133 17,-125! 8,-122 0,-120!"), STEEL, 1.6)
    art.part(rectangle(-5.5, -141, 5.5, -113, 2), GOLD, 1.8)
    art.part(symmetric("0,-194! 6.5,-174 2,-163! 0,-163!"), STEEL, 2.2)
    art.part(oval(0, -162, 6, 3.4), GOLD, 1.2)
    return art
