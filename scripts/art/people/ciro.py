"""Ciro: tall and easy, his cap pushed back and his sleeves rolled, with a cup of coffee."""

from dataclasses import replace

from scripts.art.kit import (
    Drawing,
    around,
    band,
    disc,
    merge,
    moved,
    outline,
    oval,
    rectangle,
    rim,
    symmetric,
)
from scripts.art.kit.palette import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    WHITE,
)
from scripts.art.people.kit.body import RIGHT, Body, Build, Cuff
from scripts.art.people.kit.colours import (
    JET,
    LINEN,
    NAVY,
    TANNED,
    TOMATO,
)
from scripts.art.people.kit.face import Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import (
    combed,
    sideburns,
    stubble,
)
from scripts.art.people.kit.hands import CLENCHED, FIST, OPEN
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM

_MANNER = Manner(
    # He pulls the funicular's whistle, and shrugs.
    Motion(Reach((118, -16), 84, CLENCHED), Reach((120, 40), 76, CLENCHED), tempo=2),
    Motion(
        Reach((106, 128), 136, OPEN, palm=True), Reach((108, 110), 130, OPEN, palm=True), tempo=1
    ),
    other_cheer=Reach((100, 120), 74, CLENCHED),
)


def figure() -> Figure:
    calm = replace(CALM, skew=3, smile=7, aside=1)
    return Figure(_head(), _body(), _MANNER, calm, size=1.04, tilt=3, reach=74, medallion=(-3, 111))


def _head() -> Head:
    head = Head(
        Face(
            TANNED,
            JET.base,
            "46,0 45,27 35,52 15,67 0,70",
            iris="#5E6A30",
            brow_weight=5.6,
            brow_arch=2,
            nose_length=25,
            nose_width=10,
            mouth_y=44,
            mouth_width=19,
            blush=0.2,
            hooded=0.6,
            turn=-4,
        )
    )
    stubble(head, "#3A3040", 0.2)
    sideburns(head, JET, bottom=14)
    cap = Drawing()
    cap.part(outline("-48,-44! -56,-70 -38,-86 0,-92 38,-86 56,-70 48,-44! 0,-50"), NAVY, 6)
    cap.part(outline("-49,-40! -50,-58! 0,-70 50,-58! 49,-40! 0,-50"), TOMATO, 3, hatch=None)
    cogs = merge(disc(0, 0, 6), *around(rectangle(-1.6, -8.4, 1.6, 0), 8))
    cap.fill(moved(cogs.difference(disc(0, 0, 2.6)), 0, -79), GOLD.base, edge=0.7)
    head.hair.place(cap, 0, 0, turn=-5)
    combed(
        head.hair,
        "-47,-26! -46,-46 0,-62 46,-48 47,-28! 38,-42! 26,-37 "
        "12,-37! 18,-44! 2,-36 -16,-35! -9,-43! -24,-38 -38,-40!",
        JET,
        ("-10,-54 -26,-44 -44,-36", "40,-52 30,-42 16,-38"),
        strands=5,
    )
    peak = Drawing()
    peak.part(
        outline("-52,-42! -34,-60 0,-67 34,-60 52,-42! 28,-50 0,-53 -28,-50"), BLACK, 2, hatch=None
    )
    peak.ink("-30,-56 -12,-62 8,-62", width=2.4, colour=BLACK.light)
    head.hair.place(peak, 0, 0, turn=-5)
    return head


def _body() -> Body:
    body, vest = (
        Body(Build(192, 24, 86, 52, (116, 114), arm=20, slope=15, lean=11, sleeves=0.72), TANNED),
        NAVY,
    )
    body.trunk(LINEN)
    body.panel(symmetric("0,276! 28,190! 56,198! 52,250 60,290 56,340! 0,340!"), vest, 6)
    body.art.ink("0,276 0,340", width=1.4)
    body.art.dots([(5, y) for y in (288, 308, 328)], 2.8, GOLD.base, edge=0.8)
    body.panel(rectangle(-48, 250, -24, 258, 2), GOLD, 1.5)
    body.neck(26, pointed=True)
    body.art.part(outline("-4,226! 5,226! 10,254 4,270! 0,276! -8,254"), TOMATO, 3, hatch=None)
    body.art.part(outline("-8,215! 8,215! 5,229! -5,229!"), TOMATO, 2, hatch=None)
    body.pair("25,177! 35,190 31,218! 15,210! 6,220! 19,198", LINEN)
    body.settle()
    body.hold_cards(RIGHT, (80, 324), 26, Cuff(BROWN, is_strap=True))
    body.rest_hand((-78, 350), 4, FIST, Cuff(TOMATO, is_strap=True))
    body.prop(_saucer(), -18, 366)
    body.prop(_cup(), -14, 365)
    return body


def _saucer() -> Drawing:
    art = Drawing()
    art.part(oval(4, 0, 29, 7), WHITE, 2, hatch=None)
    return art


def _cup() -> Drawing:
    art = Drawing()
    art.part(rim(oval(-18, -16, 9, 8), 3.6), WHITE, 0)
    cup = art.part(symmetric("0,-28! 18,-28! 16,-10 8,1! 0,2!"), WHITE, 4, hatch=None)
    art.fill(band("-20,-20 0,-16 20,-20", 3).intersection(cup), BLUE.base)
    art.part(oval(0, -28, 18, 5), WHITE, 0)
    art.fill(oval(0, -27.6, 14.5, 3.2), BROWN.base)
    return art
