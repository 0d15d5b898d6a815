"""Jewellery, fur and robes that several courts wear."""

from scripts.art.french.bust import KING_SHOULDERS
from scripts.art.french.suits import Suit
from scripts.art.kit import (
    Curve,
    Drawing,
    Shape,
    along,
    beside,
    cord,
    disc,
    merge,
    moved,
    pen,
    scaled,
)
from scripts.art.kit.palette import GOLD, WHITE, Tone
from scripts.art.parts.cloth import ERMINE_TAIL, brocade


def pearls(art: Drawing, curve: Curve, count: int, radius: float = 2.4) -> None:
    art.dots(along(curve, count), radius, WHITE.base, edge=0.7)


def chain(art: Drawing, curve: Curve, links: int, stone: Tone) -> None:
    """A collar of office: gold links with enamel centres."""
    spots = along(curve, links)
    art.part(merge(cord(curve, 3), *(disc(x, y, 4.8) for x, y in spots)), GOLD, 1.3, edge=0.95)
    art.dots(spots, 2.1, stone.base, edge=0.5)


def badge(art: Drawing, suit: Suit, x: float, y: float, height: float) -> None:
    """The suit's sign, set in gold."""
    sign = suit.motif(height, x, y)
    art.part(sign.buffer(height * 0.07 + 1), GOLD, 1.1, edge=0.9)
    art.fill(sign, suit.tone.base, edge=0.5)


def ermine_fur(art: Drawing, shape: Shape, hem: Curve, tufts: int) -> None:
    """A piece of ermine, soft along its hem and powdered with tails."""
    fur = merge(shape, *(disc(x, y, 7) for x, y in along(hem, tufts)))
    art.part(fur, WHITE, 4, cast=4)
    tails = (
        moved(scaled(ERMINE_TAIL, 1.25), column * 18 + row % 2 * 9, 141 + row * 13)
        for row in range(11)
        for column in range(-6, 7)
    )
    art.fill(merge(*(tail for tail in tails if fur.contains(tail.buffer(1.5)))))


def mantle(art: Drawing, suit: Suit, tone: Tone, thread: Tone) -> None:
    """A king's robe, woven with his sign and falling in deep folds."""
    art.part(KING_SHOULDERS, tone, 9)
    brocade(art, KING_SHOULDERS, suit.motif(8.5), thread.base, 18.5)
    folds = [f"{side * 66},186 {side * 74},230 {side * 75},290" for side in (-1, 1)]
    troughs = merge(*(pen(beside(fold, 3), 8) for fold in folds))
    art.fill(troughs, tone.shade, 0.8)
    art.hatch(troughs)
    art.ink(*folds, width=1.5)
