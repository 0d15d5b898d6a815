"""Flat shapes that keep their outline when blurred, each on a square of 100 units."""

from collections.abc import Iterator

from game.ui.cards.large_print import INKS, WHITE_PAPER
from scripts.art.french.suits import SUITS
from scripts.art.kit import (
    Drawing,
    Shape,
    around,
    blend,
    cord,
    disc,
    limb,
    merge,
    moved,
    outline,
    oval,
    rectangle,
    rim,
    scaled,
    sign_svg,
    symmetric,
    turned,
)
from scripts.art.kit.palette import GOLD

_HALO = 3  # of paper round a sign, for when it stands on a dark ground
Sign = tuple[Shape, Shape]  # the body, and what is inlaid in gold


def _coin() -> Sign:
    sun = merge(disc(0, 0, 17), *around(outline("-8,-14! 0,-32! 8,-14!"), 8))
    return disc(0, 0, 50), merge(sun.difference(disc(0, 0, 8)), rim(disc(0, 0, 40), 2.5))


def _cup() -> Sign:
    bowl = symmetric("0,-42! 39,-42! 37,-16 25,5 8,15! 8,28 16,36 31,41! 31,50! 0,50!")
    body = merge(bowl, rectangle(-44, -50, 44, -38, 5), oval(0, 21, 16, 6))
    return body, rectangle(-31, -33, 31, -27, 3)


def _sword() -> Sign:
    """Upright, where the baton leans. A wider guard would make a plus sign of it when small."""
    blade = symmetric("0,-56! 18,-32! 14,20! 0,20!")
    guard = merge(rectangle(-26, 17, 26, 28, 4), disc(-26, 22.5, 7), disc(26, 22.5, 7))
    body = merge(blade, guard, rectangle(-6.5, 20, 6.5, 40), disc(0, 44, 9))
    return body, cord("0,-30 0,9", 4.5)


def _baton() -> Sign:
    knots = limb("0,10,7 -19,0,5.5"), limb("0,-12,8 26,-23,6")
    wood = blend(limb("0,54,8 0,20,10 0,-14,17 0,-40,22"), *knots, disc(0, 55, 10), radius=2)
    return turned(wood, 38), turned(limb("0,2,1.5 -1,-22,3 -2,-44,4"), 38)


def _crown() -> Shape:
    points = symmetric("0,-30! 17,4! 42,-20! 35,24! 0,24!")
    pearls = disc(0, -33, 8), disc(-43, -23, 7), disc(43, -23, 7)
    return merge(points, *pearls, rectangle(-36, 30, 36, 42, 3))


def _horse() -> Shape:
    head = outline(
        "-28,50! -22,28 -6,10 -4,-2! -16,4 -28,13 -39,12 -45,1 -34,-16 -20,-33 -13,-37! "
        "-13,-53! 1,-40! 20,-33 35,-12 41,18 40,50!"
    )
    mane = cord("9,-26 22,-9 28,16 28,40", 4)
    return head.difference(merge(disc(-15, -20, 4.5), mane))


def _cap() -> Shape:
    felt = outline("-36,24! -24,-6 -8,-24 8,-20 22,2 30,24!")
    brim = outline("-54,38! -36,25 0,23 42,16! 40,38 0,42")
    feather = outline("14,18! 17,-14 32,-38 52,-48! 49,-20 36,4")
    return merge(
        felt.difference(merge(feather, brim).buffer(4)), feather.difference(brim.buffer(4)), brim
    )


def _rose() -> Shape:
    """A queen's flower: a second crown would be taken for the king's."""
    petals = merge(*around(disc(0, -28, 20), 5), disc(0, 0, 24))
    return petals.difference(rim(disc(0, 0, 18), 6))


def _fitted(shape: Shape, frame: Shape, side: float) -> Shape:
    """Moved and scaled as `frame` must be to fill `side` units in the middle of the square."""
    left, top, right, bottom = frame.bounds
    centred = moved(shape, -(left + right) / 2, -(top + bottom) / 2)
    return moved(scaled(centred, side / max(right - left, bottom - top)), 50, 50)


def _hex(colour: tuple[int, int, int]) -> str:
    return "#" + bytes(colour).hex().upper()


def files() -> Iterator[tuple[str, str]]:
    """Each file's name, without its ending, and its SVG."""
    signs = {"coins": _coin(), "cups": _cup(), "swords": _sword(), "batons": _baton()}
    signs |= {suit.name: (suit.shape, merge()) for suit in SUITS}
    for suit, sign in signs.items():
        body, inlay = (_fitted(each, sign[0], 100 - 2 * _HALO) for each in sign)
        art = Drawing()
        art.fill(body.buffer(_HALO), _hex(WHITE_PAPER))
        art.fill(body, _hex(INKS[suit]))
        art.fill(inlay, GOLD.light)
        yield f"sign-{suit}", sign_svg(art, contour=0)
    marks = {"crown": _crown(), "horse": _horse(), "cap": _cap(), "rose": _rose()}
    for name, shape in marks.items():
        art = Drawing()
        art.fill(_fitted(shape, shape, 98), "#000000")  # the game adds the suit's ink
        yield f"mark-{name}", sign_svg(art, contour=0)
