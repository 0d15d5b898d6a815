"""The place behind the table, and the table itself."""

from pygame import Surface

from game.model.felts import Felt
from game.model.places import Place
from game.ui.draw.backdrop import draw_felt
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Theme

Scenery = Place | Felt


def draw_scenery(canvas: Canvas, theme: Theme, scenery: Scenery, edge: int) -> None:
    """`edge` is the y of the table's far edge, at the middle of the window."""
    draw_felt(canvas, theme, scenery if isinstance(scenery, Felt) else Felt.GREEN)


def props_of(scenery: Scenery, height: int) -> list[Surface]:
    """What stands on the table there, the most telling first."""
    return []
