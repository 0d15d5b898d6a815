"""The green back: lemons and blossom on a garden trellis."""

from scripts.art.backs.panel import framed, tiled
from scripts.art.kit import (
    Drawing,
    around,
    blend,
    cord,
    disc,
    merge,
    moved,
    oval,
    rim,
    symmetric,
)
from scripts.art.kit.palette import GOLD, GREEN, PAPER, mix
from scripts.art.parts.cloth import QUATREFOIL
from scripts.art.parts.foliage import blade

GROUND = "#14492D"
STEP = 244 / 6


def draw() -> Drawing:
    art = Drawing()
    leaves = merge(*around(blade("0,-3 0,-17", 4), 4))
    art.fill(tiled(leaves, STEP), GREEN.base)
    art.fill(tiled(leaves, STEP, 0.5), GREEN.base)
    lath = cord(f"{-STEP / 2},0 0,{STEP / 2}", 1.1)
    art.fill(tiled(merge(*around(lath, 4)), STEP), mix(GOLD.light, GROUND, 0.25))
    art.fill(merge(tiled(disc(0, 0, 2), STEP), tiled(disc(0, 0, 2), STEP, 0.5)), PAPER)
    cartouche = symmetric("0,-168! 26,-140 70,-104 90,-40 90,40 70,104 26,140 0,168!")
    art.fill(cartouche.buffer(4), GROUND)
    art.fill(cartouche, GOLD.base)
    art.fill(cartouche.buffer(-3), GROUND)
    art.fill(cartouche.buffer(-6), PAPER)
    art.fill(rim(cartouche.buffer(-9), 0.9), GREEN.base)
    for turn in (0, 180):
        art.place(_bough(), turn=turn)
    _blossom(art, 0, 0, 19, 6)
    return framed(art, GROUND, GOLD.base, QUATREFOIL)


def _bough() -> Drawing:
    """In flat colour: shading would give away which end of the card is up."""
    art = Drawing()
    art.fill(merge(cord("0,0 -6,-40 4,-80 0,-112", 3), cord("-4,-22 14,-34 28,-46", 2.4)), GROUND)
    for spine, half_width in (
        ("0,-104 2,-124 0,-146", 8),
        ("2,-92 22,-108 46,-104", 9),
        ("0,-96 -18,-112 -36,-114", 7),
        ("-4,-26 -36,-22 -70,-34", 11),
        ("0,-4 34,-14 70,-6", 11),
        ("-4,-42 -8,-62 -4,-84", 7),
    ):
        art.fill(blade(spine, half_width), GREEN.base, edge=1)
        art.ink(spine, width=1.2, colour=GREEN.light)
    art.place(_lemon(), 36, -62, 1, 28)
    art.place(_lemon(), -38, -70, 0.86, -34)
    _blossom(art, 2, -92, 11, 5)
    return art


def _lemon() -> Drawing:
    art = Drawing()
    fruit = blend(oval(0, 0, 20, 26), disc(0, -27, 4), disc(0, 25, 3.4), radius=6)
    art.fill(fruit, GOLD.base)
    art.fill(fruit.difference(moved(fruit, -5, 2)), GOLD.shade)
    art.edge(fruit)
    art.ink("-6,-18 -13,-6 -12,10", width=4, colour=GOLD.light)
    art.dots([(4, -10), (8, 0), (2, 6), (7, 11), (0, 16), (-1, -3)], 0.8, GOLD.shade)
    return art


def _blossom(art: Drawing, x: float, y: float, radius: float, petals: int) -> None:
    petal = oval(0, -radius * 0.58, radius * 0.28, radius * 0.44)
    art.fill(moved(merge(*around(petal, petals)), x, y), "#FFFFFF", edge=0.9)
    art.fill(disc(x, y, radius * 0.26), GOLD.base, edge=0.8)
