"""Leave out what later layers paint over, to keep the files small."""

from collections.abc import Iterable
from dataclasses import replace

import shapely

from scripts.art.kit.marks import Fill, Hatch
from scripts.art.kit.shapes import Shape, merge

SMALLEST_COVER = 40
# A cut edge, and the ink on it, stays this far under whatever hides it.
OVERLAP = 1.2


def visible(layers: Iterable[Fill | Hatch]) -> list[Fill | Hatch]:
    """The layers, each cut back where that makes it simpler and nothing shows."""
    kept: list[Fill | Hatch] = []
    cover = merge()
    for layer in reversed(list(layers)):
        shape = layer.shape
        if isinstance(layer, Hatch):
            kept.append(replace(layer, shape=shape.difference(cover)))
            continue
        pieces = [_simpler(piece, cover) for piece in shapely.get_parts(shape) if piece.area]
        kept.append(replace(layer, shape=shapely.GeometryCollection(pieces)))
        if layer.colour and layer.opacity == 1 and shape.area > SMALLEST_COVER:
            cover = merge(cover, shape.buffer(-OVERLAP, quad_segs=2).simplify(0.3))
            shapely.prepare(cover)
    return kept[::-1]


def _simpler(piece: Shape, cover: Shape) -> Shape:
    if not cover.intersects(piece):
        return piece
    return min(piece, piece.difference(cover), key=_corners)


def _corners(shape: Shape) -> int:
    return int(shapely.get_num_coordinates(shape.simplify(0.1)))
