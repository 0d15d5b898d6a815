"""The number cards from two to seven, in the standard layouts."""

from scripts.art.french.suits import Suit, pip
from scripts.art.kit import Drawing, Spot

LEFT, CENTRE, RIGHT = 93, 150, 207
TOP, MIDDLE, BOTTOM = 116, 250, 384

_CORNERS: list[Spot] = [(LEFT, TOP), (RIGHT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM)]
_SIX: list[Spot] = [*_CORNERS, (LEFT, MIDDLE), (RIGHT, MIDDLE)]
_SEVENTH = (CENTRE, 176)
# The seven stretches, to make room for its odd pip.
_TALL_SIX: list[Spot] = [(x, y) for y in (102, MIDDLE, 398) for x in (LEFT - 3, RIGHT + 3)]
LAYOUTS: dict[int, list[Spot]] = {
    2: [(CENTRE, TOP + 16), (CENTRE, BOTTOM - 16)],
    3: [(CENTRE, TOP), (CENTRE, MIDDLE), (CENTRE, BOTTOM)],
    4: _CORNERS,
    5: [*_CORNERS, (CENTRE, MIDDLE)],
    6: _SIX,
    7: [*_TALL_SIX, _SEVENTH],
}
PIP_SCALES = {2: 1.16, 3: 1.04, 4: 0.86, 5: 0.86, 6: 0.86, 7: 0.76}


def number_card(suit: Suit, rank: int) -> Drawing:
    """Pips below the middle hang upside down, as on a printed deck."""
    art = Drawing()
    for x, y in LAYOUTS[rank]:
        art.place(pip(suit), x, y, PIP_SCALES[rank], 180 if y > MIDDLE else 0)
    return art
