"""Margot: ten, low behind the table, with bunches and a mug of coloured pencils."""

from scripts.art.kit import (
    Drawing,
    around,
    band,
    disc,
    limb,
    merge,
    moved,
    outline,
    oval,
    rectangle,
)
from scripts.art.kit.palette import BLUE, GOLD, GREEN, RED, WHITE
from scripts.art.people.kit.body import RIGHT, Body, Build, Cuff
from scripts.art.people.kit.colours import (
    COPPER,
    FAIR,
    LINEN,
    MUSTARD,
    PLUM,
    STRAW,
    TEAL,
    TOMATO,
    dyed,
)
from scripts.art.people.kit.face import CHILD, Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import combed
from scripts.art.people.kit.hands import CLENCHED, FIST, FLAT
from scripts.art.people.kit.head import Head

_MANNER = Manner(
    # She punches the air, pencil and all, and squashes her cheeks.
    Motion(
        Reach((104, -4), 104, CLENCHED, carries=True),
        Reach((98, 34), 88, CLENCHED, carries=True),
        tempo=3.2,
    ),
    Motion(Reach((44, 70), 84, FLAT), Reach((42, 74), 80, FLAT), tempo=1.5),
)


def figure() -> Figure:
    return Figure(_head(), _body(), _MANNER, size=1.06, tilt=6, reach=62, medallion=(-1, 109))


def _head() -> Head:
    head = Head(
        Face(
            FAIR,
            COPPER.shade,
            CHILD,
            iris="#4F8A4A",
            eye_size=1.14,
            eye_slant=2,
            eye_gap=22,
            brow_weight=2.8,
            nose_length=18,
            nose_width=7,
            mouth_y=34,
            mouth_width=15,
            blush=0.45,
            freckled=True,
            turn=-2,
        )
    )
    bunch = Drawing()
    combed(
        bunch,
        "46,-46! 62,-62 86,-56 98,-28 96,0 102,16! 88,10! 86,24! 72,6 68,-18 54,-32!",
        COPPER,
        ("50,-46 78,-60 97,-28 98,12", "52,-36 68,-26 72,0 84,20"),
        strands=5,
    )
    bunch.part(limb("48,-53,5 54,-44,6 57,-34,5"), TEAL, 2, hatch=None)
    head.behind.place_pair(bunch)
    combed(
        head.hair,
        "-48,4! -55,-24 -44,-58 0,-73 44,-58 55,-24 48,4! 43,-16 37,-36! 26,-37! 21,-47! "
        "18,-37! -2,-38! -7,-49! -10,-38! -26,-37! -29,-44! -33,-35! -39,-33! -44,-14",
        COPPER,
        ("-4,-72 -40,-52 -52,-8", "0,-72 -2,-52 -2,-32"),
        ("2,-72 4,-52 5,-32", "6,-72 42,-52 52,-8"),
        strands=5,
    )
    head.hair.part(
        merge(*(moved(petal, 34, -48) for petal in around(disc(0, -4.6, 3.6), 5))),
        LINEN,
        0,
        edge=0.9,
    )
    head.hair.dots([(34, -48)], 2.6, GOLD.base, edge=0.6)
    return head


def _body() -> Body:
    body = Body(Build(246, 15, 58, 44, (84, 88), arm=15, slope=10, hand=0.8, lean=-9), FAIR)
    stripes = merge(*(band(f"-130,{y - 5} 0,{y + 3} 130,{y - 5}", 6) for y in range(270, 372, 14)))
    body.trunk(LINEN, stripes, BLUE.base)
    body.panel(rectangle(-30, 292, 30, 350, 4), MUSTARD)
    body.panel(band("31,245 24,298", 9), MUSTARD, 2, pair=True)
    body.art.dots([(-23, 299), (23, 299)], 3.4, TOMATO.base, edge=0.9)
    body.art.part(oval(0, 248, 22, 16), dyed(BLUE.base), 0)
    body.neck(12)
    body.settle()
    body.weave = merge(*(rectangle(x, -30, x + 6, 30) for x in range(2, 160, 14))), BLUE.base
    cuff, paper, pencil = Cuff(dyed(BLUE.base)), Drawing(), Drawing()
    paper.part(outline("-38,351! 22,351! 30,370! -34,373!"), WHITE, 0, edge=0.8)
    paper.ink(
        "0,356 1,366", "5,356 6,366", "10,356 11,366", "-3,364 15,358", colour=RED.base, width=1.8
    )
    pencil.part(limb("-21,-34,3 6,12,3 12,21,0.6"), GREEN, 2, hatch=None, edge=0.9)
    body.hold_cards(RIGHT, (68, 352), 16, cuff)
    body.rest_hand((-56, 352), 4, FIST, cuff, holding=pencil)
    body.laid_aside.place(pencil, -8, 366, turn=-52)
    body.prop(paper, 0, 0)
    body.prop(_pencils(), -128, 372)
    return body


def _pencils() -> Drawing:
    art = Drawing()
    for turn, length, tone in (
        (-17, 66, RED),
        (16, 64, GREEN),
        (-8, 76, GOLD),
        (8, 72, BLUE),
        (0, 62, PLUM),
    ):
        pencil = Drawing()
        pencil.part(
            outline(f"-3.5,{-length}! 0,{-length - 11}! 3.5,{-length}!"), STRAW, 0, edge=0.8
        )
        pencil.fill(outline(f"-1.6,{-length - 6}! 0,{-length - 11}! 1.6,{-length - 6}!"), tone.base)
        pencil.part(rectangle(-3.5, -length, 3.5, -10), tone, 2, hatch=None, edge=0.9)
        art.place(pencil, turn=turn)
    art.part(rectangle(-19, -38, 19, 0, 5), TOMATO, 4, hatch=None)
    art.dots([(-10, -28), (5, -29), (-3, -19), (11, -17), (-11, -9), (4, -8)], 2.8, LINEN.base)
    return art
