"""The four suit signs, each drawn at the origin about 100 units high."""

from dataclasses import dataclass

import shapely

from scripts.art.kit import Drawing, Shape, blend, disc, merge, moved, scaled, symmetric
from scripts.art.kit.palette import GOLD, RED, Tone

JET = Tone("#2E2729", "#171213", "#77707A")


@dataclass(frozen=True)
class Suit:
    name: str
    shape: Shape
    tone: Tone
    inlay: str

    def motif(self, height: float, x: float = 0, y: float = 0) -> Shape:
        """The bare shape at any size, for weaving into cloth and setting in jewels."""
        return moved(scaled(self.shape, height / 100), x, y)

    def inset(self, margin: float) -> Shape:
        """The body of the sign shrunk by a margin, without the speck that a stem leaves."""
        pieces: list[Shape] = list(shapely.get_parts(self.shape.buffer(-margin)))
        return max(pieces, key=lambda piece: piece.area)


_STEM = symmetric("0,0! 3,0! 4,24 9,40 19,50! 0,50!")
_HEART = symmetric("0,-25! 9,-40 25,-46 41,-38 46,-19 38,4 17,28 0,49!")
_DIAMOND = symmetric("0,-54! 19,-25 42,0! 19,25 0,54!")
_SPADE = merge(symmetric("0,-52! 16,-31 37,-10 44,10 38,26 23,31 9,25 0,10!"), _STEM)
_CLUB = blend(
    disc(0, -28.5, 22.5),
    disc(-27, 10, 22.5),
    disc(27, 10, 22.5),
    disc(0, -1, 13),
    _STEM,
    radius=0.8,
)

HEARTS = Suit("hearts", _HEART, RED, GOLD.light)
DIAMONDS = Suit("diamonds", _DIAMOND, RED, GOLD.light)
CLUBS = Suit("clubs", _CLUB, JET, "#D8B662")
SPADES = Suit("spades", _SPADE, JET, "#D8B662")
SUITS = (HEARTS, DIAMONDS, CLUBS, SPADES)


def pip(suit: Suit) -> Drawing:
    """The sign as printed on a card: shaded, with a hairline of gold inside its edge."""
    art = Drawing()
    art.part(suit.shape, suit.tone, 5.5, edge=1)
    art.fill(suit.inset(6).boundary.buffer(0.6), suit.inlay, 0.85)
    return art


def index_sign(suit: Suit) -> Drawing:
    """The sign for the corner index: flat, because it is shown only a few pixels high."""
    art = Drawing()
    art.fill(suit.motif(92, 50, 50), suit.tone.base)
    return art
