"""The king of coins: old and shrewd, in cloth of gold, weighing his coin."""

from scripts.art.kit import Drawing, Sheet, along, disc, limb, merge, outline, oval, symmetric
from scripts.art.kit.palette import BLUE, GOLD, GREEN, RED, SILVER, WHITE
from scripts.art.mediterranean.courts.ground import pavement
from scripts.art.mediterranean.courts.limbs import Leg, garter, hose, shoe, sleeve
from scripts.art.mediterranean.suits import coin
from scripts.art.parts.cloth import (
    QUATREFOIL,
    brocade,
    drape,
    ermine,
    fur_band,
    jewel,
    pleats,
    puff,
    quilting,
    trim,
)
from scripts.art.parts.crowns import pointed_crown
from scripts.art.parts.faces import Face
from scripts.art.parts.hands import cupped_hand, fist
from scripts.art.parts.heads import head

FACE = Face(nose="hooked", brow="bushy", eye_opening=2.6, iris="#55708C", aged=True)


def draw() -> Drawing:
    """Drawn looking left and then flipped, which brings the coin to the free corner."""
    art = Drawing()
    _mantle_and_legs(art)
    _tunic(art)
    art.place(coin(), 70, 92, 1.02)
    art.place(cupped_hand(), 72, 156, 0.95, -3)
    sleeve(art, "122,176,12 92,210,11.5 80,192,10 73,163,6.6", RED)
    puff(art, "122,176,15 108,194,17 98,206,13", GOLD, BLUE)
    art.place(_sceptre(), 244, 262, 1, 2, contour=0.3)
    art.place(fist(), 244, 262, 1, 2, flip=True)
    sleeve(art, "196,176,12 216,220,11.5 221,240,10 228,254,6.6", RED)
    puff(art, "196,176,15 208,197,17 214,214,13", GOLD, BLUE)
    _ermine_cape(art)
    king = head(FACE, SILVER, "long", "pointed")
    king.place(pointed_crown(), 1)
    art.place(king, 158, 104, 1.18)
    card = Drawing()
    pavement(card, GOLD)
    card.place(art, 300, flip=True)
    return card


def _mantle_and_legs(art: Drawing) -> None:
    lining = outline("120,160! 98,260 78,444! 158,441 246,444! 216,260 196,160!")
    art.part(lining, BLUE.darker(), 0)
    pleats(art, lining, Sheet("110,300 92,444", "206,300 226,444"), BLUE.darker(), 6)
    for leg, tilt in (
        (Leg((142, 300), (138, 366), (140, 436), -1), 6),
        (Leg((174, 300), (178, 366), (180, 438), 1), 14),
    ):
        hose(art, leg, WHITE)
        garter(art, leg, RED)
        shoe(art, leg, RED, tilt)
    for outer, inner in (
        ("116,168 96,240 82,330 76,390 70,446", "126,200 113,290 105,370 102,450"),
        ("198,164 222,230 238,330 247,400 254,447", "190,200 204,290 212,370 216,450"),
    ):
        side = Sheet(outer, inner)
        cloth = drape(art, side, GOLD, 2, 6)
        brocade(art, cloth, QUATREFOIL, RED.base, 14)
        trim(art, side.hem(), 7, RED, GOLD.base)
        fur_band(art, inner, 12, 10)


def _tunic(art: Drawing) -> None:
    skirt = outline("128,244! 188,244! 198,290 205,340! 158,350 111,340! 118,290")
    art.part(skirt, GOLD, 7, hatch=85, cast=6)
    pleats(art, skirt, Sheet("128,244 118,290 110,348", "188,244 198,290 206,348"), GOLD, 6)
    quilting(art, art.part(outline("124,160! 192,160! 193,205 186,250! 130,250! 122,205"), GOLD, 7))
    trim(art, "157,190 157,270 157,344", 13, BLUE, GOLD.light)
    trim(art, "111,336 158,346 205,336", 12, BLUE, GOLD.light)
    trim(art, "127,246 158,251 189,246", 10, RED, GOLD.base)
    jewel(art, 157, 251, 9.5, GREEN)


def _ermine_cape(art: Drawing) -> None:
    scallops = (disc(x, y, 8) for x, y in along("103,180 130,193 158,197 188,193 216,180", 8))
    cape = outline("140,136! 116,148 102,170 108,188! 158,202 212,188! 216,170 200,148 176,136!")
    art.part(merge(cape, *scallops), WHITE, 4, cast=5)
    for side in (-1, 1):
        tails = ((39, 158), (47, 176), (32, 175), (19, 193), (35, 190))
        ermine(art, [(159 + side * x, y) for x, y in tails])
    art.dots(along("131,146 137,171 158,185 180,171 186,146", 13), 3.2, GOLD.base, edge=0.8)
    jewel(art, 158, 193, 9.5)


def _sceptre() -> Drawing:
    art = Drawing()
    art.part(limb("0,36,2.5 0,-104,3.2"), GOLD, 1.8, edge=1.1)
    art.part(disc(0, 38, 4.6), GOLD, 1.5, edge=1)
    petal = Drawing()
    petal.part(limb("0,-104,2 8,-116,3.6 14,-115,2.8 13,-109,1"), GOLD, 1.4, edge=1)
    art.place_pair(petal)
    art.part(symmetric("0,-140! 6,-124 2,-106! 0,-106!"), GOLD, 1.8, edge=1)
    for y in (-103, -50):
        art.part(oval(0, y, 6.4, 3.8), RED, 1.3, edge=1)
    return art
