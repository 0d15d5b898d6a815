"""Bruno: very broad and bearded, in a roll-neck and pea coat, with his binoculars."""

from dataclasses import replace

from scripts.art.kit import Drawing, outline, rectangle, symmetric
from scripts.art.kit.palette import BLACK, BROWN, GOLD
from scripts.art.people.kit.body import LEFT, Body, Build, Cuff
from scripts.art.people.kit.colours import LINEN, NAVY, PEWTER, ROSY, SNOW, dyed
from scripts.art.people.kit.face import HEAVY, Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import combed, sideburns
from scripts.art.people.kit.hands import (
    CLASPING,
    FIST,
    OPEN,
    THUMB_UP,
)
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM, SIGHING

_MANNER = Manner(
    # A slow thumbs-up, and a tug at his beard.
    Motion(Reach((134, 104), 26, THUMB_UP), Reach((136, 86), 34, THUMB_UP), tempo=1.4),
    Motion(Reach((52, 110), 38, CLASPING), Reach((48, 124), 30, FIST), tempo=1.2),
    other_despair=Reach((120, 140), 108, OPEN, palm=True),
)


def figure() -> Figure:
    return Figure(
        _head(),
        _body(),
        _MANNER,
        replace(CALM, smile=5.5, stretch=0.9),
        SIGHING,
        size=1.08,
        tilt=-3,
        reach=72,
        medallion=(9, 109),
    )


def _head() -> Head:
    head = Head(
        Face(
            ROSY,
            PEWTER.shade,
            HEAVY,
            iris="#4A7C94",
            eye_size=0.92,
            eye_gap=22,
            hooded=1.2,
            brow_weight=7,
            nose_length=23,
            nose_width=13,
            mouth_y=49,
            mouth_width=20,
            lips="#D98C7C",
            eye_slant=-1,
            age=0.9,
            blush=0.55,
            turn=3,
        )
    )
    combed(
        head.beard,
        "-50,2! -43,18 -28,29 3,30 32,29 45,18 51,2! "
        "60,24 61,48! 57,48! 52,70! 47,68! 36,87! 31,83! "
        "16,96! 11,92! 2,99! -7,92! -13,95! -28,83! -34,86! -45,68! -51,70! -56,48! -60,48! -59,24",
        PEWTER,
        ("-54,14 -52,54 -30,84", "-20,52 -16,74 -6,94"),
        ("24,52 20,74 10,94", "54,14 54,54 32,84"),
        ("-12,72 -8,84 -3,94", "16,72 12,84 7,94"),
        strands=4,
    )
    half = Drawing()
    combed(
        half,
        "0,28! 14,25 28,30 43,37! 31,44 12,43 0,39!",
        SNOW,
        ("1,27 22,29 35,39", "1,37 12,40 22,43"),
        strands=3,
    )
    head.moustache.place_pair(half)
    sideburns(head, PEWTER, bottom=12)
    combed(
        head.hair,
        "-52,-24! -56,-46 -46,-64 -34,-68! -16,-79 10,-80 32,-75 50,-60 "
        "57,-40 53,-24! 42,-38 36,-49! 14,-46 -8,-46 -28,-52! -40,-42",
        PEWTER,
        ("-32,-70 10,-80 54,-52", "-26,-52 14,-48 50,-32"),
        ("-30,-54 -44,-42 -51,-26", "-34,-68 -52,-56 -55,-36"),
        strands=4,
    )
    return head


def _body() -> Body:
    body = Body(Build(196, 28, 116, 92, (128, 128), arm=27, slope=14, hand=1.12), ROSY)
    body.trunk(NAVY)
    knit = body.panel(symmetric("0,186! 46,186! 40,270 22,340! 0,340!"), LINEN, 6)
    body.art.ink(
        *(
            f"{x - 5},{y} {x},{y + 6}! {x + 5},{y}"
            for x in (-22, 0, 22)
            for y in range(226, 335, 8)
        ),
        *(f"{x},220 {x},340" for x in (-33, -11, 11, 33)),
        colour="#B5A488",
        width=1.5,
        inside=knit,
    )
    roll = body.art.part(
        outline("-46,170! 46,170! 50,204 30,228 0,234 -30,228 -50,204"),
        LINEN,
        4,
        hatch=None,
        cast=3,
    )
    body.art.ink(*(f"{x},180 {x},236" for x in range(-42, 44, 7)), colour="#B5A488", inside=roll)
    body.pair("48,174! 68,186 84,226! 62,234! 76,248! 22,322! 42,250 50,212", dyed("#3C5888"))
    body.art.dots(
        [(s * x, y) for s in (-1, 1) for x, y in ((62, 290), (56, 320))], 5.2, GOLD.base, edge=1
    )
    cuff = Cuff(dyed("#3C5888"))
    body.hold_cards(LEFT, (-84, 334), 22, cuff)
    body.rest_hand((100, 346), 4, CLASPING, cuff)
    body.prop(_binoculars(), 36, 373)
    return body


def _binoculars() -> Drawing:
    art = Drawing()
    art.part(rectangle(-12, -46, 12, -30), GOLD, 2, hatch=None)
    for x in (-17, 17):
        art.part(rectangle(x - 8, -64, x + 8, -48, 2), GOLD, 3, hatch=None)
        art.part(rectangle(x - 10, -68, x + 10, -62, 2), BLACK, 0)
        art.part(outline(f"{x - 11},-52! {x + 11},-52! {x + 14},-6! {x - 14},-6!"), BROWN, 5)
        art.part(rectangle(x - 15.5, -9, x + 15.5, 0, 2), GOLD, 3, hatch=None)
    return art
