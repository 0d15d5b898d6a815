"""The mantle that makes a king's outline a triangle."""

from scripts.art.kit import Drawing, Shape, Sheet
from scripts.art.kit.palette import GOLD, RED, Tone
from scripts.art.parts.cloth import brocade, drape, fur_band, trim


def lining(art: Drawing, tone: Tone, left: Sheet, right: Sheet) -> None:
    """The inside of the mantle, seen between its two sides and behind the legs."""
    back = Sheet(left.thread(0.8, 0, 0.99), right.thread(0.8, 0, 0.99))
    (left_x, left_y), (right_x, right_y) = back.hem()
    hem = f"{left_x},{left_y} {left_x + 18},437 150,439 {right_x - 18},437 {right_x},{right_y}"
    drape(art, back, tone.darker(), 7, 0, hem=hem)


def mantle_side(
    art: Drawing, side: Sheet, tone: Tone, motif: Shape | None = None, thread: Tone = GOLD
) -> None:
    """One side, from its outer edge to the fur on its opening.

    The outer corner swings clear of the floor, and so of the lower index.
    """
    (outer_x, outer_y), (inner_x, inner_y) = side.hem()
    sag = f"{outer_x * 0.6 + inner_x * 0.4},{outer_y * 0.45 + inner_y * 0.55 + 2}"
    hem = f"{outer_x},{outer_y} {sag} {inner_x},{inner_y}"
    cloth = drape(art, side, tone, 3, 6, hem=hem)
    if motif:
        brocade(art, cloth, motif, thread.base, 16)
    trim(art, hem, 7, thread, RED.shade if thread is GOLD else GOLD.base)
    fur_band(art, side.thread(1), 11, 10)
