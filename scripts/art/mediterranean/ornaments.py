"""The small pictures that tradition sets among the pips."""

from scripts.art.kit import (
    Drawing,
    along,
    blend,
    cord,
    disc,
    limb,
    merge,
    outline,
    oval,
    polar,
    rectangle,
    spiral,
    symmetric,
)
from scripts.art.kit.palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    PAPER,
    RED,
    SKIN,
    STEEL,
    TAN,
    WHITE,
)
from scripts.art.parts.foliage import flower, leaf, lobed_leaf, sprig


def bay_shield() -> Drawing:
    """A crowned shield between laurels, showing a sail under a smoking volcano."""
    art = Drawing()
    laurel = Drawing()
    sprig(laurel, "-6,62 34,52 60,22 62,-22", 6, 20, GREEN, 34)
    art.place_pair(laurel)
    art.part(symmetric("0,-70! 7,-56! 15,-66! 19,-55! 29,-62! 22,-42! 0,-42!"), GOLD, 1.8)
    art.dots([(-29, -63), (-15, -67), (0, -71), (15, -67), (29, -63)], 2.5, RED.base, edge=0.8)
    shield = art.part(symmetric("0,-46! 20,-43 40,-47! 39,-10 34,24 18,44 0,54!"), RED, 2)
    window = shield.buffer(-5)
    view = Drawing()
    view.fill(window, STEEL.base)
    view.fill(limb("4,-18,1.5 0,-26,3.6 -10,-31,5 -23,-31,3.4"), WHITE.base, edge=0.6)
    volcano = outline("-42,12! -22,2 -2,-17! 7,-17! 13,-8! 20,-12! 42,8! 42,14!")
    view.part(volcano, GREEN, 4, edge=0.9)
    view.fill(rectangle(-42, 11, 42, 60), BLUE.base, edge=0.9)
    view.ink("-32,18 -26,16 -20,18", "14,19 21,17 28,19", "-12,40 -3,38 6,40 14,38", colour=PAPER)
    view.part(outline("-2,-1! 12,24! -18,24! -12,12"), WHITE, 1.4, edge=0.8)
    view.part(outline("-21,26! 17,26! 10,33! -14,33!"), GOLD, 1, edge=0.8)
    art.place(view.cropped(window))
    art.edge(window, 1)
    art.part(disc(0, 59, 4.5), RED, 1.2)
    return art


def garland() -> Drawing:
    """A flower between two laurel sprigs, 190 wide, to lie across a card."""
    art = Drawing()
    half = Drawing()
    sprig(half, "8,0 30,4 54,2 76,-4", 4, 19, GREEN, 36)
    half.dots([(37, -9), (54, 13)], 2.8, RED.base, edge=0.8)
    art.place_pair(half)
    flower(art, 0, 0, 14, RED)
    return art


def posy() -> Drawing:
    """A spray of flowers, 120 tall, centred on the origin."""
    art = Drawing()
    half = Drawing()
    half.part(cord("0,40 12,10 32,-6", 2), GREEN, 0, edge=0.7)
    lobed_leaf(half, "0,44 20,30 46,30", 9, GREEN, 3)
    leaf(half, "0,6 10,-14 24,-30", 5)
    flower(half, 36, -8, 12, GOLD, 5, RED)
    art.part(cord("0,58 0,-30", 2.6), GREEN, 0, edge=0.7)
    art.place_pair(half)
    flower(art, 0, -38, 17, RED, 7)
    art.part(oval(0, 44, 6, 4), RED, 1.2, edge=0.9)
    return art


