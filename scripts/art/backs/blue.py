"""The blue back: two fish circling on a floor of majolica tiles."""

from scripts.art.backs.panel import framed, tiled
from scripts.art.kit import Drawing, along, around, disc, limb, merge, outline, polar, rim
from scripts.art.kit.palette import BLUE, GOLD, PAPER, STEEL

STEP = 61


def draw() -> Drawing:
    art = Drawing()
    lobes = merge(*around(disc(0, -14.5, 14.5), 4))
    art.fill(tiled(lobes, STEP, 0.5), BLUE.base)
    art.fill(tiled(rim(lobes, 1.6), STEP, 0.5), STEEL.base)
    lily = outline("0,-4! 3,-11 8,-15! 3.4,-16! 3.4,-20 0,-25! -3.4,-20 -3.4,-16! -8,-15! -3,-11")
    art.fill(tiled(merge(*around(lily, 4)), STEP, 0.5), PAPER)
    art.fill(tiled(disc(0, 0, 3.4), STEP, 0.5), GOLD.base)
    art.fill(tiled(merge(*around(outline("0,-2! 3.6,-9 0,-17! -3.6,-9"), 4, 45)), STEP), GOLD.base)
    art.fill(tiled(merge(*around(disc(0, -11, 2), 4)), STEP), STEEL.base)
    scallops = merge(disc(0, 0, 78), *around(disc(0, -76, 11), 24))
    art.fill(scallops.buffer(3), BLUE.shade)
    art.fill(scallops, PAPER)
    art.dots([polar(79, degrees) for degrees in range(0, 360, 15)], 3, BLUE.base)
    art.fill(disc(0, 0, 72), GOLD.base)
    art.fill(disc(0, 0, 69), BLUE.shade)
    for turn in (0, 180):
        art.place(_fish(), turn=turn)
    art.fill(disc(0, 0, 4), GOLD.base)
    return framed(art, BLUE.shade, STEEL.base, disc(0, 0, 2.2))


def _fish() -> Drawing:
    """In flat colour: shading would give away which end of the card is up."""
    art = Drawing()
    fins = (
        "-14,-50! 2,-64 26,-58! 24,-42!",
        "-8,-26! 2,-13 14,-12! 8,-26!",
        "46,-16! 60,-10 66,8! 52,2! 38,14! 37,-2",
    )
    art.fill(merge(*(outline(fin) for fin in fins)), GOLD.base, edge=0.9)
    art.ink("0,-52 4,-62", "8,-50 13,-61", "16,-48 21,-58", "48,-10 58,2", "46,-10 43,6", width=0.8)
    body = limb("-48,-18,3 -35,-29,12 -10,-38,16 18,-36,12 38,-24,6.5 47,-12,3.4")
    art.fill(body, PAPER, edge=1)
    rows = ("-14,-48 16,-44 34,-31", "-12,-39 18,-36 40,-22", "-12,-30 14,-29 28,-25")
    scales = (
        f"{x - 1},{y - 4} {x + 3},{y + 1} {x - 2},{y + 4}" for row in rows for x, y in along(row, 6)
    )
    art.ink(*scales, "-27,-47 -20,-35 -24,-21", width=1.5, colour=BLUE.base, inside=body)
    art.fill(disc(-35, -31, 3.8), GOLD.base, edge=0.8)
    art.dots([(-35, -31)], 1.8)
    art.ink("-50,-17 -44,-21 -39,-21", width=1.1)
    return art
