"""The ace of coins: a crowned two-headed eagle behind one great coin."""

import math

from scripts.art.kit import Drawing, along, disc, limb, outline, oval, polar, rim, section
from scripts.art.kit.palette import BLACK, GOLD, GREEN, RED, TAN, WHITE, Tone
from scripts.art.mediterranean.suits import coin
from scripts.art.parts.crowns import arched_crown

COIN_Y = 262


def draw() -> Drawing:
    art = Drawing()
    art.place(_tail(), 150, 338)
    art.part(oval(150, 326, 50, 20), GOLD.darker(), 0)
    leg = Drawing()
    leg.place(_leg(), -60, -66, 1.2, -8)
    for half in (leg, _wing(), _head()):
        art.place_pair(half, 150)
    art.place(arched_crown(), 150, 108, 1.28)
    art.part(disc(150, COIN_Y, 72), RED, 2.6, cast=5)
    art.fill(rim(disc(150, COIN_Y, 72), 2.6), GOLD.base, edge=0.9)
    pearls = (polar(65, degrees) for degrees in range(0, 360, 10))
    art.dots([(150 + x, COIN_Y + y) for x, y in pearls], 2.1, WHITE.base, edge=0.5)
    art.place(coin(), 150, COIN_Y, 1.38)
    return art


def _feather(length: float, half_width: float, tone: Tone) -> Drawing:
    """One feather, pointing up from the origin."""
    art = Drawing()
    vane = f"{half_width * 0.5},0! {half_width},{-length * 0.68} 0,{-length}! "
    vane += f"{-half_width},{-length * 0.68} {-half_width * 0.5},0!"
    shape = art.part(outline(vane), tone, half_width * 0.34, edge=1, hatch=None)
    art.ink(f"0,0 0,{-length * 0.9}", width=0.9)
    if length > 60:
        barbs = (
            f"{-half_width},{-y - 7} 0,{-y}! {half_width},{-y - 7}"
            for y in range(int(length * 0.66), int(length * 0.9), 9)
        )
        art.ink(*barbs, width=0.55, opacity=0.7, inside=shape)
    return art


def _wing() -> Drawing:
    """Three rows of feathers, each aimed from the wing's bone at its trailing edge."""
    art = Drawing()
    bone = "44,244 62,212 78,186 88,164"
    trailing_edge = "72,346 104,316 122,268 127,212 126,160 118,104"
    for share, half_width, tone in ((1, 10, GOLD), (0.62, 7.6, GREEN), (0.4, 6.4, RED)):
        for (x, y), (tip_x, tip_y) in zip(
            along(bone, 11), section(trailing_edge, count=11), strict=True
        ):
            length = math.hypot(tip_x - x, tip_y - y) * share
            turn = math.degrees(math.atan2(tip_x - x, y - tip_y))
            art.place(_feather(length, min(half_width, length * 0.24), tone), x, y, turn=turn)
    shoulder = outline("30,226 56,196 72,172 82,152 99,134! 97,160 94,178 84,202 60,236")
    art.part(shoulder, GOLD, 2.8)
    for row in ("54,208 73,184 89,152", "64,214 80,194 89,172"):
        scales = (f"{x - 4},{y - 2} {x},{y + 3} {x + 4},{y - 2}" for x, y in along(row, 6))
        art.ink(*scales, width=0.8, inside=shoulder)
    return art


def _head() -> Drawing:
    art = Drawing()
    for x, y, turn in ((28, 112, -78), (24, 120, -96), (22, 130, -116)):
        art.place(_feather(20, 5, RED), x, y, turn=turn)
    neck = "0,206! 3,176 11,148 15,122 26,104 44,99 58,106! 57,126! 46,134 42,152 46,178 54,204!"
    shape = art.part(outline(neck), GOLD, 4.4)
    for row in ("16,146 42,146", "10,158 44,159", "6,170 46,172", "3,182 50,185"):
        hackles = (f"{x - 4.4},{y - 3} {x},{y + 6}! {x + 4.4},{y - 3}" for x, y in along(row, 4))
        art.ink(*hackles, width=1, inside=shape)
    art.part(limb("56,122,1.6 68,125,1.6 76,133,1.2 84,132,.4"), RED, 0, edge=0.7)
    art.part(outline("52,121! 60,124 69,132! 60,132 50,129!"), TAN, 1.4, edge=1)
    art.part(outline("55,104! 68,105 78,113 77,126! 71,119 62,119 50,122! 55,114"), TAN, 2)
    art.dots([(62, 110)], 1)
    art.fill(disc(44, 113, 4.6), WHITE.base, edge=0.9)
    art.dots([(45, 113)], 2.6)
    art.ink("34,107 44,108 54,113", width=2.8)
    return art


def _leg() -> Drawing:
    art = Drawing()
    shank = art.part(limb("46,356,6 62,388,5"), RED, 1.6)
    art.ink(
        *(f"{x - 6},{y + 3} {x + 6},{y - 3}" for x, y in along("50,364 62,388", 5)),
        width=0.7,
        inside=shank,
    )
    for toe, claw in (
        ("61,389,3.6 51,396,3 48,404,2.6", "48,405,2.2 49,411,1.3 53,414,.2"),
        ("63,388,3.6 74,390,3 79,397,2.6", "79,398,2.2 79,404,1.3 76,408,.2"),
        ("62,389,3.6 65,397,3.2 65,404,2.7", "65,405,2.2 64,411,1.3 61,415,.2"),
    ):
        art.part(limb(claw), BLACK, 0, edge=0.6)
        art.part(limb(toe), RED, 1.2, edge=1)
    for x, y, turn in ((26, 330, 170), (46, 322, 146), (36, 328, 156)):
        art.place(_feather(44, 10, GOLD), x, y, turn=turn)
    return art


def _tail() -> Drawing:
    art = Drawing()
    for turn, length in (
        (-27, 116),
        (27, 116),
        (-18, 126),
        (18, 126),
        (-9, 133),
        (9, 133),
        (0, 137),
    ):
        art.place(_feather(length, 12, GOLD), turn=180 + turn)
    for length, half_width, tone in ((74, 8.5, GREEN), (44, 7, RED)):
        for turn in (-24, 24, -12, 12, 0):
            art.place(_feather(length, half_width, tone), 0, -4, turn=180 + turn)
    return art