def mask() -> Drawing:
    """The moustached mask that ties the three of batons, known in Naples as the Gatto Mammone."""
    art = Drawing()
    for degrees in (-96, 96, -72, 72, -48, 48, -24, 24, 0):
        x, y = polar(39, degrees)
        art.part(disc(x, y - 2, 11), GOLD, 2.6)
        art.ink(spiral(x, y - 2, 8, degrees + 180, 460 if degrees > 0 else -460), width=1.3)
    ear = Drawing()
    ear.part(outline("30,-6! 41,-10 50,-16! 47,4 34,16!"), SKIN, 2)
    art.place_pair(ear)
    art.part(symmetric("0,44! 14,46! 10,62 0,78!"), BROWN, 2.6)
    art.ink("0,52 0,64 0,76", "6,52 5,62 2,72", "-6,52 -5,62 -2,72")
    art.part(symmetric("0,-36! 24,-29 34,-8 36,12 28,36 14,51 0,55!"), SKIN, 4.4, hatch=None)
    art.ink("-16,-25 0,-28 16,-25", "-10,-20.5 0,-22.5 10,-20.5", "-6,49 0,47.6 6,49")
    art.fill(outline("-15,29! 0,27 15,29! 9,41 0,44 -9,41"), RED.shade, edge=1.3)
    art.fill(outline("-11,29! 11,29! 9,35! -9,35!"), PAPER, edge=0.7)
    art.place_pair(_mask_half())
    art.part(symmetric("0,-6! 3.5,-6! 5.5,8 11,15 8,20 0,23!"), SKIN, 2.5, edge=0)
    art.ink("4,-8 5.5,8 11,15 8,20 0,23 -8,20 -11,15 -6,9", width=1.6)
    return art


def _mask_half() -> Drawing:
    art = Drawing()
    art.fill(oval(22, 11, 8, 6), RED.light, 0.5)
    eye = outline("7,-1! 14,-7.6 25,-3! 16,2.4")
    art.fill(eye, WHITE.light, edge=0.8)
    art.fill(disc(15, -3, 3.9).intersection(eye))
    art.fill(disc(14, -4, 1), WHITE.light)
    art.ink("6,-1 14,-7.6 27,-3", width=2.2)
    art.ink("3,-7 15,-16 31,-12", width=4.6)
    art.ink("9,4.4 17,6 25,1.6", width=0.8)
    art.part(limb("3,23,4 17,27,6.8 37,30,6.4 56,22,4.4 61,8,2.8 53,2,1.8 50,8,1"), BROWN, 2)
    art.ink("8,23 22,27 40,28 54,20", "12,28 26,32 44,31", width=0.7)
    return art


def hound() -> Drawing:
    """A hound at full stretch, running right over a strip of turf at y = 0."""
    art = Drawing()
    _turf(art)
    art.part(
        merge(limb("8,-20,3 14,-11,1.6 19,-5,1.3"), limb("-12,-20,4 -14,-11,1.7 -21,-4,1.3")),
        BROWN,
        0,
        edge=0.8,
    )
    body = blend(
        limb("-13,-22,4.6 -4,-22,3.6 7,-22,6 14,-29,3.4 18,-33,3.6 28,-31,1.3"),
        limb("9,-20,3.4 18,-17,1.7 27,-14,1.3"),
        limb("-13,-21,4.6 -19,-14,1.9 -28,-10,1.3"),
        limb("-16,-24,1.4 -24,-27,1.1 -28,-34,.5"),
        radius=1.2,
    )
    art.part(body, TAN, 1.4, edge=0.8)
    art.fill(outline("17,-36! 10,-36 8,-32! 15,-32"), BROWN.shade)
    art.fill(cord("11,-30 16,-26", 1.8), RED.base)
    art.dots([(20, -33.6)], 0.8)
    return art


def hare() -> Drawing:
    """The hare that the hound will never catch."""
    art = Drawing()
    _turf(art)
    art.part(disc(-15, -21, 3), WHITE, 0, edge=0.8)
    body = blend(
        limb("-8,-18,6.4 5,-18,5.2 13,-23,4 19,-21,2"),
        limb("6,-16,2.6 13,-11,1.4 20,-9,1.2"),
        limb("-8,-16,5 -14,-9,2 -23,-5,1.4"),
        limb("12,-26,1 7,-32,2 1,-36,.6"),
        limb("13,-26,1 11,-33,1.9 8,-39,.6"),
        radius=0.6,
    )
    art.part(body, TAN, 1.4, edge=0.8)
    art.dots([(14.6, -23.6)], 0.9)
    return art


def _turf(art: Drawing) -> None:
    tufts = (outline(f"{x - 3},0! {x + 1},-6! {x + 3},0!") for x, _ in along("-26,0 26,0", 6))
    art.part(merge(oval(0, 0, 29, 2.4), *tufts), GREEN, 0, edge=0.7)
