"""Light from the upper left: turn each solid part into flat colour, shade and hatching."""

from collections.abc import Iterator

from scripts.art.kit.drawing import Drawing
from scripts.art.kit.marks import Fill, Hatch, Part
from scripts.art.kit.palette import INK, mix
from scripts.art.kit.shapes import Shape, merge, moved

SHALLOWEST_HIGHLIGHT = 1.4
SHALLOWEST_HATCHING = 3


def lit(drawing: Drawing, contour: float) -> Iterator[Fill | Hatch]:
    """The drawing as flat layers, over one heavy contour round all of it."""
    if contour:
        yield Fill(drawing.silhouette().buffer(contour, quad_segs=5), INK)
    behind: list[Shape] = []
    for mark in drawing.marks:
        if isinstance(mark, Part):
            if mark.cast:
                yield _cast_shadow(mark, behind)
            yield from _modelled(mark)
            behind.append(mark.shape)
        else:
            yield mark


def _cast_shadow(part: Part, behind: list[Shape]) -> Fill:
    shadow = moved(part.shape, part.cast / 2, part.cast).difference(part.shape.buffer(-0.3))
    return Fill(merge(*(shadow.intersection(shape) for shape in behind)), INK, 0.26)


def _modelled(part: Part) -> Iterator[Fill | Hatch]:
    shape, tone, depth = part.shape, part.tone, part.depth
    if not depth:
        yield Fill(shape, tone.base, edge=part.edge)
        return
    yield Fill(shape, tone.base)
    if depth >= SHALLOWEST_HIGHLIGHT:
        inner = shape.buffer(-depth * 0.3)
        highlight = inner.difference(moved(inner, depth * 0.42, depth * 0.25))
        yield Fill(highlight, mix(tone.base, tone.light, 0.75))
    shade = shape.difference(moved(shape, -depth, -depth * 0.45))
    if part.shadow is not None:
        shade = merge(shade, part.shadow.intersection(shape))
    yield Fill(shade, tone.shade)
    if part.hatch is not None and depth >= SHALLOWEST_HATCHING:
        yield Hatch(shade.buffer(depth * 0.22).intersection(shape), part.hatch)
    if part.edge:
        yield Fill(shape, None, edge=part.edge)
