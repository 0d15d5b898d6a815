"""The ground that each court stands on. Its colour gives the suit, as in Naples."""

from shapely import get_coordinates

from scripts.art.kit import Drawing, Shape, along, around, disc, merge, moved, outline, oval, rim
from scripts.art.kit.palette import GOLD, INK, PAPER, Tone, mix

# A round base can be centred and still keep clear of the lower index.
MIDDLE, LEVEL = 150, 451
REACH, DEPTH, THICKNESS = 82, 18, 8


def turf(art: Drawing, tone: Tone) -> None:
    """A flowery sod, for knaves and knights."""
    top = _base(art, tone)
    art.hatch(top, 0, 2.8, opacity=0.3)
    blades = (
        f"{x + lean},{y} {x + lean * 2},{y - 8 + abs(lean)}"
        for x, y in along("76,455 110,465 150,468 190,465 224,455", 7)
        for lean in (-2, 0, 2)
    )
    art.ink(*blades, width=1.6, colour=tone.light)
    for x, y in ((80, 449), (97, 459), (203, 459), (221, 449)):
        art.fill(moved(merge(*around(disc(0, -2.2, 1.6), 5)), x, y), PAPER, edge=0.5)
        art.dots([(x, y)], 1.1, GOLD.shade)
    _shadow(art)


def pavement(art: Drawing, tone: Tone) -> None:
    """A chequered dais, for kings."""
    top = _base(art, tone)
    tiles = (
        outline(" ".join(_corner(column + a, row + b) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))))
        for row in range(4)
        for column in range(row % 2 - 6, 6, 2)
    )
    art.fill(merge(*tiles).intersection(top), mix(tone.light, PAPER, 0.45), edge=0.6)
    art.fill(rim(top, 2.6), tone.base, edge=0.8)
    _shadow(art)


def _corner(column: int, row: int) -> str:
    return f"{MIDDLE + column * (14 + row * 2)},{LEVEL + DEPTH * (row / 2 - 1)}!"


def _base(art: Drawing, tone: Tone) -> Shape:
    """Draw the slab and return its upper face."""
    top = oval(MIDDLE, LEVEL, REACH, DEPTH)
    art.part(merge(top, moved(top, 0, THICKNESS)).convex_hull, tone.darker(), 0)
    studs = [
        spot
        for spot in along(get_coordinates(moved(top, 0, THICKNESS / 2)), 40)
        if spot[1] > LEVEL + 7
    ]
    art.dots(studs, 1.3, tone.light)
    return art.part(top, tone, 0)


def _shadow(art: Drawing) -> None:
    art.fill(oval(MIDDLE + 3, LEVEL + 3, 60, 6), INK, 0.22)
