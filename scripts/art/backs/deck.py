"""Which drawing goes into which file of card backs."""

from collections.abc import Iterator

from scripts.art.backs import blue, green, red
from scripts.art.kit import card_svg


def files() -> Iterator[tuple[str, str]]:
    """Each file's name, without its ending, and its SVG."""
    for name, draw in (("red", red.draw), ("blue", blue.draw), ("green", green.draw)):
        yield name, card_svg(draw(), contour=0)
