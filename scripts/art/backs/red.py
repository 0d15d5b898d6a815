"""The red back: a wind rose on a net of interlocking rings."""

from scripts.art.backs.panel import framed, tiled
from scripts.art.kit import Drawing, around, disc, merge, moved, outline, polar, rim
from scripts.art.kit.palette import GOLD, PAPER, RED, mix
from scripts.art.parts.cloth import STAR

GROUND = "#9C1C20"
STEP = 244 / 7


def draw() -> Drawing:
    art = Drawing()
    petals = merge(
        *around(disc(0, -STEP / 2, STEP / 2).intersection(disc(STEP / 2, 0, STEP / 2)), 4)
    )
    art.fill(tiled(petals, STEP), RED.base)
    art.fill(tiled(rim(petals, 0.9), STEP), mix(GOLD.light, GROUND, 0.2))
    art.fill(tiled(merge(*around(moved(STAR, STEP / 2, 0), 4)), STEP), GOLD.base)
    art.place(_wind_rose())
    for y in (-STEP * 4, STEP * 4):
        art.fill(disc(0, y, 27), GROUND)
        art.fill(rim(disc(0, y, 25), 1.8), GOLD.base)
        art.place(_points(8, 21, 4.4), 0, y)
    return framed(art, GROUND, GOLD.base, STAR)


def _wind_rose() -> Drawing:
    art = Drawing()
    art.fill(disc(0, 0, 82), GROUND)
    art.fill(merge(rim(disc(0, 0, 79), 2.4), rim(disc(0, 0, 66), 1.4)), GOLD.base)
    art.dots([polar(71.4, degrees) for degrees in range(0, 360, 9)], 2, PAPER)
    art.fill(disc(0, 0, 64.6), mix(GROUND, "#000000", 0.3))
    art.place(_points(8, 46, 7), turn=22.5)
    art.place(_points(4, 56, 9), turn=45)
    art.place(_points(4, 66, 11))
    art.fill(disc(0, 0, 9), RED.base, edge=1)
    art.fill(disc(0, 0, 3.6), GOLD.base)
    return art


def _points(count: int, length: float, half_width: float) -> Drawing:
    art = Drawing()
    for side, colour in ((1, GOLD.base), (-1, PAPER)):
        facet = outline(f"0,0! {side * half_width},{-length * 0.3}! 0,{-length}!")
        art.fill(merge(*around(facet, count)), colour, edge=0.6)
    return art
