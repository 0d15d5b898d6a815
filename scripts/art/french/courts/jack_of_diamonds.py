"""The Jack of Diamonds: a falconer in profile, in a peaked hat and a scalloped hood."""

from scripts.art.french.arms import Arm
from scripts.art.french.bust import DOUBLET, WAIST, set_head
from scripts.art.french.finery import badge
from scripts.art.french.suits import DIAMONDS
from scripts.art.kit import (
    Drawing,
    along,
    beside,
    blend,
    cord,
    disc,
    limb,
    merge,
    outline,
    oval,
    rectangle,
    spiral,
    symmetric,
)
from scripts.art.kit.palette import AUBURN, BLUE, BROWN, GOLD, RED, TAN, WHITE
from scripts.art.parts.cloth import brocade, trim
from scripts.art.parts.eyes import WIDE
from scripts.art.parts.faces import Face
from scripts.art.parts.foliage import blade
from scripts.art.parts.heads import head

LEFT = Arm((-64, 182), (-72, 234), (-98, 210), BLUE, GOLD, TAN)
RIGHT = Arm((64, 180), (112, 194), (80, 218), BLUE)


def figure() -> Drawing:
    art = Drawing()
    _tunic(art)
    portrait = head(Face("profile", "round", "snub", "level", "smiling", WIDE), AUBURN, "bob")
    portrait.place(_peaked_hat())
    set_head(art, portrait, turn=-7)
    art.part(cord("-14,153 4,159 24,150", 13), RED, 2.6, cast=3)
    art.place(_falcon(), -106, 190, 0.95, contour=0.5)
    LEFT.hold(art, Drawing(), 20)
    RIGHT.rest(art, 24)
    return art.pivoted(3, WAIST)


def _tunic(art: Drawing) -> None:
    for arm in (LEFT, RIGHT):
        brocade(art, arm.upper(art), DIAMONDS.motif(7), GOLD.base, 13)
    art.part(DOUBLET, GOLD, 7, cast=3)
    brocade(art, DOUBLET, DIAMONDS.motif(15), RED.base, 17)
    hem = "-74,176 -44,194 0,202 44,194 74,176"
    dags = [oval(x, y, 7.6, 11, -x / 3) for x, y in along(hem, 10)]
    hood = merge(symmetric("0,148! 24,147 56,158 76,174! 44,194 0,202!"), *dags)
    art.part(hood, RED, 4, cast=4)
    gathers = (
        f"{x * 0.42},{y - 38 + abs(x) / 5} {x * 0.72},{y - 24 + abs(x) / 12} {x * 0.9},{y - 11}"
        for x, y in along(hem, 7)
    )
    art.ink(*gathers, width=2.4, colour=RED.shade)
    art.dots(along(beside(hem, -3), 10), 2.2, GOLD.base, edge=0.6)
    trim(art, beside(hem, 8), 4.5)


def _peaked_hat() -> Drawing:
    art = Drawing()
    art.part(outline("-20,-17! -10,-33 6,-44 14,-43 21,-30 25,-12!"), BLUE, 3.4)
    feather = "4,-22 15,-39 30,-48 44,-49"
    vane = art.part(blade(feather, 4.4), GOLD, 1.2, edge=0.9)
    art.hatch(vane, 30, 4, 1.2, 0.75)
    art.ink(feather, width=0.8)
    art.part(outline("-36,-11! -12,-20 10,-26 27,-28! 28,-16 25,-7! 0,-13"), RED, 2.6)
    art.ink("-28,-13 -10,-18.4 10,-23.4 25,-25", width=1.6, colour=GOLD.base)
    badge(art, DIAMONDS, 14, -17, 8)
    return art


def _falcon() -> Drawing:
    """A falcon that looks back at its keeper, its feet at the origin."""
    art = Drawing()
    art.part(outline("-10,-24! -2,-16! -20,20! -31,14!"), BROWN, 2, edge=1)
    art.ink("-20,-4 -11,2", "-24,4 -15,10", width=2)
    art.part(
        merge(limb("0,-14,3 0,0,1.8 5,2,1.4"), limb("8,-14,3 9,0,1.8 14,2,1.4")), GOLD, 0, edge=0.9
    )
    body = blend(limb("-4,-18,9 3,-38,16 5,-54,12"), disc(6, -68, 11), radius=5)
    art.part(body, WHITE, 3)
    brocade(art, body.intersection(rectangle(2, -54, 30, -14)), oval(0, 0, 0.9, 1.8), BROWN.base, 6)
    wing = art.part(outline("-4,-58 5,-48 3,-30 -8,-12 -22,0! -19,-24 -15,-46"), BROWN, 3)
    art.ink("-1,-32 -9,-17 -19,-4", "-7,-32 -13,-18 -19,-7", width=0.9, colour=TAN.light)
    scallops = (
        spiral(x, y, 3.8, 100, 170) for x, y in ((-8, -48), (-1, -46), (-12, -39), (-5, -38))
    )
    art.ink(*scallops, width=1.1, colour=TAN.light, inside=wing)
    art.part(
        outline("-6,-58! -6,-72 2,-80 12,-79 17,-72! 11,-68! 10,-60! 5,-66! 1,-60"),
        BROWN,
        1.5,
        edge=1,
    )
    art.part(outline("15,-74! 21,-72 22,-64! 18,-67 14,-67!"), GOLD, 0, edge=0.9)
    art.dots([(9.5, -72)], 2.8, GOLD.base)
    art.dots([(9.8, -72)], 1.7)
    return art
