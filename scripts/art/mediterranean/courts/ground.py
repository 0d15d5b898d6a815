"""The strip that each court stands on. Its colour gives the suit, as in Naples."""

from scripts.art.kit import Drawing, along, around, disc, merge, moved, outline, oval, rectangle
from scripts.art.kit.palette import GOLD, INK, PAPER, Tone, mix

# The right end stops short of the lower index.
LEFT, RIGHT = 52, 233
DAIS_LEFT = 42
BACK, FRONT = 436, 466


def turf(art: Drawing, tone: Tone) -> None:
    """A flowery sod, for knaves and knights."""
    top = (
        f"{LEFT},{FRONT}! {LEFT + 4},449 {LEFT + 18},439 104,436 "
        f"146,439 186,435 {RIGHT - 14},438 {RIGHT - 3},448 {RIGHT},{FRONT}!"
    )
    art.hatch(art.part(outline(top), tone, 2.9), 0, 2.8, opacity=0.3)
    blades = (
        f"{x + lean},463 {x + lean * 2},{455 + abs(lean)}"
        for x, _ in along(f"{LEFT},0 {RIGHT},0", 7)
        for lean in (-2, 0, 2)
    )
    art.ink(*blades, width=1.6, colour=tone.light)
    for x, y in ((LEFT + 15, 450), (LEFT + 27, 458), (RIGHT - 11, 458)):
        art.fill(moved(merge(*around(disc(0, -2.2, 1.6), 5)), x, y), PAPER, edge=0.5)
        art.dots([(x, y)], 1.1, GOLD.shade)
    _front_edge(art, tone, LEFT)


def pavement(art: Drawing, tone: Tone) -> None:
    """A chequered dais, for kings."""
    art.part(outline(f"{_corner(0, 0)} {_corner(9, 0)} {_corner(9, 3)} {_corner(0, 3)}"), tone, 0)
    tiles = (
        outline(" ".join(_corner(column + a, row + b) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))))
        for row in range(3)
        for column in range(row % 2, 9, 2)
    )
    art.fill(merge(*tiles), mix(tone.light, PAPER, 0.45), edge=0.6)
    _front_edge(art, tone, DAIS_LEFT)


def _corner(column: int, row: int) -> str:
    inset = 7 * (1 - row / 3)
    x = DAIS_LEFT + inset + (RIGHT - DAIS_LEFT - 2 * inset) * column / 9
    return f"{x},{BACK + (FRONT - BACK) * row / 3}!"


def _front_edge(art: Drawing, tone: Tone, left: float) -> None:
    art.fill(oval(146, 453, 64, 6), INK, 0.22)
    art.part(rectangle(left, FRONT, RIGHT, FRONT + 8), tone.darker(), 0)
    art.dots(along(f"{left},{FRONT + 4} {RIGHT},{FRONT + 4}", 19), 1.3, tone.light)
