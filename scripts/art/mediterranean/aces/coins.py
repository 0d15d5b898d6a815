"""The ace of coins: a crowned two-headed eagle behind one great coin."""

from scripts.art.kit import Drawing, along, disc, limb, outline, polar, rim, station
from scripts.art.kit.palette import BLACK, GOLD, GREEN, RED, TAN, WHITE, Tone
from scripts.art.mediterranean.suits import coin
from scripts.art.parts.crowns import arched_crown
from scripts.art.parts.foliage import sprig

COIN_Y = 262


def draw() -> Drawing:
    art = Drawing()
    art.place(_tail(), 150, 338)
    for half in (_leg(), _wing(), _head()):
        art.place_pair(half, 150)
    art.place(arched_crown(), 150, 88, 0.98)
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
            for y in range(int(length * 0.5), int(length * 0.88), 8)
        )
        art.ink(*barbs, width=0.55, opacity=0.7, inside=shape)
    return art


def _wing() -> Drawing:
    art = Drawing()
    bone = "44,232 62,204 80,182 88,160"
    for length, half_width, tone, count in ((0, 9.5, GOLD, 9), (50, 8, GREEN, 8), (30, 7, RED, 8)):
        for index in reversed(range(count)):
            share = index / (count - 1)
            x, y, _ = station(bone, share)
            turn = 168 - 16 * share - 118 * share**3
            full = 132 - 76 * share**1.5
            reach = full * length / 78 if length else full
            art.place(_feather(reach, half_width, tone), x, y, turn=turn)
    art.part(limb("34,236,12 58,204,10 77,182,8.5 84,160,7 78,146,5.5 70,148,4"), GOLD, 2.8)
    scales = (f"{x - 4},{y - 1} {x},{y + 3} {x + 4},{y - 1}" for x, y in along(bone, 9)[:6])
    art.ink(*scales, width=0.8)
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
    sprig(art, "40,408 66,398 88,382 102,362", 4, 19, GREEN, 38)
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
    for turn, length in ((-19, 112), (19, 112), (-10, 126), (10, 126), (0, 136)):
        art.place(_feather(length, 12, GOLD), turn=180 + turn)
    for length, half_width, tone in ((74, 8.5, GREEN), (44, 7, RED)):
        for turn in (-17, 17, -6, 6):
            art.place(_feather(length, half_width, tone), 0, -4, turn=180 + turn)
    return art
