"""The king of batons: a fork-bearded lord of the woods, his mantle caught up across him."""

from scripts.art.kit import Drawing, Sheet, along, disc, merge, outline
from scripts.art.kit.palette import BROWN, GOLD, GREEN, RED, WHITE, Tone
from scripts.art.mediterranean.courts.ground import pavement
from scripts.art.mediterranean.courts.limbs import Leg, boot, hose, sleeve
from scripts.art.mediterranean.suits import baton
from scripts.art.parts.cloth import (
    QUATREFOIL,
    brocade,
    drape,
    ermine,
    fur_band,
    jewel,
    pleats,
    puff,
    trim,
)
from scripts.art.parts.crowns import leafy_crown
from scripts.art.parts.faces import Face
from scripts.art.parts.hands import fist
from scripts.art.parts.heads import head

FACE = Face(jaw="square", nose="broad", iris="#4C6A34", eye_opening=2.8, aged=True)
GRIZZLED = Tone("#9A7B5C", "#66503A", "#D2BC9C")


def draw() -> Drawing:
    art = Drawing()
    pavement(art, GREEN)
    lining = outline("112,160! 84,270 62,444! 150,441 226,442! 210,270 186,160!")
    art.part(lining, GOLD.darker(), 0)
    pleats(art, lining, Sheet("100,300 80,444", "200,300 216,444"), GOLD.darker(), 6)
    for leg, tilt in (
        (Leg((132, 300), (126, 368), (124, 436), -1), 4),
        (Leg((164, 300), (168, 368), (168, 437), 1), 14),
    ):
        hose(art, leg, WHITE)
        boot(art, leg, BROWN, GOLD, tilt)
    _tunic(art)
    _mantle(art)
    art.place(baton(244, 28), 232, 274, 1, 2.5, contour=0.3)
    art.place(fist(), 234, 234, 1.08, 2, flip=True)
    sleeve(art, "184,176,14 194,220,12.5 203,231,10 214,235,6.8", RED)
    art.place(fist(), 118, 254, 1.02, 14, flip=True)
    sleeve(art, "108,176,14 76,220,13 84,238,10 99,249,6.8", RED)
    puff(art, "186,176,14 191,190,16.5 193,203,13", GREEN, GOLD)
    puff(art, "106,176,15 94,192,18 85,205,14", GREEN, GOLD)
    _tippet(art)
    king = head(FACE, GRIZZLED, "long", "forked")
    king.place(leafy_crown(), 1)
    art.place(king, 147, 104, 1.2, 2)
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
    left = Sheet("108,164 80,230 62,330 52,400 46,448", "118,190 104,280 92,370 86,450")
    right = Sheet("188,164 208,240 221,330 227,400 230,447", "180,190 193,280 199,370 202,450")
    for side, hem in ((left, "46,448 86,450"), (right, "230,447 202,450")):
        cloth = drape(art, side, GREEN, 3, 7)
        brocade(art, cloth, QUATREFOIL, GOLD.base, 16)
        trim(art, hem, 7)
        fur_band(art, side.thread(1), 11, 10)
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
        ermine(art, [(147 + side * x, y) for x, y in ((38, 160), (47, 178), (31, 178), (17, 190))])
    ermine(art, [(147, 200)])
