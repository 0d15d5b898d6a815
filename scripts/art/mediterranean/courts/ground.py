"""The strip that each court stands on. Its colour gives the suit, as in Naples."""

from scripts.art.kit import Drawing, along, merge, outline, oval, rectangle
from scripts.art.kit.palette import INK, PAPER, Tone, mix

# The right end stops short of the lower index.
LEFT, RIGHT = 52, 233
BACK, FRONT = 436, 466


def turf(art: Drawing, tone: Tone) -> None:
    """A sod of grass, for knaves and knights."""
    for x, lean in ((LEFT + 12, -1), (RIGHT - 13, 0.4)):
        tuft = f"{x - 6},444! {x - 7 + lean * 3},430! {x - 2},438! {x + lean * 3},424! "
        art.part(
            outline(tuft + f"{x + 2},438! {x + 7 + lean},429! {x + 6},444!"), tone, 0, edge=0.8
        )
    top = (
        f"{LEFT + 9},440! 100,437 150,439 190,437 {RIGHT - 9},440! {RIGHT},{FRONT}! {LEFT},{FRONT}!"
    )
    art.hatch(art.part(outline(top), tone, 0), 0, 2.8, opacity=0.3)
    blades = (
        f"{x + lean},463 {x + lean * 2},{456 + abs(lean) / 2}"
        for x, _ in along(f"{LEFT},0 {RIGHT},0", 7)
        for lean in (-2, 0, 2)
    )
    art.ink(*blades, width=1.4, colour=tone.light)
    _front_edge(art, tone)


def pavement(art: Drawing, tone: Tone) -> None:
    """A chequered dais, for kings."""
    art.part(outline(f"{_corner(0, 0)} {_corner(9, 0)} {_corner(9, 3)} {_corner(0, 3)}"), tone, 0)
    tiles = (
        outline(" ".join(_corner(column + a, row + b) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))))
        for row in range(3)
        for column in range(row % 2, 9, 2)
    )
    art.fill(merge(*tiles), mix(tone.light, PAPER, 0.45), edge=0.6)
    _front_edge(art, tone)


def _corner(column: int, row: int) -> str:
    inset = 12 * (1 - row / 3)
    x = LEFT + inset + (RIGHT - LEFT - 2 * inset) * column / 9
    return f"{x},{BACK + (FRONT - BACK) * row / 3}!"


def _front_edge(art: Drawing, tone: Tone) -> None:
    art.fill(oval(146, 453, 68, 6), INK, 0.22)
    art.part(rectangle(LEFT, FRONT, RIGHT, FRONT + 8), tone.darker(), 0)
    art.dots(along(f"{LEFT},{FRONT + 4} {RIGHT},{FRONT + 4}", 19), 1.3, tone.light)
