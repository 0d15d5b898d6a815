"""The Queen of Spades: a silver-haired dowager in profile under a black veil, with a sceptre."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import QUEEN_SHOULDERS, WAIST, bare_throat, set_lady_head
from scripts.art.french.finery import badge, pearls
from scripts.art.french.ladies import Looks, ear_drop, side_face
from scripts.art.french.suits import SPADES
from scripts.art.kit import (
    Drawing,
    Sheet,
    along,
    around,
    band,
    beside,
    disc,
    limb,
    merge,
    outline,
    oval,
    symmetric,
)
from scripts.art.kit.palette import BLACK, BLUE, GOLD, RED, SILVER, SKIN, WHITE
from scripts.art.parts.cloth import STAR, brocade, jewel, pleats, trim
from scripts.art.parts.crowns import circlet
from scripts.art.parts.eyes import HOODED

LOOKS = Looks(SKIN, SILVER, "#55606E", HOODED)
LEFT = Arm((-54, 184), (-94, 232), (-58, 226), BLUE, lady=True)
RIGHT = Arm((56, 184), (80, 218), (36, 222), BLUE, lady=True)


def figure() -> Drawing:
    art = Drawing()
    art.part(outline("-6,100! 30,100! 50,175! -4,175!"), BLUE.darker(), 0)
    _gown(art)
    portrait = side_face(LOOKS)
    ear_drop(portrait, 5, 9.5)
    set_lady_head(art, portrait)
    _veil(art)
    set_lady_head(art, _crown())
    LEFT.hold(art, _sceptre(), -17, grip=(0, 22))
    RIGHT.rest(art, 4)
    return art.pivoted(2, WAIST)


def _gown(art: Drawing) -> None:
    for arm in (LEFT, RIGHT):
        brocade(art, arm.upper(art), STAR, GOLD.light, 15)
    art.part(QUEEN_SHOULDERS, BLUE, 7)
    brocade(art, QUEEN_SHOULDERS, STAR, GOLD.light, 15)
    bare_throat(art, SKIN)
    art.part(symmetric("0,194! 40,190! 40,280! 0,280!"), RED, 3)
    trim(art, "-32,192 0,196 32,192", 7)
    half = Drawing()
    half.part(
        outline("40,165! 58,174 54,215 50,250! 50,280! 0,280! 0,244! 24,204"), BLUE, 6, cast=3
    )
    lapel = "46,168 32,198 2,244"
    half.part(
        merge(band(lapel, 13), *(disc(x, y, 4.4) for x, y in along(beside(lapel, 7), 12))),
        WHITE,
        1.8,
        edge=1,
    )
    half.dots(along(lapel, 9), 1.6, BLUE.base)
    art.place_pair(half)
    pearls(art, "-13,150 0,155 13,150", 6)
    pearls(art, "-17,157 -10,168 0,172 10,168 17,157", 10)
    badge(art, SPADES, 0, 182, 11)


def _veil(art: Drawing) -> None:
    fall = Sheet("4,60 20,94 26,136 50,172 62,214", "22,58 46,86 56,126 76,160 90,202")
    pleats(art, art.part(fall.stripe(), BLACK, 4, cast=3), fall, BLACK, 3)
    trim(art, "60,214 76,211 91,201", 6, GOLD, BLUE.shade)
    trim(art, "4,60 20,94 26,136 50,172 62,216", 5, GOLD, BLUE.shade)


def _crown() -> Drawing:
    art = Drawing()
    steeple = symmetric("0,-13! 6,-5! 9,-17! 13,-5! 19,-14! 16,2! 0,0!")
    art.part(steeple, GOLD, 1.4, edge=0.9)
    badge(art, SPADES, 0, -19, 11)
    circlet(art, (BLUE, RED), -0.5, 5.4)
    tilted = Drawing()
    tilted.place(art, 2, -23, turn=8)
    return tilted


def _sceptre() -> Drawing:
    art = Drawing()
    art.part(limb("0,46,2.2 0,-80,3"), GOLD, 1.5, edge=1)
    for y in (46, -36):
        art.part(disc(0, y, 4.6), RED, 1.3, edge=1)
    star = Drawing()
    star.part(merge(*around(outline("-5,-5! 0,-17! 5,-5!"), 4, 45)), GOLD.darker(), 0, edge=1)
    star.part(merge(*around(outline("-6,-4! 0,-24! 6,-4!"), 4)), GOLD, 1.6, edge=1)
    jewel(star, 0, 0, 8.5, BLUE)
    art.place(star, 0, -92)
    art.part(oval(0, -68, 6.5, 3.2), RED, 1, edge=1)
    return art
