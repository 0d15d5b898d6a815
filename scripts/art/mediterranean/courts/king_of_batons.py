"""The king of batons: a fork-bearded lord of the woods, striding out."""

from scripts.art.kit import Drawing, Sheet, along, disc, limb, merge, outline
from scripts.art.kit.palette import BROWN, GOLD, GREEN, RED, WHITE, Tone
from scripts.art.mediterranean.courts.ground import pavement
from scripts.art.mediterranean.courts.limbs import Leg, boot, hose, sleeve
from scripts.art.mediterranean.courts.mantle import lining, mantle_side
from scripts.art.mediterranean.suits import baton
from scripts.art.parts.cloth import (
    QUATREFOIL,
    drape,
    ermine,
    fur_band,
    jewel,
    pleats,
    puff,
    trim,
)
from scripts.art.parts.crowns import leafy_crown
from scripts.art.parts.eyes import KEEN
from scripts.art.parts.faces import Face
from scripts.art.parts.hair import combed
from scripts.art.parts.hands import fist
from scripts.art.parts.heads import head

FACE = Face("profile", "square", "broad", "bushy", eyes=KEEN, iris="#4C6A34", aged=True)
GRIZZLED = Tone("#9A7B5C", "#66503A", "#D2BC9C")
SIDES = (
    Sheet("108,164 82,230 64,320 52,376 44,410", "118,190 104,280 96,370 92,444"),
    Sheet("188,164 212,240 232,320 242,376 247,414", "180,190 195,280 206,370 212,442"),
)


def draw() -> Drawing:
    art = Drawing()
    pavement(art, GREEN)
    lining(art, GOLD, *SIDES)
    for leg, tilt in (
        (Leg((132, 300), (132, 368), (120, 434), 1), 18),
        (Leg((164, 300), (178, 366), (174, 437), 1), 2),
    ):
        hose(art, leg, WHITE)
        boot(art, leg, BROWN, GOLD, tilt)
    _tunic(art)
    _mantle(art)
    art.place(baton(236, 28), 249, 263, 1, -3, contour=0.3)
    art.place(fist(), 247, 220, 1.08, -12, flip=True)
    sleeve(art, "184,176,14 202,230,12.5 214,233,10 228,226,6.8", RED)
    art.place(fist(), 118, 254, 1.02, 14, flip=True)
    sleeve(art, "108,176,14 76,220,13 84,238,10 99,249,6.8", RED)
    puff(art, "186,176,14 191,190,16.5 193,203,13", GREEN, GOLD)
    puff(art, "106,176,15 94,192,18 85,205,14", GREEN, GOLD)
    _tippet(art)
    king = head(FACE, GRIZZLED, "curly")
    king.place(_beard())
    king.place(leafy_crown(), 1)
    art.place(king, 146, 104, 1.2, -4, flip=True)
    return art


def _beard() -> Drawing:
    """Full from the ear down, and parted in two at the end."""
    art = Drawing()
    shape = outline("1,1! 7,12 8,28 2,44 -4,56! -9,46! -20,55! -22,38 -18,21.6! -11,21 -6,16 -2,10")
    combed(art, shape, Sheet("-16,21 -21,36 -20,55", "5,6 8,28 2,44 -4,56"), GRIZZLED, 6)
    art.part(limb("-19,13.6,1.4 -13,14.6,2.6 -7,19,2.2 -4,26,.4"), GRIZZLED, 1, edge=0.8)
    return art


def _tunic(art: Drawing) -> None:
    tunic = outline("114,160! 182,160! 182,240 192,300 198,362! 148,372 100,362! 106,300 116,240")
    art.part(tunic, RED, 8, cast=5)
    pleats(art, tunic, Sheet("116,246 106,300 99,370", "182,246 192,300 199,370"), RED, 6)
    trim(art, "100,358 148,368 198,358", 12)
    trim(art, "147,190 147,240", 10)
    trim(art, "114,240 148,245 184,240", 10, BROWN, GOLD.base)
    jewel(art, 147, 245, 9, GREEN)


def _mantle(art: Drawing) -> None:
    for side in SIDES:
        mantle_side(art, side, GREEN, QUATREFOIL)
    swag = Sheet("120,252 150,270 180,262 204,240", "114,262 134,326 180,354 220,330")
    drape(art, swag, GREEN, 4, 6, cast=5)
    fur_band(art, swag.thread(1), 10, 7)
    fall = Sheet("114,256 100,290 94,330", "122,258 120,296 114,344")
    drape(art, fall, GREEN, 2, 2.9, cast=3)
    trim(art, "94,330 114,344", 6)


def _tippet(art: Drawing) -> None:
    hem = "92,182 116,190 147,208 178,190 202,182"
    fur = outline(f"128,136! 104,148 92,170 {hem.replace(' ', '! ')}! 202,170 190,148 166,136!")
    art.part(merge(fur, *(disc(x, y, 6) for x, y in along(hem, 13))), WHITE, 4, cast=5)
    for side in (-1, 1):
        ermine(art, [(147 + side * x, y) for x, y in ((38, 160), (47, 178), (33, 180), (20, 191))])
    art.dots(along("118,146 126,172 147,184 170,172 178,146", 14), 3.2, GOLD.base, edge=0.8)
    jewel(art, 147, 192, 9.5, GREEN)
