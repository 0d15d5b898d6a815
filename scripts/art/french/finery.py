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
    oval,
    pen,
    scaled,
)
from scripts.art.kit.palette import GOLD, WHITE, Tone
from scripts.art.parts.cloth import ERMINE_TAIL, brocade


def circlet(art: Drawing, stones: tuple[Tone, Tone], y: float = -17, width: float = 7.5) -> None:
    """The jewelled band of a crown, in a head's own units."""
    brow = f"-19,{y + 2} 0,{y - 1} 19,{y + 2}"
    art.part(cord(brow, width), GOLD, 1.4, edge=1)
    for index, (left, top) in enumerate(along(brow, 5)):
        art.fill(oval(left, top, width * 0.34, width * 0.26), stones[index % 2].base, edge=0.55)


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
    for side in (-1, 1):
        folds = (
            f"{side * 82},172 {side * 99},214 {side * 103},280",
            f"{side * 74},186 {side * 83},230 {side * 84},290",
        )
        for fold in folds:
            trough = pen(beside(fold, 3), 8).intersection(KING_SHOULDERS)
            art.fill(trough, tone.shade, 0.8)
            art.hatch(trough)
        art.ink(*folds, width=1.5)
