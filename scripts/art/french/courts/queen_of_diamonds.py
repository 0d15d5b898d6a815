"""The Queen of Diamonds: full face under a sky-blue veil, her hair in gold nets, with a fan."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import QUEEN_SHOULDERS, WAIST, bare_throat, set_lady_head
from scripts.art.french.finery import badge, pearls
from scripts.art.french.ladies import Looks, ear_drop, full_face
from scripts.art.french.suits import DIAMONDS
from scripts.art.kit import Drawing, Sheet, along, band, cord, limb, merge, oval, rim, symmetric
from scripts.art.kit.palette import (
    BLACK,
    BLUE,
    DARK_SKIN,
    GOLD,
    GREEN,
    RED,
    STEEL,
    WHITE,
    Tone,
)
from scripts.art.parts.cloth import brocade, jewel, pleats, puff, trim
from scripts.art.parts.eyes import KOHL

PLUM = Tone("#9A2A34", "#6A1A24", "#CC6468")
LOOKS = Looks(
    DARK_SKIN,
    BLACK,
    "#4A3020",
    KOHL,
    smile=0.9,
    chin=28,
    cheek=16.4,
    brow=9.4,
    lips=PLUM,
    fullness=1.35,
)
LEFT = Arm((-56, 186), (-66, 238), (-84, 206), RED, GOLD, DARK_SKIN, lady=True)
RIGHT = Arm((56, 184), (90, 216), (52, 216), RED, GOLD, DARK_SKIN, lady=True)


def figure() -> Drawing:
    art = Drawing()
    art.place_pair(_veil())
    _gown(art)
    portrait = full_face(LOOKS)
    portrait.place_pair(_caul())
    portrait.place(_diadem())
    set_lady_head(art, portrait, turn=-6)
    LEFT.hold(art, _fan(), 12)
    RIGHT.rest(art, -6)
    return art.pivoted(3, WAIST)


def _veil() -> Drawing:
    art = Drawing()
    fall = Sheet("0,70 10,130 20,190", "30,66 54,100 62,140 76,190")
    pleats(art, art.part(fall.stripe(), STEEL, 4), fall, STEEL, 3)
    trim(art, "30,66 54,100 62,140 76,190", 5)
    return art


def _gown(art: Drawing) -> None:
    LEFT.upper(art)
    RIGHT.upper(art)
    art.part(QUEEN_SHOULDERS, RED, 7)
    bare_throat(art, DARK_SKIN)
    half = Drawing()
    puff(half, "52,176,10 62,183,16 70,192,13", BLUE, WHITE)
    art.place_pair(half)
    bodice = art.part(symmetric("0,196! 40,194! 44,165! 54,170 52,215 38,280! 0,280!"), GOLD, 6)
    brocade(art, bodice, DIAMONDS.motif(8), RED.base, 14)
    art.part(symmetric("0,196! 20,196! 13,280! 0,280!"), BLUE, 3)
    art.ink(
        *(f"{s * 17},{y} {-s * 16},{y + 13}" for s in (-1, 1) for y in range(200, 250, 13)),
        width=2,
        colour=GOLD.light,
    )
    trim(art, "-44,165 -40,194! 0,197 40,194! 44,165", 8, RED, WHITE.base)
    trim(art, "-13,151 0,155 13,151", 5)
    pearls(art, "-20,159 -12,171 0,175 12,171 20,159", 11)
    badge(art, DIAMONDS, 0, 184, 12)


def _caul() -> Drawing:
    art = Drawing()
    net = art.part(oval(24, 0, 8, 12.5, 6), BLACK, 0, edge=1)
    mesh = merge(*(band(f"{x},-16 {x + s * 24},16", 1) for s in (-1, 1) for x in range(-4, 56, 6)))
    art.fill(mesh.intersection(net), GOLD.base)
    art.fill(rim(net, 1.8), GOLD.base, edge=0.6)
    ear_drop(art, 22, 12.5)
    return art


def _diadem() -> Drawing:
    art = Drawing()
    stone = Drawing()
    badge(stone, DIAMONDS, 0, -9, 13)
    stone.dots([(0, -20)], 1.9, WHITE.base, edge=0.9)
    for x, y, scale, turn in ((18, -18, 0.72, 36), (10, -22, 0.88, 17)):
        art.place(stone, x, y, scale, turn)
        art.place(stone, -x, y, scale, -turn)
    art.place(stone, 0, -23, 1.15)
    brow = "-20,-16 -11,-21.5 0,-23 11,-21.5 20,-16"
    art.part(cord(brow, 4.6), GOLD, 1, edge=0.85)
    art.dots(along(brow, 9), 1.1, BLUE.base)
    return art


def _fan() -> Drawing:
    art = Drawing()
    feather = Drawing()
    feather.part(limb("0,0,1.5 0,-30,5.5 0,-50,8.5"), WHITE, 1.8, edge=1)
    feather.ink("0,0 0,-22 0,-44", width=0.8)
    feather.fill(oval(0, -48, 4.6, 6), GREEN.base, edge=0.5)
    feather.fill(oval(0, -47, 2.4, 3.2), BLUE.shade)
    for turn in (-36, 36, -18, 18, 0):
        art.place(feather, 0, -26, 1 - abs(turn) / 300, turn)
    art.part(limb("0,24,2.8 0,-26,2.2"), GOLD, 1.2, edge=1)
    jewel(art, 0, -29, 8.5)
    return art
