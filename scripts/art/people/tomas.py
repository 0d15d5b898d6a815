"""Tomás: heavy-set, in a flat cap and a leather jacket, with the keys of his taxi."""

from dataclasses import replace

from scripts.art.kit import (
    Drawing,
    along,
    band,
    disc,
    merge,
    outline,
    rectangle,
    rim,
    symmetric,
)
from scripts.art.kit.palette import (
    BLACK,
    GOLD,
    STEEL,
    Tone,
)
from scripts.art.people.kit.body import RIGHT, Body, Build, Cuff
from scripts.art.people.kit.colours import (
    COFFEE,
    LINEN,
    OLIVE,
    dyed,
)
from scripts.art.people.kit.face import HEAVY, Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import (
    sideburns,
    stubble,
)
from scripts.art.people.kit.hands import CLENCHED, FIST, FLAT
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM

_MANNER = Manner(
    # He jingles his keys aloft, and thumps the table.
    Motion(
        Reach((132, -12), 62, FIST, carries=True),
        Reach((134, -20), 80, FIST, carries=True),
        tempo=3.6,
    ),
    Motion(Reach((112, 130), 62, CLENCHED), Reach((92, 212), -4, CLENCHED), tempo=2),
    other_cheer=Reach((124, 110), 76, CLENCHED),
    other_despair=Reach((70, 4), 44, FLAT),
)


def figure() -> Figure:
    calm = replace(CALM, smile=8, skew=2, brows=((3, 3, 1), (3, 4, 2)))
    return Figure(_head(), _body(), _MANNER, calm, size=1.04, tilt=5, reach=68, medallion=(5, 107))


def _head() -> Head:
    head = Head(
        Face(
            OLIVE,
            COFFEE.shade,
            HEAVY,
            iris="#5E3A1C",
            eye_size=0.98,
            eye_gap=22,
            hooded=0.6,
            eye_slant=-2,
            brow_weight=5.8,
            brow_arch=2,
            nose_length=23,
            nose_width=12.5,
            mouth_y=43,
            mouth_width=21,
            age=0.45,
            blush=0.35,
            turn=-4,
        )
    )
    stubble(head, "#3A3040", 0.17)
    head.beard.ink("-24,58 -4,65 18,58", width=1.5, colour="#9A6444")
    sideburns(head, COFFEE, bottom=16)
    tweed, cap = dyed("#8C8C78"), Drawing()
    crown = cap.part(
        outline("-53,-28! -65,-44 -48,-68 -4,-79 42,-72 66,-48 54,-28! 0,-44"), tweed, 6
    )
    checks = merge(
        *(band(f"{x * 0.6},-84 {x},-56 {x},-26", 1.4) for x in range(-56, 60, 14)),
        *(band(f"-70,{y + 12} 0,{y} 70,{y + 12}", 1.4) for y in (-72, -62, -52)),
    )
    cap.fill(checks.intersection(crown), "#5A4A38", 0.55)
    cap.part(
        outline("-55,-30! -38,-47 -6,-53 30,-48 52,-31! 26,-35 -8,-36 -36,-33"),
        tweed,
        3,
        hatch=None,
        cast=2,
    )
    head.hair.place(cap, 0, -2)
    return head


def _body() -> Body:
    body, leather = (
        Body(Build(212, 30, 102, 88, (124, 124), arm=25, slope=20, hand=1.06, lean=-12), OLIVE),
        Tone("#6E4028", "#48281A", "#B07C52"),
    )
    body.trunk(leather)
    shirt = body.panel(symmetric("0,204! 38,204! 36,270 52,340! 0,340!"), dyed("#F0C840"), 7)
    body.art.ink(
        "0,240 0,340", "-34,304 -16,298 -4,300", "34,304 16,298 4,300", opacity=0.5, inside=shirt
    )
    body.art.dots([(4, y) for y in (258, 282, 308, 330)], 2.2, LINEN.base, edge=0.7)
    body.neck(30, pointed=True)
    body.pair("30,198! 38,210 28,246! 14,236! 1,243! 22,220", dyed("#F6DA70"))
    for side in (-1, 1):
        body.art.dots(
            along(f"{side * 39},250 {side * 41},284 {side * 54},338", 20), 1.3, STEEL.light
        )
        body.art.ink(f"{side * 52},278 {side * 72},272", width=2.4, colour=leather.shade)
    body.pair("35,192! 56,204 68,242! 48,240! 38,260! 38,222", leather)
    body.settle()
    keys = Drawing()
    keys.place(_keys(), 12, 8, contour=0.4)
    body.hold_cards(RIGHT, (86, 334), 22, Cuff(BLACK))
    body.rest_hand((-92, 324), 24, FIST, Cuff(BLACK), holding=keys)
    body.laid_aside.place(keys, -26, 366, turn=-100)
    return body


def _keys() -> Drawing:
    art, steel = Drawing(), dyed("#D4D8E0")
    key, fob = Drawing(), Drawing()
    key.part(
        merge(disc(0, 6, 7.5), outline("-3,10! 3,10! 3,22! 6,25! 3,28! 6,32! 3,35! 3,39! -3,41!")),
        steel,
        2,
        hatch=None,
        edge=0.8,
    )
    fob.part(rectangle(-8, 0, 8, 30, 4), GOLD, 0)
    fob.fill(
        merge(*(rectangle(-5 + n % 2 * 5, 6 + n * 5, n % 2 * 5, 11 + n * 5) for n in range(4)))
    )
    art.place(fob, -3, 12, turn=10)
    art.place(key, 4, 10, turn=-22)
    art.part(rim(disc(0, 2, 13), 2.6), steel, 0, edge=0.7)
    return art
