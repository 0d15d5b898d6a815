"""The knave of swords: a sentry in a morion, his sword grounded, a palm in his other hand."""

from scripts.art.kit import Drawing, Sheet, along, cord, outline, symmetric
from scripts.art.kit.palette import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    OLIVE_SKIN,
    RED,
    STEEL,
    TAN,
    WHITE,
)
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.limbs import Leg, boot, hose, sleeve
from scripts.art.mediterranean.suits import sword
from scripts.art.parts.cloth import fringe, pleats, puff, trim
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import plume, sprig
from scripts.art.parts.hands import fist
from scripts.art.parts.heads import head

FACE = Face("front", "square", brow="stern", mouth="firm", eye_opening=2.7, skin=OLIVE_SKIN)
MIDDLE = 162


def draw() -> Drawing:
    art = Drawing()
    turf(art, BLUE)
    for leg in (
        Leg((146, 286), (139, 360), (134, 436), -1),
        Leg((178, 286), (187, 360), (194, 436), 1),
    ):
        hose(art, leg, RED)
        boot(art, leg, BROWN, TAN, 8)
    sprig(art, "236,272 242,210 250,150 246,96", 12, 27, GREEN, 24)
    art.place(sword(232, 13.5), 74, 158, 1.27, 180)
    art.place(fist(FACE.skin), 74, 158, 1.05)
    sleeve(art, "130,172,11 112,200,10.5 102,186,9 92,168,6.4", BLUE)
    art.place(fist(FACE.skin), 238, 246, 1, 14, flip=True)
    sleeve(art, "196,172,11 212,208,10.5 217,224,9 223,237,6.4", BLUE)
    _armour(art)
    puff(art, "132,165,12 125,176,14.5 119,187,11.5", BLUE, GOLD)
    puff(art, "193,165,12 200,177,14.5 205,190,11.5", BLUE, GOLD)
    art.place(_head(), MIDDLE, 112, 1.1)
    for side in (-1, 1):
        collar = f"{MIDDLE},153! {MIDDLE + side * 13},143! {MIDDLE + side * 24},152! {MIDDLE + side * 12},166!"
        art.part(outline(collar), WHITE, 1.6, edge=1, cast=2)
    return art


def _armour(art: Drawing) -> None:
    skirt = art.part(
        symmetric("162,232! 186,232! 199,264 207,304! 162,314!", MIDDLE), BLUE, 6, hatch=85, cast=5
    )
    pleats(art, skirt, Sheet("138,232 125,264 116,312", "186,232 199,264 208,312"), BLUE, 6)
    trim(art, "117,302 162,312 207,302", 8)
    for top, reach in ((256, 38), (245, 34), (234, 30)):
        lame = f"162,{top}! {158 + reach},{top - 4}! {163 + reach},{top + 10}! 162,{top + 17}!"
        art.part(symmetric(lame, MIDDLE), STEEL, 2.4, cast=2)
        art.dots(
            [(MIDDLE + side * (reach - 6), top + 7) for side in (-1, 1)], 1.5, GOLD.base, edge=0.5
        )
    art.part(symmetric("162,146! 176,146! 192,156 194,192 185,232! 162,242!", MIDDLE), STEEL, 8)
    art.ink("162,160 162,200 162,240", "138,190 149,199 160,195", "186,190 175,199 164,195")
    art.ink("144,168 141,180 143,188", width=3, colour=STEEL.light)
    trim(art, "138,231 162,240! 186,231", 6)
    sash = art.part(
        outline("180,149! 192,157! 170,200 142,234! 135,220! 160,190"), RED, 2.8, cast=3
    )
    art.ink("185,154 164,196 140,226", inside=sash)
    fringe(art, "121,272 136,276", 4, GOLD, 9)
    art.part(outline("136,226! 142,232! 137,252 136,276! 121,272! 128,248"), RED, 2.6, cast=3)
    art.part(cord("137,225 139,230", 11), RED, 2)


def _head() -> Drawing:
    art = head(FACE, BLACK, "cropped")
    plume(art, "6,-38 14,-60 34,-66 48,-50", 9.5, RED)
    art.part(symmetric("0,-56! 4,-50 5,-36! 0,-36!"), GOLD, 1.4)
    art.part(symmetric("0,-47! 13,-41 20,-28 21,-14! 0,-14!"), STEEL, 4.4)
    art.part(cord("0,-46 0,-22", 3.4), GOLD, 0, edge=0.8)
    art.part(symmetric("0,-25! 16,-20 28,-18 37,-24! 31,-11 17,-11 0,-16!"), STEEL, 2)
    art.dots(
        [*along("-30,-14 -16,-15.6 0,-20.6", 4), *along("30,-14 16,-15.6 0,-20.6", 4)],
        1.4,
        GOLD.base,
        edge=0.5,
    )
    return art
