"""Ornella: strong arms, a kerchief and a floury apron, with the last of the focaccia."""

from dataclasses import replace

from scripts.art.kit import (
    Drawing,
    band,
    disc,
    merge,
    outline,
    oval,
    rectangle,
    symmetric,
)
from scripts.art.kit.palette import (
    GOLD,
    GREEN,
    TAN,
    Tone,
)
from scripts.art.people.kit.body import RIGHT, Body, Build, Cuff
from scripts.art.people.kit.colours import (
    COFFEE,
    LINEN,
    ROSY,
    TEAL,
    TOMATO,
    dyed,
)
from scripts.art.people.kit.face import Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import (
    combed,
    curly,
    earrings,
)
from scripts.art.people.kit.hands import CLENCHED, FIST, FLAT, OPEN
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM

_MANNER = Manner(
    # She flexes a baker's arms, and clutches her kerchief.
    Motion(Reach((134, 30), 62, CLENCHED), Reach((116, 34), 30, CLENCHED), tempo=1.7),
    Motion(Reach((76, -2), 62, OPEN), Reach((74, 4), 66, FLAT), tempo=1.4),
)


def figure() -> Figure:
    calm = replace(CALM, smile=8, stretch=1.12)
    return Figure(
        _head(), _body(), _MANNER, calm, size=1.02, tilt=-6, reach=71, medallion=(-7, 111)
    )


def _head() -> Head:
    head = Head(
        Face(
            ROSY,
            COFFEE.base,
            "48,0 49,24 38,48 16,63 0,66",
            iris="#7A5626",
            eye_size=1.03,
            lashes=True,
            eye_slant=3,
            nose_length=22,
            nose_width=9.5,
            mouth_y=41,
            mouth_width=18,
            lips="#D0645A",
            age=0.3,
            blush=0.45,
            turn=3,
        )
    )
    chestnut = Tone("#8A4A28", "#5E2E18", "#BC7844")
    curly(head.behind, "-52,-10 52,-10 60,20 50,44 0,40 -50,44 -60,20", chestnut, 9)
    combed(
        head.hair,
        "-49,4! -55,-24 -40,-56 0,-66 40,-56 55,-24 49,4! "
        "43,-20 28,-36 18,-48! -4,-36 -30,-30 -43,-18",
        chestnut,
        ("16,-62 -30,-54 -54,-14", "17,-48 -20,-34 -47,-6"),
        ("20,-60 44,-46 54,-14", "19,-48 38,-28 48,-4"),
        strands=5,
    )
    cloth = head.hair.part(
        outline(
            "-55,-16! -57,-46 -36,-72 0,-80 36,-72 57,-46 55,-16! 42,-42 16,-56 -16,-55 -42,-42"
        ),
        TOMATO,
        5,
        hatch=None,
        cast=3,
    )
    bow = head.hair.part(
        merge(outline("26,-72! 8,-82 0,-100! 22,-96"), outline("30,-72! 42,-92 66,-94! 56,-76")),
        TOMATO,
        3,
        hatch=None,
    )
    spots = merge(
        *(disc(x + y % 2 * 7, y, 2.3) for x in range(-63, 70, 14) for y in range(-100, -10, 11))
    )
    head.hair.fill(
        spots.intersection(merge(cloth.buffer(-1).difference(bow), bow.buffer(-1))), LINEN.base
    )
    head.hair.part(oval(29, -73, 8, 7), TOMATO, 2, hatch=None)
    head.beard.fill(merge(oval(-30, 33, 7, 2, -25), oval(-27, 37, 5, 1.4, -25)), "#FFFFFF", 0.7)
    earrings(head, 3.2)
    return head


def _body() -> Body:
    body, blouse = (
        Body(
            Build(
                202, 24, 88, 62, (138, 112), arm=23, slope=14, lean=4, lifts=(52, 0), sleeves=0.55
            ),
            ROSY,
        ),
        dyed("#5C9A78"),
    )
    body.trunk(blouse)
    body.neck(34, 6)
    body.panel(band("40,200 36,262", 10), LINEN, 2, pair=True)
    body.panel(symmetric("0,258! 42,254! 52,286 50,312 60,340! 0,340!"), LINEN, 7)
    body.art.ink("-43,263 0,267 43,263", "-44,268 0,272 44,268", colour=TOMATO.base, width=1.8)
    body.art.ink("-42,296 -26,304 -10,302", "42,296 26,304 10,302", colour=LINEN.shade, width=2.2)
    body.settle()
    body.hold_cards(RIGHT, (74, 328), 28, Cuff(TEAL, is_strap=True))
    body.rest_hand((-98, 316), -12, FIST, Cuff(GOLD, is_strap=True))
    body.prop(_focaccia(), -84, 373, 1.12)
    return body


def _focaccia() -> Drawing:
    art, crust = Drawing(), Tone("#EBB450", "#C98630", "#FBDE94")
    art.part(merge(rectangle(-52, -8, 46, 0, 3), rectangle(40, -8, 68, -2, 3)), TAN, 2, hatch=None)
    art.part(rectangle(-46, -19, 40, -6, 4), dyed("#F6E2B0"), 2, hatch=None)
    art.part(
        outline("-35,-32! 30,-32! 42,-15! -48,-15!").buffer(-3).buffer(3), crust, 2, hatch=None
    )
    art.fill(
        merge(*(oval(x + y, y, 3.2, 1.6) for x in range(-6, 56, 14) for y in (-27, -20))), "#A8641E"
    )
    art.ink(
        "-14,-22 0,-25 14,-24",
        "-8,-23 -4,-28",
        "-2,-24 3,-20",
        "4,-25 9,-29",
        colour=GREEN.shade,
        width=2,
    )
    return art
