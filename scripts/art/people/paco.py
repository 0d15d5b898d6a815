"""Paco: lanky, with a quiff and a hoodie, and drumsticks that are never still."""

from dataclasses import replace

from scripts.art.kit import (
    Drawing,
    cord,
    limb,
    merge,
    outline,
    oval,
)
from scripts.art.kit.palette import (
    STEEL,
)
from scripts.art.people.kit.body import RIGHT, Body, Build, Cuff
from scripts.art.people.kit.colours import (
    COFFEE,
    LINEN,
    STRAW,
    TANNED,
    dyed,
)
from scripts.art.people.kit.face import Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import (
    combed,
    sideburns,
)
from scripts.art.people.kit.hands import CLENCHED, FIST, FLAT, OPEN
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM

_MANNER = Manner(
    # A drum roll in the air, and arms that flop on the table.
    Motion(
        Reach((112, 4), 92, FIST, carries=True), Reach((128, 14), 56, FIST, carries=True), tempo=4.5
    ),
    Motion(Reach((62, 234), -34, OPEN), Reach((64, 238), -42, FLAT), tempo=0.8),
    other_cheer=Reach((112, -6), 100, CLENCHED),
)


def figure() -> Figure:
    calm = replace(CALM, skew=-3, smile=7.5, aside=-1, brows=((5, 4, 1), (3, 1, -1)))
    return Figure(_head(), _body(), _MANNER, calm, size=1, tilt=-8, reach=79, medallion=(-7, 109))


def _head() -> Head:
    head = Head(
        Face(
            TANNED,
            COFFEE.shade,
            "44,0 43,24 32,50 13,65 0,68",
            iris="#7A4A1E",
            eye_size=1.06,
            eye_gap=20,
            brow_weight=5,
            brow_arch=2,
            eye_slant=2,
            nose_length=22,
            nose_width=8.5,
            mouth_y=42,
            mouth_width=18,
            blush=0.3,
            ear_size=1.25,
            turn=4,
        )
    )
    sideburns(head, COFFEE, -46, 4)
    combed(
        head.hair,
        "-45,-30! -50,-54 -38,-76 -14,-90 14,-95 32,-100! 33,-91! 56,-94! "
        "48,-80! 66,-76! 53,-58 46,-32! 37,-45! 14,-41 -8,-46 -30,-46!",
        COFFEE,
        ("-46,-40 -30,-80 30,-98", "-8,-46 14,-70 52,-88"),
        ("0,-45 22,-66 54,-82", "36,-46 48,-58 62,-75"),
        strands=5,
    )
    head.hair.part(outline("-8,-48! 4,-50! 4,-38 -6,-28! -3,-38"), COFFEE, 0)
    head.hair.dots([(-50, 22)], 2.4, STEEL.light, edge=0.8)
    return head


def _body() -> Body:
    body, fleece = (
        Body(Build(204, 19, 72, 50, (92, 114), arm=18, slope=14, lean=12), TANNED),
        dyed("#E8702A"),
    )
    body.art.part(oval(0, 198, 52, 28), fleece.darker(), 4)
    body.trunk(fleece)
    body.art.part(oval(0, 206, 26, 24), LINEN, 0)
    body.neck(14)
    body.pair("24,178! 46,180 54,198 36,224 0,240! 0,230! 20,210", fleece)
    for x, end in ((-11, 274), (12, 266)):
        body.art.fill(cord(f"{x},232 {x * 1.3},250 {x * 1.1},{end}", 3), LINEN.base, edge=0.8)
    body.art.ink("-44,338 -32,306! 32,306! 44,338", opacity=0.6, width=1.5)
    body.art.fill(
        outline(
            "-33,250! -30,259! -21,259! -28,265! -25,274! "
            "-33,268! -41,274! -38,265! -45,259! -36,259!"
        ),
        LINEN.base,
    )
    body.settle()
    sticks = Drawing()
    for x, y, foot in ((-56, -41, "34,39"), (-38, -61, "22,49")):
        sticks.part(
            merge(limb(f"{x},{y},2 {foot},3.6"), oval(x, y, 3.6, 5.4, -42)), STRAW, 2, hatch=None
        )
    body.hold_cards(RIGHT, (78, 340), 20, Cuff(fleece.darker()))
    body.rest_hand((-108, 278), 76, FIST, Cuff(fleece.darker()), holding=sticks)
    body.laid_aside.place(sticks, -112, 366, 0.8, turn=-46)
    return body
