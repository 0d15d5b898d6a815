"""One picture that holds the whole deck, a suit to a row."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import product

from game.engine.cards import KING, KNAVE, Card, Suit
from game.storage.decks.orders import USUAL, CardOrder

ROWS, COLUMNS = range(len(Suit), 7), range(KING, 16)  # the grids that are considered
_CARD_SHAPES = {10: 0.6, 12: 0.63, 13: 0.7}  # width over height: Italian, Spanish and French
_NARROWEST, _WIDEST = 0.42, 0.78
# How unlike a card a cell may be before a commoner grid is given up for this one.
_RARITY = {(4, 10): 0.0, (4, 12): 0.03, (4, 13): 0.03, (5, 10): 0.1, (5, 12): 0.1, (5, 13): 0.1}
_RARE = 0.2  # any other grid
_UNEVEN = 0.1  # a sheet that a program made often has cells of whole pixels


@dataclass(frozen=True, slots=True)
class CardSheet:
    """Equal cells that fill the upright picture. `dataclasses.replace` gives another grid."""

    path: str
    rows: int  # in `ROWS`; those past the fourth hold backs and jokers
    columns: int  # in `COLUMNS`
    is_guessed: bool = True  # by its proportions; false once gutters or the player have told

    def cell_of(self, card: Card, order: CardOrder = USUAL) -> tuple[int, int]:
        """Row and column, from 0. A row of twelve or more has pips past the 7, which are spare."""
        length = KING if self.columns < 12 else min(self.columns, 13)
        rank = card.value + (length - KING) * (card.value >= KNAVE)
        return card.suit, order.ranks(length).index(rank)


def is_sheet_shaped(width: float, height: float) -> bool:
    """Whether some usual grid has cells that are shaped like cards."""
    shapes = (width / columns / (height / rows) for rows, columns in _RARITY)
    return height > 0 and any(_NARROWEST <= shape <= _WIDEST for shape in shapes)


def likeliest_grid(
    width: float, height: float, rows: Collection[int] = ROWS, columns: Collection[int] = COLUMNS
) -> tuple[int, int]:
    """Return the grid, among these rows and columns, whose cells are most like cards."""

    def doubt(grid: tuple[int, int]) -> float:
        shape = width / grid[1] / (height / grid[0])
        is_uneven = bool(height % grid[0] or width % grid[1])
        usual = _CARD_SHAPES.get(grid[1], _CARD_SHAPES[12])
        return abs(shape - usual) + _RARITY.get(grid, _RARE) + _UNEVEN * is_uneven

    return min(product(rows, columns), key=doubt)
