"""The king of coins: old and shrewd, in cloth of gold, leaning on his staff to weigh a coin."""

from scripts.art.kit import Drawing, Sheet, along, disc, limb, merge, outline, oval, symmetric
from scripts.art.kit.palette import BLUE, GOLD, GREEN, RED, SILVER, WHITE
from scripts.art.mediterranean.courts.ground import pavement
from scripts.art.mediterranean.courts.limbs import Leg, garter, hose, shoe, sleeve
from scripts.art.mediterranean.courts.mantle import lining, mantle_side
from scripts.art.mediterranean.suits import coin
from scripts.art.parts.cloth import (
    QUATREFOIL,
    ermine,
    jewel,
    pleats,
    puff,
    quilting,
    trim,
)
from scripts.art.parts.crowns import pointed_crown
from scripts.art.parts.eyes import HOODED
from scripts.art.parts.faces import Face
from scripts.art.parts.hands import cupped_hand, fist
from scripts.art.parts.heads import head

FACE = Face(
    nose="hooked", brow="bushy", eyes=HOODED, iris="#55708C", aged=True, breadth=0.92, length=1.14
)


def draw() -> Drawing:
    """Drawn looking left and then flipped, which brings the coin to the free corner."""
    art, tunic = Drawing(), Drawing()
    _mantle_and_legs(art)
    _tunic(tunic)
    art.place(tunic.swayed("0,170 7,250 3,300 -8,356"))
    art.place(coin(), 67, 93, 0.98)
    art.place(cupped_hand(), 70, 156, 0.95, -3)
    sleeve(art, "122,176,12 92,210,11.5 79,192,10 71,163,6.6", RED)
    puff(art, "122,176,15 108,194,17 98,206,13", GOLD, BLUE)
    art.place(_staff(), 254, 214, 1, 9, contour=0.3)
    art.place(fist(), 254, 214, 1, 0, flip=True)
    sleeve(art, "196,176,12 214,228,11.5 225,229,10 236,220,6.6", RED)
    puff(art, "196,176,15 208,197,17 214,214,13", GOLD, BLUE)
    _ermine_cape(art)
    king = head(FACE, SILVER, "long", "pointed")
    king.place(pointed_crown(), 1)
    art.place(king, 157, 106, 1.18, -6)
    card = Drawing()
    pavement(card, GOLD)
    card.place(art, 300, flip=True)
    return card


def _mantle_and_legs(art: Drawing) -> None:
    sides = (
        Sheet("116,168 94,240 76,320 65,372 57,408", "126,200 117,290 104,370 98,446"),
        Sheet("198,164 222,230 236,320 244,380 250,420", "190,200 208,290 208,370 204,446"),
    )
    lining(art, BLUE, *sides)
    for leg, tilt in (
        (Leg((146, 300), (128, 364), (134, 436), -1), 16),
        (Leg((178, 300), (174, 366), (168, 438), 1), 10),
    ):
        hose(art, leg, WHITE)
        garter(art, leg, RED)
        shoe(art, leg, RED, tilt)
    for side in sides:
        mantle_side(art, side, GOLD, QUATREFOIL, RED)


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


def _staff() -> Drawing:
    art = Drawing()
    art.part(limb("0,240,2.5 0,-64,3.4"), RED, 1.8, edge=1.1)
    art.part(limb("0,228,3.4 0,240,3"), GOLD, 1.5, edge=1)
    petal = Drawing()
    petal.part(limb("0,-64,2 8,-76,3.6 14,-75,2.8 13,-69,1"), GOLD, 1.4, edge=1)
    art.place_pair(petal)
    art.part(symmetric("0,-100! 6,-84 2,-66! 0,-66!"), GOLD, 1.8, edge=1)
    for y in (-63, -24, 24):
        art.part(oval(0, y, 6.4, 3.8), GOLD, 1.3, edge=1)
    return art
