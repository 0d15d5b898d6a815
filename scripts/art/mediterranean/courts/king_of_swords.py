"""The king of swords: a black-bearded soldier in plate, on guard behind his shield."""

from scripts.art.kit import (
    Drawing,
    Sheet,
    along,
    around,
    disc,
    merge,
    moved,
    outline,
    oval,
    rim,
    symmetric,
)
from scripts.art.kit.palette import BLACK, BLUE, GOLD, OLIVE_SKIN, RED, STEEL, WHITE
from scripts.art.mediterranean.courts.ground import pavement
from scripts.art.mediterranean.courts.limbs import Leg, hose, shoe, sleeve
from scripts.art.mediterranean.courts.mantle import lining, mantle_side
from scripts.art.mediterranean.suits import sword
from scripts.art.parts.cloth import (
    STAR,
    ermine,
    fringe,
    jewel,
    pleats,
    trim,
)
from scripts.art.parts.crowns import helmet_crown
from scripts.art.parts.eyes import FIERCE
from scripts.art.parts.faces import Face
from scripts.art.parts.hands import fist, resting_hand
from scripts.art.parts.heads import head

FACE = Face(jaw="square", brow="stern", mouth="firm", eyes=FIERCE, skin=OLIVE_SKIN, length=1.06)


def draw() -> Drawing:
    """Drawn looking left and then flipped, which brings the sword to the free corner."""
    art = Drawing()
    _mantle(art)
    for leg, tilt in (
        (Leg((138, 296), (114, 360), (112, 434), -1), 5),
        (Leg((168, 296), (170, 364), (172, 438), 1), 12),
    ):
        hose(art, leg, STEEL)
        shoe(art, leg, STEEL, tilt)
        art.part(oval(*leg.knee, 11.5, 10), GOLD, 2.4, cast=3)
        art.dots([leg.knee], 2.4, RED.base, edge=0.6)
    armour = Drawing()
    _armour(armour)
    art.place(armour.swayed("0,170 3,240 -3,290 -10,340"))
    art.place(sword(176, 14.5), 70, 226, 1.14, -7, flip=True, contour=0.3)
    art.place(fist(FACE.skin), 70, 226, 1.05, -7)
    sleeve(art, "120,176,12 108,218,11.5 100,226,9.5 90,227,6.6", STEEL)
    art.place(_shield(), 220, 354, 1, 7, contour=0.4)
    sleeve(art, "196,176,12 220,222,11.5 225,246,9.5 227,268,6.6", STEEL)
    art.place(resting_hand(FACE.skin), 227, 279, 1, -88)
    for x, y in ((108, 219), (221, 223)):
        jewel(art, x, y, 9, BLUE)
    for x, turn in ((117, 24), (199, -24)):
        art.place(_pauldron(), x, 170, turn=turn)
    collar = "130,148! 142,138! 174,138! 187,148! 192,162! 176,174 157,179 138,174 123,162!"
    art.part(outline(collar), WHITE, 2.9, cast=4)
    ermine(art, [(133, 159), (144, 168), (157, 171), (170, 168), (182, 159)])
    king = head(FACE, BLACK, "cropped", "short")
    king.place(helmet_crown(), 1)
    art.place(king, 158, 107, 1.2, 3, flip=True)
    card = Drawing()
    pavement(card, BLUE)
    card.place(art, 300, flip=True)
    return card


def _mantle(art: Drawing) -> None:
    sides = (
        Sheet("116,162 94,240 72,310 56,356 44,384", "126,190 108,280 92,360 84,424"),
        Sheet("198,160 224,230 240,320 248,380 252,418", "190,190 204,290 208,370 206,446"),
    )
    lining(art, RED, *sides)
    for side in sides:
        mantle_side(art, side, BLUE, STAR)


def _armour(art: Drawing) -> None:
    skirt = outline("128,244! 186,244! 196,286 202,326! 156,336 110,326! 118,286")
    art.part(skirt, BLUE, 6, hatch=85, cast=5)
    pleats(art, skirt, Sheet("128,244 118,286 109,334", "186,244 196,286 203,334"), BLUE, 6)
    trim(art, "110,324 156,334 202,324", 8)
    for x, y in along("118,294 156,303 196,294", 7):
        top = 157 + (x - 157) * 0.76
        strap = outline(f"{top - 4.4},246! {top + 4.4},246! {x + 5},{y}! {x - 5},{y}!")
        art.part(strap, RED, 1.6, edge=1)
        fringe(art, f"{x - 5.4},{y - 1} {x + 5.4},{y - 1}", 2, GOLD, 9)
    art.part(outline("126,156! 190,156! 193,200 185,246! 155,256! 129,246! 121,200"), STEEL, 9)
    art.fill(outline("155,214! 186,200! 183,246! 155,254!"), STEEL.shade, 0.45)
    art.ink("154,214 154,234 155,252", "129,226 154,236! 186,226", "130,235 155,245! 185,235")
    sun = merge(disc(0, 0, 8), *around(outline("-3,-6! 0,-16! 3,-6!"), 12))
    art.part(moved(sun, 154, 199), GOLD, 1.2, edge=0.8)
    art.part(disc(154, 199, 5), RED, 1.2, edge=0.8)
    trim(art, "127,244 155,254! 187,244", 9)


def _pauldron() -> Drawing:
    art = Drawing()
    for y, reach in ((22, 13), (13, 15.5), (0, 18)):
        plate = symmetric(f"0,{y - 15}! {reach * 0.75},{y - 9} {reach},{y + 6}! 0,{y + 11}!")
        art.part(plate, STEEL, 2.9, cast=2)
        art.fill(
            plate.difference(moved(plate, 0, -3.4)).intersection(oval(0, y + 9, 30, 6)),
            GOLD.base,
            edge=0.7,
        )
    return art


def _shield() -> Drawing:
    art = Drawing()
    board = art.part(symmetric("0,-58! 16,-55 33,-60! 34,-10 28,40 14,76 0,96!"), BLUE, 6)
    art.fill(rim(board, 5.5), GOLD.base, edge=1.1)
    tower = symmetric(
        "0,-32! 3.4,-32! 3.4,-26! 8,-26! 8,-32! 15,-32! 15,-18! 11,-14! 13,28! 18,30! 18,36! 0,36!"
    )
    art.hatch(art.part(tower, WHITE, 2.8), 0, 7, 0.6, 0.7)
    art.fill(symmetric("0,16! 5,21 5,36! 0,36!"), RED.base, edge=0.8)
    art.fill(oval(0, -3, 2.4, 5))
    art.ink(
        "-17,46 -8,43 0,47 8,43 17,46", "-11,57 -5,54 0,58 5,54 11,57", width=2.4, colour=STEEL.base
    )
    return art
