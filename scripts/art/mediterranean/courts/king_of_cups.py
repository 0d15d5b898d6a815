"""The king of cups: stout and merry, raising a toast with one hand on his belly."""

from scripts.art.kit import Drawing, Sheet, along, outline, symmetric
from scripts.art.kit.palette import AUBURN, BLACK, GOLD, GREEN, RED, WHITE
from scripts.art.mediterranean.courts.ground import pavement
from scripts.art.mediterranean.courts.limbs import Leg, hose, shoe, sleeve
from scripts.art.mediterranean.courts.mantle import lining, mantle_side
from scripts.art.mediterranean.suits import cup
from scripts.art.parts.cloth import (
    QUATREFOIL,
    brocade,
    ermine,
    fringe,
    jewel,
    pleats,
    puff,
    trim,
)
from scripts.art.parts.crowns import arched_crown
from scripts.art.parts.eyes import LAUGHING
from scripts.art.parts.faces import Face
from scripts.art.parts.hands import offering_hand, resting_hand
from scripts.art.parts.heads import head

FACE = Face("front", "round", "broad", "arched", "smiling", LAUGHING, breadth=1.16)


def draw() -> Drawing:
    art = Drawing()
    pavement(art, RED)
    sides = (
        Sheet("98,166 72,240 60,320 54,380 50,420", "112,180 98,240 96,310 94,380 94,446"),
        Sheet("180,166 216,236 234,320 240,372 243,406", "166,180 204,240 215,310 212,380 208,446"),
    )
    lining(art, GREEN, *sides)
    for leg in (
        Leg((136, 310), (128, 370), (126, 438), -1),
        Leg((170, 310), (178, 370), (178, 436), 1),
    ):
        hose(art, leg, WHITE)
        shoe(art, leg, BLACK, 10)
    gown = Drawing()
    _gown(gown)
    art.place(gown.swayed("0,166 9,220 16,280 14,340 10,400"))
    for side in sides:
        mantle_side(art, side, RED)
    art.place(cup(), 233, 90, 1.02, -6)
    art.place(offering_hand(), 229, 153, 0.98, flip=True)
    sleeve(art, "184,180,14 214,208,13 225,188,10 229,161,6.6", GREEN)
    puff(art, "182,176,16 195,190,19 204,201,15", RED, GOLD)
    art.place(resting_hand(), 116, 248, 1.08, 4, flip=True)
    sleeve(art, "92,180,14 66,228,13 84,242,10 109,247,6.8", GREEN)
    puff(art, "94,176,16 80,194,19 71,211,15", RED, GOLD)
    _collar(art)
    king = head(FACE, AUBURN, "curly", "curly")
    king.place(arched_crown())
    art.place(king, 133, 107, 1.2, -9)
    return art


def _gown(art: Drawing) -> None:
    gown = symmetric("140,160! 171,160! 187,220 194,270 188,330 192,388! 140,398!", 140)
    art.part(gown, RED, 12, cast=6)
    pleats(art, gown, Sheet("92,282 92,330 86,396", "188,282 188,330 194,396"), RED, 5)
    brocade(art, gown, QUATREFOIL, GOLD.base, 15)
    trim(art, "139,160 139,236 140,280", 9)
    trim(art, "88,384 140,394 192,384", 13)
    fringe(art, "141,346 163,343", 5, GOLD, 11)
    sash = outline("140,286! 152,284! 158,314 163,343! 141,346! 143,314")
    art.part(sash, GREEN, 2.8, cast=3)
    art.ink("147,292 150,318 152,344", inside=sash)
    belt = outline("88,262! 140,276 192,262! 191,279! 140,294 89,279!")
    art.part(belt, GREEN, 2.8, cast=4)
    art.ink("92,270 114,280 136,283", "150,286 170,280 190,271", inside=belt)
    jewel(art, 143, 285, 10.5)


def _collar(art: Drawing) -> None:
    for lapel in (
        "120,134! 96,146 80,168! 98,180! 96,192! 118,208! 138,170!",
        "156,134! 180,146 196,168! 178,180! 180,192! 158,208! 138,170!",
    ):
        art.part(outline(lapel), WHITE, 2.9, cast=4)
    for side in (-1, 1):
        tails = ((44, 163), (33, 156), (31, 174), (32, 189), (21, 194))
        ermine(art, [(138 + side * x, y) for x, y in tails])
    art.dots(along("116,146 119,186 138,204 157,186 160,146", 20), 3.3, GOLD.base, edge=0.8)
    jewel(art, 138, 212, 10)
