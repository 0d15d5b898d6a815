"""Leïla: a mass of curls and a denim jacket, her cheek on her hand, by her sketchbook."""

from scripts.art.kit import Drawing, band, limb, outline, symmetric
from scripts.art.kit.palette import GOLD
from scripts.art.people.kit.body import LEFT, Body, Build, Cuff
from scripts.art.people.kit.colours import (
    BRONZE,
    DENIM,
    JET,
    LINEN,
    MUSTARD,
    NAVY,
    SKY,
    TEAL,
    TOMATO,
    dyed,
)
from scripts.art.people.kit.face import HEART, Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import curly, earrings
from scripts.art.people.kit.hands import FIST, FLAT, OPEN, VICTORY
from scripts.art.people.kit.head import Head

_MANNER = Manner(
    # A V for victory, and a hand over her eyes.
    Motion(Reach((112, 44), 104, VICTORY), Reach((104, 34), 84, VICTORY), tempo=1.8),
    Motion(Reach((36, 12), 18, FLAT), Reach((38, 16), 22, FLAT), tempo=0.8),
    other_despair=Reach((92, 140), 128, OPEN, palm=True),
)


def figure() -> Figure:
    return Figure(
        _head(),
        _body(),
        _MANNER,
        size=1.04,
        tilt=7,
        reach=74,
        medallion=(-3, 117),
    )


def _head() -> Head:
    head = Head(
        Face(
            BRONZE,
            JET.shade,
            HEART,
            iris="#5A3418",
            eye_size=1.1,
            lashes=True,
            brow_weight=4.2,
            nose_length=22,
            nose_width=8.5,
            mouth_y=40,
            lips="#A8483E",
            turn=-2,
        )
    )
    curly(
        head.behind,
        "0,-84 44,-76 74,-44 86,0 78,42 52,66 0,60 -52,70 -80,44 -88,0 -76,-44 -44,-76",
        JET,
        11,
    )
    curly(
        head.hair,
        "-54,-8 -56,-44 -30,-70 10,-74 44,-60 56,-32 55,-10 "
        "46,-32 30,-48 12,-54 -10,-46 -34,-42 -47,-28",
        JET,
        7.5,
    )
    earrings(head, 8, hoops=True)
    return head


def _body() -> Body:
    body = Body(Build(208, 17, 72, 50, (92, 92), arm=18, slope=13, hand=0.9, lean=12), BRONZE)
    body.trunk(DENIM)
    body.panel(symmetric("0,204! 27,204! 24,280 28,340! 0,340!"), MUSTARD, 5)
    body.neck(24, 7)
    body.art.ink("-16,208 -9,232 0,243 9,232 16,208", colour=GOLD.light, width=1.4)
    body.art.dots([(0, 246)], 3.6, TEAL.base, edge=0.8)
    body.panel(band("27,226 27,280 31,342", 9), DENIM, 0, pair=True)
    body.panel("36,258! 56,258! 56,269! 46,275! 36,269!", DENIM, 2, pair=True)
    body.art.dots(
        [(s * x, y) for s in (-1, 1) for x, y in ((46, 268), (27, 262), (27, 290), (29, 318))],
        2.2,
        GOLD.base,
        edge=0.6,
    )
    body.pair("18,198! 34,206 46,234! 30,232! 24,246! 22,220", dyed("#74A0CE"))
    body.settle()
    body.prop(_sketchbook(), 22, 360, 0.92)
    body.hold_cards(LEFT, (-64, 342), 20, Cuff(SKY))
    body.rest_hand((63, 210), 70, FIST, Cuff(SKY))
    return body


def _sketchbook() -> Drawing:
    art = Drawing()
    art.part(outline("-44,-14! 56,-14! 68,14! -52,14!"), TOMATO, 0)
    art.part(outline("-42,-17! 54,-17! 64,10! -48,10!"), LINEN, 0)
    art.ink(
        "6,-17 7,10",
        "-38,6 -36,-6 -30,-11 -24,-6 -24,6",
        "-20,6 -19,-6 -13,-11 -7,-6 -6,6",
        "-42,6 -2,6",
        colour=NAVY.base,
        width=1.3,
    )
    art.part(limb("18,6,0.6 25,5,2.4 56,1,2.4"), GOLD, 0, edge=0.8)
    return art
