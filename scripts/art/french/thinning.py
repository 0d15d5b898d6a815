"""Make a lit drawing smaller on disk: a court is stored twice, and much of it lies hidden."""

from collections.abc import Iterable
from dataclasses import replace

import shapely

from scripts.art.kit import Drawing, Shape, merge
from scripts.art.kit.marks import Fill, Hatch

# A quarter of a pixel on a card 440 pixels wide.
TOLERANCE = 0.17
SMALLEST_COVER = 60
SMALLEST_PIECE = 0.5


def thinned(layers: Iterable[Fill | Hatch], window: Shape) -> Drawing:
    """The layers inside the window, less what later layers cover, drawn with fewer points."""
    kept: list[Fill | Hatch] = []
    cover = merge()
    for layer in reversed(list(layers)):
        shape = layer.shape.intersection(window)
        kept.append(replace(layer, shape=_uncovered(layer, shape, cover).simplify(TOLERANCE)))
        opaque = isinstance(layer, Fill) and layer.colour and layer.opacity == 1
        if opaque and shape.area > SMALLEST_COVER:
            # Shrunk, so that cut edges and the ink on them stay out of sight.
            cover = merge(cover, shape.buffer(-1.2).simplify(0.3))
    art = Drawing()
    art.marks = [layer for layer in reversed(kept) if not layer.shape.is_empty]
    return art


def _uncovered(layer: Fill | Hatch, shape: Shape, cover: Shape) -> Shape:
    if isinstance(layer, Hatch):
        return shape.difference(cover)
    pieces = []
    for piece in shapely.get_parts(shape):
        showing = piece.difference(cover)
        if showing.area >= SMALLEST_PIECE:
            pieces.append(min(piece, showing, key=_point_count))
    return merge(*pieces)


def _point_count(shape: Shape) -> int:
    return int(shapely.get_num_coordinates(shape.simplify(TOLERANCE)))
