"""The king of cups: stout and merry, raising a toast with one hand on his belly."""

from scripts.art.kit import Drawing, Sheet, along, outline
from scripts.art.kit.palette import AUBURN, BLACK, GOLD, GREEN, RED, WHITE
from scripts.art.mediterranean.courts.ground import pavement
from scripts.art.mediterranean.courts.limbs import Leg, hose, shoe, sleeve
from scripts.art.mediterranean.suits import cup
from scripts.art.parts.cloth import (
    QUATREFOIL,
    brocade,
    ermine,
    fringe,
    fur_band,
    jewel,
    pleats,
    trim,
)
from scripts.art.parts.crowns import arched_crown
from scripts.art.parts.faces import Face
from scripts.art.parts.hands import fist, resting_hand
from scripts.art.parts.heads import head

FACE = Face("front", "round", "broad", "arched", "smiling", eye_opening=2.6)


def draw() -> Drawing:
    art = Drawing()
    pavement(art, RED)
    art.part(
        outline("100,170! 70,300 60,444! 140,441 226,442! 214,300 178,170!"), GREEN.darker(), 0
    )
    for leg in (
        Leg((120, 310), (117, 370), (118, 438), -1),
        Leg((158, 310), (162, 370), (162, 438), 1),
    ):
        hose(art, leg, WHITE)
        shoe(art, leg, BLACK, 10)
    _gown(art)
    _mantle(art)
    art.place(cup(), 234, 98, 1.08)
    art.place(fist(), 234, 132, 0.9, -20, flip=True)
    sleeve(art, "186,178,14 216,196,13 224,170,10 224,148,6.6", GREEN)
    _wide_sleeve(
        art,
        "176,160! 204,168 232,184! 238,220 226,254! 204,226 184,204!",
        "231,182 237,220 226,254",
    )
    art.place(resting_hand(), 106, 250, 1.08, 4, flip=True)
    sleeve(art, "92,180,14 66,226,13 78,243,10 99,249,6.8", GREEN)
    _wide_sleeve(
        art, "104,158! 78,168 58,198 50,226! 66,234 86,230! 100,204", "50,224 66,233 87,228"
    )
    _collar(art)
    king = head(FACE, AUBURN, "curly", "curly")
    king.place(arched_crown())
    art.place(king, 138, 106, 1.2)
    return art


def _gown(art: Drawing) -> None:
    gown = art.part(
        outline(
            "106,160! 92,220 86,270 92,330 88,388! 140,398 192,388! 188,330 194,270 186,220 170,160!"
        ),
        GOLD,
        12,
        cast=6,
    )
    pleats(art, gown, Sheet("92,282 92,330 86,396", "188,282 188,330 194,396"), GOLD, 5)
    brocade(art, gown, QUATREFOIL, GOLD.shade, 13)
    trim(art, "139,180 139,236 140,280", 9, GREEN, GOLD.light)
    trim(art, "88,384 140,394 192,384", 13, GREEN, GOLD.light)
    fringe(art, "141,346 163,343", 5, GOLD, 11)
    sash = art.part(
        outline("140,286! 152,284! 158,314 163,343! 141,346! 143,314"), RED, 2.8, cast=3
    )
    art.ink("147,292 150,318 152,344", inside=sash)
    belt = art.part(outline("88,262! 140,276 192,262! 191,279! 140,294 89,279!"), RED, 2.8, cast=4)
    art.ink("92,270 114,280 136,283", "150,286 170,280 190,271", inside=belt)
    jewel(art, 143, 285, 10.5, GREEN)


def _mantle(art: Drawing) -> None:
    for outer, inner in (
        ("98,166 66,240 46,330 36,400 32,450", "112,180 88,240 80,310 78,380 76,450"),
        ("180,166 214,240 238,330 244,392 231,444", "166,180 191,240 199,310 201,380 202,450"),
    ):
        side = Sheet(outer, inner)
        pleats(art, art.part(side.stripe(), RED, 7, hatch=85, cast=4), side, RED, 3)
        trim(art, " ".join((outer.split()[-1], inner.split()[-1])), 7)
        fur_band(art, inner, 13, 11)


def _wide_sleeve(art: Drawing, shape: str, mouth: str) -> None:
    art.part(outline(shape), RED, 6, cast=4)
    fur_band(art, mouth, 11, 4)


def _collar(art: Drawing) -> None:
    for lapel in (
        "120,134! 96,146 80,168! 98,180! 96,192! 118,208! 138,170!",
        "156,134! 180,146 196,168! 178,180! 180,192! 158,208! 138,170!",
    ):
        art.part(outline(lapel), WHITE, 2.9, cast=4)
    for side in (-1, 1):
        ermine(
            art,
            [
                (138 + side * x, y)
                for x, y in ((44, 163), (33, 156), (31, 174), (32, 189), (21, 194))
            ],
        )
    art.dots(along("112,160 120,190 138,204 156,190 164,160", 13), 3.3, GOLD.base, edge=0.8)
    jewel(art, 138, 212, 10)
