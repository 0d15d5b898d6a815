"""Assunta: small and round, with a bun, spectacles, a crocheted shawl and a pincushion."""

from dataclasses import replace

from scripts.art.kit import (
    Drawing,
    along,
    cord,
    disc,
    limb,
    merge,
    outline,
    oval,
)
from scripts.art.kit.palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    RED,
    STEEL,
    WHITE,
)
from scripts.art.people.kit.body import RIGHT, Body, Build, Cuff
from scripts.art.people.kit.colours import (
    LINEN,
    OLIVE,
    PEPPER,
    PEWTER,
    PLUM,
    TOMATO,
    dyed,
)
from scripts.art.people.kit.face import ROUND, Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import (
    combed,
    earrings,
    spectacles,
)
from scripts.art.people.kit.hands import FLAT, OPEN, RESTING
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM, SIGHING

_MANNER = Manner(
    # She flutters her hands, and pats her heart.
    Motion(Reach((112, 66), 112, OPEN, palm=True), Reach((108, 62), 86, OPEN, palm=True), 3),
    Motion(Reach((44, 136), 30, FLAT), Reach((52, 140), 42, OPEN), tempo=2),
    other_despair=Reach((58, 76), 76, FLAT),
)


def figure() -> Figure:
    calm = replace(CALM, lids=("smiling", "smiling"), smile=8)
    return Figure(
        _head(), _body(), _MANNER, calm, SIGHING, size=1.04, tilt=-6, reach=62, medallion=(-9, 111)
    )


def _head() -> Head:
    head = Head(
        Face(
            OLIVE,
            PEPPER.base,
            ROUND,
            eye_size=0.98,
            eye_slant=-3,
            brow_weight=3.8,
            brow_arch=3.5,
            nose_length=21,
            nose_width=10,
            mouth_y=39,
            mouth_width=16,
            lips="#C9705E",
            age=1,
            blush=0.5,
            turn=3,
        )
    )
    head.behind.part(limb("-34,-100,1.6 36,-76,2.2"), BROWN, 0)
    head.behind.part(disc(-35, -100, 4), TOMATO, 1.5, hatch=None)
    combed(
        head.behind,
        oval(0, -79, 28, 22),
        PEWTER,
        ("-26,-70 -20,-98 14,-102", "12,-62 22,-72 26,-86"),
        strands=6,
    )
    half = Drawing()
    combed(
        half,
        "0,-72! 32,-66 54,-42 59,-14 50,6! 45,-14 32,-35 12,-43 0,-50!",
        PEWTER,
        ("0,-71 42,-60 58,-12", "0,-50 32,-37 49,2"),
    )
    head.hair.place_pair(half)
    head.beard.ink("-20,55 0,60 24,54", width=1.2, colour=OLIVE.shade)
    spectacles(head, oval(22, 1, 17, 15.5), "#A8681E", 2.2)
    earrings(head, 4, LINEN)
    return head


def _body() -> Body:
    body, dress = (
        Body(Build(226, 22, 84, 74, (94, 96), arm=22, slope=16, hand=0.88), OLIVE),
        dyed("#3D5A80"),
    )
    body.trunk(
        dress,
        merge(
            *(
                disc(x + y % 2 * 7, y, 1.7)
                for x in range(-126, 130, 14)
                for y in range(230, 370, 13)
            )
        ),
        LINEN.base,
    )
    body.neck(18)
    body.pair("22,214! 32,226 26,246 10,250 0,243! 16,233", LINEN)
    hem, half = "104,292 76,300 40,306 4,300", Drawing()
    half.part(
        merge(*(disc(x, y + 2, 7.5) for x, y in along(hem, 8))),
        dyed("#E79AA8"),
        2,
        hatch=None,
        cast=3,
    )
    shawl = half.part(
        outline("28,215! 56,225 84,242 97,268 104,292! 76,300 40,306 4,300! 0,272! 22,252"), PLUM, 6
    )
    half.ink(
        "34,232 34,254 8,278", "58,236 50,266 14,286", colour=PLUM.shade, width=2, inside=shawl
    )
    half.dots(along("97,283 74,290 40,296 14,293", 9), 2.2, "#F0BCC4")
    half.dots(along("92,272 72,279 44,285 28,285", 7), 1.4, "#F0BCC4")
    body.art.place_pair(half)
    body.art.part(oval(0, 272, 9, 11), GOLD, 2, hatch=None)
    body.art.fill(oval(0, 272, 5.4, 7.2), "#F3B8A0", edge=0.6)
    spots = (disc(x, y + x % 2 * 7, 1.7) for x in range(-26, 160, 13) for y in range(-28, 29, 14))
    body.weave = merge(*spots), LINEN.base
    body.hold_cards(RIGHT, (76, 340), 20, Cuff(LINEN))
    body.rest_hand((-62, 352), 2, RESTING, Cuff(LINEN))
    body.prop(_pincushion(), -139, 373)
    return body


def _pincushion() -> Drawing:
    art = Drawing()
    for x, y, tone in ((-19, -46, GOLD), (-7, -54, WHITE), (7, -51, BLUE), (20, -44, WHITE)):
        art.part(cord(f"{x / 3},-20 {x},{y}", 1.2), STEEL, 0, edge=0)
        art.part(disc(x, y, 3), tone, 0, edge=0.6)
    art.part(oval(0, -17, 24, 17), RED, 4, hatch=None)
    art.ink(
        "-4,-32 -15,-18 -11,-3", "4,-32 15,-18 11,-3", "0,-30 0,-1", colour=RED.shade, width=1.6
    )
    art.fill(
        outline("0,-35! 13,-31! 5,-29! 7,-23! 0,-27! -8,-23! -6,-29! -13,-31!"),
        GREEN.light,
        edge=0.8,
    )
    return art
