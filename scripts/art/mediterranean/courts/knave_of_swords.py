"""The knave of swords: a sentry in a morion, his sword grounded, a palm in his other hand."""

from scripts.art.kit import (
    Drawing,
    Sheet,
    along,
    cord,
    merge,
    mirrored,
    moved,
    outline,
    scaled,
    station,
    symmetric,
    turned,
)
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
    Tone,
)
from scripts.art.mediterranean.courts.ground import turf
from scripts.art.mediterranean.courts.limbs import Leg, boot, hose, sleeve
from scripts.art.mediterranean.suits import sword
from scripts.art.parts.cloth import fringe, pleats, puff, trim
from scripts.art.parts.eyes import FIERCE
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import blade, plume
from scripts.art.parts.hands import fist
from scripts.art.parts.heads import head

FACE = Face("front", "pointed", brow="level", mouth="firm", eyes=FIERCE, skin=OLIVE_SKIN)
MIDDLE = 162
PALM = Tone(GREEN.light, GREEN.base, GREEN.light)


def draw() -> Drawing:
    art = Drawing()
    turf(art, BLUE)
    for leg, tilt in (
        (Leg((178, 286), (196, 356), (186, 430), 1), 28),
        (Leg((146, 286), (146, 360), (148, 437), -1), 6),
    ):
        hose(art, leg, RED)
        boot(art, leg, BROWN, TAN, tilt)
    _palm(art, "234,276 242,230 247,186 246,150 238,124")
    art.place(sword(250, 13.5), 70, 136, 1.27, 176.4, flip=True)
    art.place(fist(FACE.skin), 70, 135, 1.05, 4)
    sleeve(art, "134,170,11 116,178,10 110,160,8.6 91,142,6.4", BLUE)
    art.place(fist(FACE.skin), 238, 246, 1, 14, flip=True)
    sleeve(art, "196,172,11 212,208,10.5 217,224,9 223,237,6.4", BLUE)
    _armour(art)
    puff(art, "135,164,12 127,171,14.5 119,177,11.5", BLUE, GOLD)
    puff(art, "193,165,12 200,177,14.5 205,190,11.5", BLUE, GOLD)
    art.place(_head(), MIDDLE + 2, 112, 1.1, 5)
    for side in (-1, 1):
        collar = (
            f"{MIDDLE},153! {MIDDLE + side * 13},143! "
            f"{MIDDLE + side * 24},152! {MIDDLE + side * 12},166!"
        )
        art.part(outline(collar), WHITE, 1.6, edge=1, cast=2)
    return art


def _palm(art: Drawing, stem: str) -> None:
    leaflet = blade("0,0 2,-14 8,-27", 2.6)
    for index in reversed(range(11)):
        x, y, turn = station(stem, 0.36 + 0.062 * index)
        size = 1 - abs(index - 4) * 0.045
        pair = merge(turned(leaflet, 30 - index * 1.6), mirrored(turned(leaflet, 30 - index * 1.6)))
        art.part(moved(turned(scaled(pair, size), turn), x, y), PALM, 0, edge=0.7)
    art.part(cord(stem, 2.6), GOLD, 0, edge=0.8)


def _armour(art: Drawing) -> None:
    skirt = symmetric("162,232! 186,232! 199,264 207,304! 162,314!", MIDDLE)
    art.part(skirt, BLUE, 6, hatch=85, cast=5)
    pleats(art, skirt, Sheet("138,232 125,264 116,312", "186,232 199,264 208,312"), BLUE, 6)
    trim(art, "117,302 162,312 207,302", 8)
    for top, reach in ((256, 38), (245, 34), (234, 30)):
        lame = f"162,{top}! {158 + reach},{top - 4}! {163 + reach},{top + 10}! 162,{top + 17}!"
        art.part(symmetric(lame, MIDDLE), STEEL, 2.4, cast=2)
        art.dots(
            [(MIDDLE + side * (reach - 6), top + 7) for side in (-1, 1)], 1.5, GOLD.base, edge=0.5
        )
    art.part(symmetric("162,146! 176,146! 192,156 194,192 185,232! 162,242!", MIDDLE), STEEL, 8)
    art.ink("162,160 162,200 162,240", "137,216 162,226! 187,216")
    art.ink("144,168 141,180 143,188", width=3, colour=STEEL.light)
    trim(art, "138,231 162,240! 186,231", 6)
    sash = outline("180,149! 192,157! 170,200 142,234! 135,220! 160,190")
    art.part(sash, RED, 2.8, cast=3)
    art.ink("185,154 164,196 140,226", inside=sash)
    fringe(art, "121,272 136,276", 4, GOLD, 9)
    art.part(outline("136,226! 142,232! 137,252 136,276! 121,272! 128,248"), RED, 2.6, cast=3)
    art.part(cord("137,225 139,230", 11), RED, 2)


def _head() -> Drawing:
    art = head(FACE, BLACK, "curly")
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
