"""Rocío: a grey-streaked plait, big earrings and a scarf, beside a pile of books."""

from dataclasses import replace

from scripts.art.kit import (
    Drawing,
    Sheet,
    disc,
    limb,
    merge,
    outline,
    rectangle,
)
from scripts.art.kit.palette import (
    GOLD,
    GREEN,
)
from scripts.art.people.kit.body import LEFT, Body, Build, Cuff
from scripts.art.people.kit.colours import (
    JET,
    LINEN,
    MUSTARD,
    NAVY,
    OLIVE,
    PEWTER,
    TOMATO,
    dyed,
)
from scripts.art.people.kit.face import Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import (
    combed,
    plait,
)
from scripts.art.people.kit.hands import FLAT, OPEN, RESTING
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import CALM, SIGHING

_MANNER = Manner(
    # Arms flung wide at a happy ending, and a hand over her mouth at a sad one.
    Motion(
        Reach((122, -4), 118, OPEN, palm=True), Reach((112, -14), 100, OPEN, palm=True), tempo=1.3
    ),
    Motion(Reach((36, 78), 42, FLAT), Reach((38, 82), 46, FLAT), tempo=0.8),
    other_despair=Reach((44, 176), 24, FLAT),
)


def figure() -> Figure:
    calm = replace(CALM, skew=2.6, brows=((2, 1, -1), (4, 4, 1)))
    return Figure(
        _head(), _body(), _MANNER, calm, SIGHING, size=1.04, tilt=4, reach=77, medallion=(5, 105)
    )


def _head() -> Head:
    head = Head(
        Face(
            OLIVE,
            JET.base,
            "46,0 45,24 34,49 15,63 0,66",
            iris="#4A5A2C",
            eye_size=1.04,
            eye_gap=20.5,
            hooded=0.6,
            eye_slant=4,
            lashes=True,
            brow_weight=3.6,
            brow_arch=3,
            nose_length=24,
            nose_width=8.5,
            mouth_y=42,
            lips="#B8323A",
            age=0.35,
            turn=3,
        )
    )
    combed(
        head.behind,
        "0,-70 46,-56 60,-10 54,34 30,56 -30,66 -58,44 -62,-10 -46,-56",
        JET,
        ("-60,-10 -58,40 -40,62", "-44,0 -42,40 -30,60"),
        strands=3,
    )
    combed(
        head.hair,
        "14,-73! 40,-64 56,-36 57,-8 47,10! 43,-14 32,-38 14,-51!",
        JET,
        ("15,-72 48,-52 56,-6", "15,-52 38,-30 47,6"),
        strands=4,
    )
    combed(
        head.hair,
        "16,-73! -18,-75 -48,-56 -60,-22 -57,4 -46,16! -41,-12 -26,-32 -2,-40 16,-52!",
        JET,
        ("14,-72 -40,-62 -58,0", "14,-54 -28,-34 -46,10"),
    )
    sweep = Sheet("14,-66 -34,-56 -55,4", "14,-53 -27,-35 -46,8")
    for across, end, width in ((0.1, 0.7, 2), (0.34, 0.95, 3.4), (0.56, 0.8, 4), (0.8, 0.92, 2.6)):
        head.hair.ink(sweep.thread(across, 0, end), width=width, colour=PEWTER.base)
    head.hair.ink("18,-60 38,-46 51,-14", "20,-66 42,-54 52,-30", width=1.6, colour=PEWTER.shade)
    for x in (-50, 48):
        head.hair.part(disc(x, 22, 3), GOLD, 0, edge=0.8)
        head.hair.part(limb(f"{x},27,1.6 {x},42,8"), GOLD, 2, hatch=None, edge=0.8)
        head.hair.fill(limb(f"{x},34,1.2 {x},42,4.8"), TOMATO.base)
    return head


def _body() -> Body:
    body, knit = (
        Body(
            Build(204, 19, 74, 52, (102, 122), arm=18, slope=16, hand=0.9, lean=5, lifts=(0, 42)),
            OLIVE,
            "#B8323A",
        ),
        dyed("#6A4A94"),
    )
    body.trunk(knit)
    ribs = (f"{x * 0.8},226 {x},290 {x},344" for x in range(-48, 50, 8))
    body.art.ink(*ribs, colour=knit.shade, width=1.8, inside=body.chest)
    body.neck(22, 8)
    tail = body.art.part(
        outline("14,224! 38,216! 48,260 50,296! 22,302! 22,262"), MUSTARD, 4, hatch=None, cast=3
    )
    body.art.ink("20,284 52,279", "20,291 52,286", colour=TOMATO.base, width=3.4, inside=tail)
    body.art.ink(
        *(f"{x},{305 - x / 5} {x + 1},{316 - x / 5}" for x in range(24, 51, 4)),
        colour=MUSTARD.base,
        width=2.4,
    )
    scarf = body.art.part(
        outline(
            "-19,188! -36,198 -36,222 -10,242 22,236 40,214 34,196 19,188! 14,208 0,215 -14,208"
        ),
        MUSTARD,
        4,
        hatch=None,
        cast=3,
    )
    body.art.ink(
        "-30,200 -16,222 10,224 30,204",
        "-32,216 -8,233 18,230",
        colour=MUSTARD.shade,
        width=2.4,
        inside=scarf,
    )
    body.art.part(
        outline("-56,296! -46,312 -48,330! -55,322! -60,331! -66,312"), JET, 3, hatch=None
    )
    plait(body.art, "-42,178 -52,220 -56,262 -56,298", JET, 14, 11)
    body.art.part(rectangle(-64, 298, -48, 305, 3), TOMATO, 0)
    body.settle()
    body.hold_cards(LEFT, (-58, 350), 20, Cuff(knit))
    body.rest_hand((76, 306), -24, RESTING, Cuff(knit))
    body.prop(_books(), 112, 373, 0.9)
    return body


def _books() -> Drawing:
    art = Drawing()
    for n, (left, right, tone) in enumerate(
        ((-50, 48, GREEN), (-42, 50, TOMATO), (-48, 38, NAVY), (-36, 42, MUSTARD))
    ):
        top = -16 * (n + 1)
        art.part(rectangle(left, top, right, top + 16, 3), tone, 3, hatch=None)
        if n % 2:
            art.fill(rectangle(left + 5, top + 3, right - 0.6, top + 13, 2), LINEN.base)
            art.ink(*(f"{left + 8},{top + y} {right - 3},{top + y}" for y in (6, 10)), opacity=0.4)
        else:
            art.fill(
                merge(
                    *(rectangle(x, top + 1, x + 3, top + 15) for x in (left + 8, right - 11)),
                    rectangle(left + 28, top + 5, right - 28, top + 11),
                ),
                GOLD.base,
            )
    return art
