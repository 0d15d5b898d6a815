"""Habib: upright and bald, in glasses, cardigan and tie, while his mint tea goes cold."""

from dataclasses import replace

from scripts.art.kit import (
    Drawing,
    band,
    outline,
    oval,
    rectangle,
    symmetric,
)
from scripts.art.kit.palette import (
    BLUE,
    GOLD,
    RED,
    Tone,
)
from scripts.art.people.kit.body import RIGHT, Body, Build, Cuff
from scripts.art.people.kit.colours import (
    BRONZE,
    COFFEE,
    LINEN,
    PEPPER,
    TEAL,
    dyed,
)
from scripts.art.people.kit.face import Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import (
    combed,
    spectacles,
)
from scripts.art.people.kit.hands import FLAT, OPEN, POINTING, RESTING
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM, SIGHING

_MANNER = Manner(
    # A raised finger, as at the end of a proof, and a palm to his forehead.
    Motion(Reach((112, 34), 98, POINTING), Reach((106, 22), 80, POINTING), tempo=2.2),
    Motion(Reach((52, -32), 18, FLAT), Reach((62, -38), 26, OPEN), tempo=1.2),
    other_cheer=Reach((106, 140), 130, OPEN, palm=True),
    other_despair=Reach((78, 226), -8, FLAT),
)


def figure() -> Figure:
    calm = replace(CALM, brows=((5, 2, -1), (5, 3, 0)), smile=7.5, stretch=1.1)
    return Figure(
        _head(), _body(), _MANNER, calm, SIGHING, size=1.06, tilt=4, reach=73, medallion=(7, 101)
    )


def _head() -> Head:
    head = Head(
        Face(
            BRONZE,
            PEPPER.shade,
            "47,0 47,26 37,52 17,66 0,69",
            iris="#4E2E18",
            eye_size=0.98,
            hooded=0.8,
            brow_weight=5,
            brow_arch=2,
            eye_slant=-3,
            nose_length=25,
            nose_width=11,
            mouth_y=47,
            age=0.7,
            blush=0.2,
            ear_size=1.1,
            turn=-3,
        )
    )
    for side in (-1, 1):
        tuft = Drawing()
        combed(
            tuft,
            "43,-37! 51,-29 55,-20! 53,-18! 55,-10! 50,-3! "
            "46,9! 43,-4 40,-12! 43,-15! 40,-23! 44,-25!",
            PEPPER,
            ("42,-38 44,-18 46,4", "48,-38 56,-20 52,-4"),
            strands=3,
        )
        head.hair.place(tuft, flip=side < 0)
    head.beard.fill(oval(-17, -51, 13, 5, -22), "#FFF0DC", 0.4)
    half = Drawing()
    combed(
        half,
        "0,30! 10,28 21,32 28,40! 13,40 0,38!",
        PEPPER,
        ("2,31 3,39", "18,30 26,39"),
        strands=4,
    )
    head.moustache.place_pair(half)
    spectacles(head, rectangle(5.5, -11, 39, 14, 8), "#4A2A1C", 3)
    return head


def _body() -> Body:
    body, wool = (
        Body(Build(200, 23, 78, 58, (88, 106), arm=19, slope=17, hand=0.95, lean=4), BRONZE),
        dyed("#B8622E"),
    )
    body.trunk(wool)
    body.panel(symmetric("0,190! 30,192! 20,250 0,292!"), dyed("#DCE8F2"))
    body.neck(14, pointed=True)
    tie = body.panel("-4,222! 4,222! 10,268! 0,290! -10,268!", TEAL)
    body.art.ink(
        *(f"-12,{y + 8} 12,{y}" for y in range(228, 280, 10)),
        colour=GOLD.light,
        width=2,
        inside=tie,
    )
    body.art.part(outline("-7,212! 7,212! 4,226! -4,226!"), TEAL, 2, hatch=None)
    body.pair("24,184! 31,196 20,226! 1,212! 14,202", LINEN)
    body.panel(band("-33,195 -24,250 0,294", 10), wool, 2)
    body.panel(band("33,195 24,250 1,292 0,345", 10), wool, 2)
    body.art.dots([(1, 298), (0, 315), (0, 332)], 2.8, COFFEE.base, edge=0.7)
    body.panel(rectangle(-49, 250, -45, 272, 2), RED, 0)
    body.panel(rectangle(-42, 247, -38, 272, 2), BLUE, 0)
    body.panel(rectangle(-54, 264, -32, 286, 3), wool, 2)
    body.settle()
    body.hold_cards(RIGHT, (76, 312), 36, Cuff(LINEN))
    body.rest_hand((-62, 352), 2, RESTING, Cuff(LINEN))
    body.prop(_tea(), -132, 368)
    return body


def _tea() -> Drawing:
    art = Drawing()
    art.part(oval(0, 0, 26, 6), dyed("#C8CCD4"), 2, hatch=None)
    for leaf in (
        "2,-48! -12,-56 -16,-70! -2,-64",
        "2,-48! 8,-64 22,-68! 17,-54",
        "2,-50! -3,-64 4,-78! 9,-64",
    ):
        art.part(outline(leaf), dyed("#4FA84E"), 2, hatch=None, edge=0.9)
    art.part(symmetric("0,-52! 17,-52! 12,0! 0,1!"), dyed("#DCEEF0"), 0)
    art.part(
        symmetric("0,-42! 14.5,-42! 10.6,-5! 0,-4!"),
        Tone("#CF7A1E", "#A4540F", "#FFD27A"),
        4,
        hatch=None,
        edge=0,
    )
    art.ink(
        "-16,-47 0,-46 16,-47",
        "-13,-22 -7,-30! 0,-22! 7,-30! 13,-22",
        "-13,-16 0,-15 13,-16",
        colour=GOLD.light,
        width=1.8,
    )
    return art
