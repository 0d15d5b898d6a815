"""Trees, leaves and flowers in flat colour. A run of `greens` goes from shade to light."""

import math

from shapely import Polygon

from scripts.art.kit import (
    Shape,
    along,
    cord,
    disc,
    limb,
    merge,
    moved,
    outline,
    oval,
    scaled,
    turned,
)
from scripts.art.kit.palette import Tone
from scripts.art.places.poster import Poster, box, polygon

LAUREL = outline("0,0! .2,-.3 .17,-.68 0,-1! -.17,-.68 -.2,-.3")
PLANE = outline(
    "0,-.08! .2,0 .46,-.1! .33,-.26! .56,-.62! .4,-.6! .2,-.54! .2,-.78! .12,-.76! 0,-1! "
    "-.12,-.76! -.2,-.78! -.2,-.54! -.4,-.6! -.56,-.62! -.33,-.26! -.46,-.1! -.2,0"
)
BRACT = outline("0,0! .42,-.35 0,-1! -.42,-.35")
_HALF = Polygon([(0, 1), (0, -2), (2, -2), (2, 1)])


def leaf(
    art: Poster, x: float, y: float, size: float, turn: float, colour: str, form: Shape = LAUREL
) -> None:
    """Folded along its rib, so that one half is darker."""
    art.fill(moved(turned(scaled(form, size), turn), x, y), colour)
    half = form.intersection(_HALF)
    art.fill(moved(turned(scaled(half, size), turn), x, y), "#10203A", 0.14)


def foliage(
    art: Poster,
    clumps: list[tuple[float, float, float]],
    greens: str,
    size: float,
    form: Shape = LAUREL,
    thick: float = 1,
) -> None:
    """Round clumps of leaves, each (x, y, radius), lit from the upper left."""
    colours = greens.split()
    for x, y, radius in clumps:
        art.fill(disc(x, y, radius * 0.72), colours[0])
    for layer, colour in enumerate(colours):
        lit = layer / len(colours)
        for x, y, radius in clumps:
            for _ in range(round(thick * 7 * (radius / size) ** 2 * (1 - 0.7 * lit)) + 1):
                angle = art.between(0, math.tau)
                reach = radius * math.sqrt(art.between(0.05, 1)) * (0.9 - 0.35 * lit)
                at_x = x + reach * math.sin(angle) - lit * radius * 0.25
                at_y = y - reach * math.cos(angle) - lit * radius * 0.3
                turn = math.degrees(angle) + art.between(-50, 50)
                leaf(art, at_x, at_y, size * art.between(0.75, 1.15), turn, colour, form)


def bough(art: Poster, curve: str, greens: str, size: float, count: int) -> None:
    art.fill(cord(curve, size * 0.11), "#3A2A2C")
    for colour in greens.split():
        for x, y in along(curve, count):
            x += art.between(-size, size) / 3
            leaf(art, x, y, size * art.between(0.7, 1.15), art.between(70, 290), colour)


def fruit(art: Poster, shape: Shape, tone: Tone) -> None:
    left, top, right, _ = shape.bounds
    width = right - left
    art.fill(shape, tone.shade)
    art.fill(shape.intersection(moved(shape, -width * 0.16, -width * 0.14)), tone.base)
    art.fill(
        oval(left + width * 0.33, top + width * 0.38, width * 0.1, width * 0.16, 25), tone.light
    )


def crown(art: Poster, x: float, y: float, width: float, height: float, greens: str) -> None:
    """A far tree's top, as heaped billows."""
    for layer, colour in enumerate(greens.split()):
        room, billows = 1 - 0.24 * layer, []
        for _ in range(46 - 12 * layer):
            angle, reach = art.between(0, math.tau), math.sqrt(art.between(0, 1)) * room
            radius = min(width, height) * art.between(0.22, 0.38) * room
            at_x = x + width * (0.8 * reach * math.cos(angle) - 0.1 * layer)
            at_y = y + height * (0.7 * reach * math.sin(angle) - 0.22 * layer)
            billows.append(oval(at_x, at_y, radius * (width / height) ** 0.6, radius))
        art.fill(merge(*billows), colour)


def cypress(art: Poster, x: float, y: float, height: float, dark: str, light: str) -> None:
    flame = outline("0,-1! .07,-.72 .11,-.3 .07,0! -.07,0! -.115,-.34 -.06,-.76")
    shape = moved(scaled(flame, height), x, y)
    art.fill(shape, dark)
    art.fill(shape.difference(moved(shape, height * 0.08, height * 0.02)), light)


def palm(art: Poster, x: float, y: float, height: float, greens: str, bark: str) -> None:
    top_x, top_y, reach = x + height * 0.08, y - height, height * 0.42
    art.fill(
        limb(
            f"{x},{y},{height / 36} {x + 2},{y - height / 2},{height / 48} "
            f"{top_x},{top_y},{height / 56}"
        ),
        bark,
    )
    for colour in greens.split():
        for degrees in range(-125, 126, 31):
            angle = math.radians(degrees + art.between(-14, 14))
            across, up = reach * math.sin(angle), reach * math.cos(angle)
            rib = f"{top_x},{top_y} {top_x + across * 0.55},{top_y - up * 0.6} "
            rib += f"{top_x + across},{top_y - up * 0.8 + reach * 0.25}"
            blades = [
                moved(turned(scaled(LAUREL, reach * 0.2), 180 - degrees * 0.35), *spot)
                for spot in along(rib, 14)
            ]
            art.fill(merge(cord(rib, reach / 40), *blades), colour)


def flowerpot(
    art: Poster, x: float, y: float, size: float, pot: Tone, blooms: str, greens: str
) -> None:
    """Geraniums in a pot that stands on (x, y)."""
    body = polygon(-0.33, 0, -0.48, -0.75, 0.48, -0.75, 0.33, 0)
    body = moved(scaled(merge(body, box(-0.55, -0.9, 1.1, 0.2)), size), x, y)
    art.fill(body, pot.shade)
    art.fill(body.intersection(moved(body, -size * 0.24, 0)), pot.base)
    art.fill(box(x - size * 0.55, y - size * 0.9, size * 1.1, size * 0.14), pot.light)
    clumps = [
        (x + side * size * 0.42, y - size * (1.3 - 0.2 * abs(side)), size * 0.46)
        for side in (-1, 1, 0)
    ]
    foliage(art, clumps, greens, size * 0.3, BRACT)
    for step in range(6):
        at_x = x + (step - 2.5) * size * 0.28
        at_y = y - size * (art.between(1.25, 1.9) - 0.1 * abs(step - 2.5))
        for colour in blooms.split():
            spots = [(art.between(-0.13, 0.13), art.between(-0.11, 0.11)) for _ in range(5)]
            heads = (disc(at_x + a * size, at_y + b * size, size * 0.07) for a, b in spots)
            art.fill(merge(*heads), colour)
