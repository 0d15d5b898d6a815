"""The King of Clubs: a red-bearded forest king, full face, with a sceptre and an orb."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import WAIST, set_head
from scripts.art.french.finery import badge, ermine_fur, mantle
from scripts.art.french.suits import CLUBS
from scripts.art.kit import (
    Drawing,
    Sheet,
    band,
    disc,
    limb,
    merge,
    outline,
    oval,
    rectangle,
    symmetric,
)
from scripts.art.kit.palette import AUBURN, BLUE, GOLD, GREEN, RED
from scripts.art.parts.cloth import jewel, pleats, trim
from scripts.art.parts.crowns import circlet
from scripts.art.parts.faces import Face
from scripts.art.parts.hands import cupped_hand
from scripts.art.parts.heads import head

LEFT = Arm((-72, 180), (-108, 230), (-76, 220), RED)
RIGHT = Arm((68, 178), (86, 216), (112, 188), RED)


def figure() -> Drawing:
    art = Drawing()
    _robes(art)
    portrait = head(
        Face("front", "round", "broad", "bushy", iris="#3F6B3A", breadth=1.12),
        AUBURN,
        "bob",
        "curly",
    )
    portrait.place(_crown())
    set_head(art, portrait, turn=5)
    LEFT.hold(art, _sceptre(), -4)
    art.place(_orb(), 114, 147, contour=0.5)
    art.place(cupped_hand(), 113, 187, 1.15, 4, flip=True, contour=0.2)
    RIGHT.forearm(art)
    return art.pivoted(-2, WAIST)


def _robes(art: Drawing) -> None:
    mantle(art, CLUBS, GREEN, GOLD)
    tunic = art.part(symmetric("0,170! 30,170! 46,280! 0,280!"), RED, 5)
    pleats(art, tunic, Sheet("-28,180 -44,280", "28,180 44,280"), RED, 5)
    for side in (-1, 1):
        trim(art, f"{side * 24},186 {side * 38},226 {side * 48},280", 11, GOLD, GREEN.shade)
    LEFT.upper(art)
    RIGHT.upper(art)
    half = Drawing()
    collar = outline("0,140! 36,134 66,142 90,166! 62,180 30,192 0,190!")
    ermine_fur(half, collar, "86,164 60,177 30,188 6,188", 8)
    art.place_pair(half)
    jewel(art, 0, 188, 9, GREEN)
    badge(art, CLUBS, 0, 210, 19)


def _crown() -> Drawing:
    art = Drawing()
    art.part(symmetric("0,-16! 21,-16! 20,-34 0,-42!"), GREEN, 3)
    leaf_of_gold = Drawing()
    leaf_of_gold.part(
        merge(CLUBS.motif(21, 0, -24), symmetric("0,-22! 2,-22! 4,-10 9,0! 0,0!")),
        GOLD,
        1.5,
        edge=1,
    )
    leaf_of_gold.dots([(0, -24)], 2, RED.base, edge=0.5)
    for x, y, scale, turn in ((-15, -17, 0.92, -20), (15, -17, 0.92, 20), (0, -19, 1.1, 0)):
        art.place(leaf_of_gold, x, y, scale, turn)
    circlet(art, (RED, GREEN), width=8.5)
    return art


def _sceptre() -> Drawing:
    art = Drawing()
    art.part(limb("0,50,3.2 0,-112,4.2"), GOLD, 2.2)
    for y in (-30, -70):
        art.part(oval(0, y, 7, 4.6), GREEN, 1.5)
    half = Drawing()
    half.part(limb("0,-112,2.6 9,-128,4.6 17,-127,3.6 16,-119,1"), GOLD, 1.6)
    art.place_pair(half)
    art.part(symmetric("0,-162! 9,-140 3,-114! 0,-114!"), GOLD, 2.4)
    art.ink("0,-152 0,-136 0,-118", width=0.9)
    art.part(oval(0, -111, 9, 4.6), RED, 1.5)
    return art


def _orb() -> Drawing:
    art = Drawing()
    art.part(merge(rectangle(-2.4, -36, 2.4, -14), rectangle(-8, -30, 8, -25.4)), GOLD, 1, edge=1)
    globe = art.part(disc(0, 0, 17), BLUE, 4.5)
    straps = merge(band("-19,-2 0,2 19,-2", 5.5), band("0,-19 0,1", 5.5))
    art.part(straps.intersection(globe), GOLD, 1, edge=0.9)
    return art
