"""Aimé: lean, in a straw hat and braces, with a pot of his own honey."""

from scripts.art.kit import (
    Drawing,
    band,
    cord,
    limb,
    merge,
    outline,
    oval,
    rectangle,
)
from scripts.art.kit.palette import BROWN, GOLD, GREEN, RED, Tone
from scripts.art.people.kit.body import LEFT, Body, Build, Cuff
from scripts.art.people.kit.colours import LINEN, ROSY, SKY, SNOW, STRAW, TOMATO, dyed
from scripts.art.people.kit.face import LONG, Face
from scripts.art.people.kit.figure import Figure
from scripts.art.people.kit.gestures import Manner, Motion, Reach
from scripts.art.people.kit.hair import combed, sideburns
from scripts.art.people.kit.hands import CLASPING, FIST, FLAT, OPEN, THUMB_UP
from scripts.art.people.kit.head import Head
from scripts.art.people.kit.looks import SIGHING

_STRIPE = "#7FA3C8"

_MANNER = Manner(
    # He salutes from the brim of his hat, and scratches his head under it.
    Motion(Reach((104, 2), 50, FLAT), Reach((126, -2), 96, OPEN, palm=True), tempo=1.2),
    Motion(Reach((88, 34), 58, CLASPING), Reach((90, 24), 48, CLASPING), tempo=3),
    other_cheer=Reach((84, 150), 24, THUMB_UP),
    other_despair=Reach((98, 156), 136, OPEN, palm=True),
)


def figure() -> Figure:
    return Figure(
        _head(), _body(), _MANNER, stung=SIGHING, size=1.04, reach=73, tilt=-2, medallion=(-5, 113)
    )


def _head() -> Head:
    head = Head(
        Face(
            ROSY,
            SNOW.base,
            LONG,
            iris="#5A8CB0",
            eye_size=0.94,
            eye_gap=20,
            hooded=1,
            eye_slant=-2,
            brow_weight=6.5,
            nose_length=26,
            nose_width=11.5,
            mouth_y=50,
            mouth_width=19,
            age=1,
            blush=0.42,
            ear_size=1.25,
            turn=3,
        )
    )
    sideburns(head, SNOW, bottom=10)
    half = Drawing()
    combed(
        half,
        "0,28! 12,26 26,33 38,35 47,28! 44,41 30,47 12,44 0,39!",
        SNOW,
        ("1,28 22,32 44,33", "1,39 22,47 42,42"),
        strands=4,
    )
    head.moustache.place_pair(half)
    hat = Drawing()
    hat.part(
        outline("-92,-30 -64,-52 0,-60 64,-52 92,-32 72,-22 44,-30 0,-38 -44,-30 -72,-20"),
        STRAW,
        3,
        hatch=None,
    )
    hat.ink(
        "-84,-30 -58,-40 0,-48 58,-40 84,-31",
        "-74,-26 -46,-35 0,-43 46,-35 74,-27",
        colour=STRAW.shade,
        width=1.4,
    )
    crown = hat.part(
        outline("-47,-47! -43,-78 -26,-94 0,-90 26,-94 43,-78 47,-47! 0,-51"), STRAW, 7
    )
    hat.ink(
        *(f"-46,{y} 0,{y - 5} 46,{y}" for y in range(-84, -60, 6)),
        colour=STRAW.shade,
        width=1.3,
        inside=crown,
    )
    hat.part(
        outline("-47,-47! -46,-61! 0,-65 46,-61! 47,-47! 0,-51"), dyed("#3F6B4A"), 3, hatch=None
    )
    for x, y in ((52, -88), (60, -82), (44, -92)):
        hat.fill(cord(f"34,-54 {x},{y}", 1.6), GREEN.shade)
        hat.part(
            limb(f"{x * 0.7 + 10.2},{y * 0.7 - 16.2},3.8 {x},{y},1.8"), dyed("#9478CC"), 0, edge=0.8
        )
    head.hair.place(hat, 0, -2, turn=-3)
    return head


def _body() -> Body:
    body, shirt = (
        Body(Build(206, 21, 76, 50, (106, 94), arm=18, slope=18, lean=-9), ROSY),
        dyed("#B4D0E6"),
    )
    body.trunk(shirt, merge(*(rectangle(x, 0, x + 1.6, 400) for x in range(-130, 130, 9))), _STRIPE)
    body.panel(rectangle(-5, 220, 5, 340), shirt, 0)
    body.art.dots([(0, y) for y in (248, 274, 300, 326)], 2.2, LINEN.base, edge=0.7)
    body.panel(band("46,205 38,270 34,345", 12), TOMATO, pair=True)
    body.panel(rectangle(27, 304, 43, 313, 2), GOLD, 1.4, pair=True)
    body.neck(24, pointed=True)
    body.pair("22,190! 32,204 30,232! 15,222! 1,233! 14,210", LINEN)
    body.settle()
    body.weave = merge(*(rectangle(-40, y, 160, y + 1.6) for y in range(-28, 28, 9))), _STRIPE
    body.hold_cards(LEFT, (-70, 338), 20, Cuff(LINEN))
    body.rest_hand((64, 298), 46, FIST, Cuff(LINEN))
    body.prop(_honey(), 134, 373)
    return body


def _honey() -> Drawing:
    art = Drawing()
    art.part(rectangle(-22, -46, 22, 0, 10), Tone("#F0A420", "#C67412", "#FFE08A"), 5, hatch=None)
    art.part(oval(0, -18, 14, 11), LINEN, 0, edge=0.8)
    art.fill(merge(oval(-2, -23, 2.4, 4, -20), oval(3, -23, 2.4, 4, 20)), SKY.base, edge=0.5)
    art.fill(oval(0, -16, 7, 4.4), GOLD.base, edge=0.8)
    art.ink("-2,-20 -2,-12", "2.5,-20 2.5,-12", width=2.2)
    cloth = art.part(
        outline(
            "-19,-55! 0,-58 19,-55! 20,-48! 27,-37! 14,-39 5,-35! -6,-39 -16,-36! -27,-38! -20,-48!"
        ),
        LINEN,
        0,
    )
    art.fill(
        merge(*(rectangle(x, -60, x + 4.5, -30) for x in range(-25, 26, 9))).intersection(cloth),
        RED.base,
        0.55,
    )
    art.fill(
        merge(*(rectangle(-30, y, 30, y + 4) for y in (-55, -43))).intersection(cloth),
        RED.base,
        0.45,
    )
    art.fill(cord("-20,-48 0,-46 20,-48", 2), BROWN.base)
    return art
