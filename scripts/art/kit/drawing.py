"""The sheet that figures are drawn on, back to front."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import shapely

from scripts.art.kit.curves import Curve, Points, Spot, trace
from scripts.art.kit.marks import Fill, Hatch, Mark, Part
from scripts.art.kit.palette import INK, Tone
from scripts.art.kit.shapes import Shape, disc, merge, mirrored, moved, pen, scaled, turned

# Lines shrink more slowly than the thing they draw, so small pips keep their ink.
LINE_SCALING = 0.6


class Drawing:
    """A list of marks. Light is added last, so a drawing may be flipped and turned freely."""

    def __init__(self) -> None:
        self.marks: list[Mark] = []

    def part(
        self,
        shape: Shape,
        tone: Tone,
        depth: float = 4,
        *,
        edge: float = 1.2,
        hatch: float | None = -55,
        shadow: Shape | None = None,
        cast: float = 0,
    ) -> Shape:
        """Add a solid thing and return its shape.

        `depth` is the width of its shaded side, `hatch` the angle of the lines there, `shadow`
        a further area to shade, and `cast` the length of its shadow on what lies behind.
        """
        self.marks.append(Part(shape, tone, depth, edge, hatch, shadow, cast))
        return shape

    def fill(self, shape: Shape, colour: str = INK, opacity: float = 1, *, edge: float = 0) -> None:
        """Add flat colour, with an ink edge of this width."""
        self.marks.append(Fill(shape, colour, opacity, edge))

    def edge(self, shape: Shape, width: float = 1.2) -> None:
        """Ink round a shape without filling it."""
        self.marks.append(Fill(shape, None, 1, width))

    def hatch(
        self,
        shape: Shape,
        angle: float = -55,
        gap: float = 2.6,
        width: float = 0.5,
        opacity: float = 0.5,
    ) -> None:
        self.marks.append(Hatch(shape, angle, gap, width, opacity))

    def ink(
        self,
        *curves: Curve,
        width: float = 1.1,
        colour: str = INK,
        opacity: float = 1,
        inside: Shape | None = None,
    ) -> None:
        """Add tapered pen strokes, cut off at the edge of `inside`."""
        strokes = merge(*(pen(curve, width) for curve in curves))
        self.fill(strokes if inside is None else strokes.intersection(inside), colour, opacity)

    def dots(self, spots: list[Spot], radius: float, colour: str = INK, *, edge: float = 0) -> None:
        self.fill(merge(*(disc(x, y, radius) for x, y in spots)), colour, edge=edge)

    def place(
        self,
        other: "Drawing",
        x: float = 0,
        y: float = 0,
        scale: float = 1,
        turn: float = 0,
        *,
        flip: bool = False,
        contour: float = 0,
    ) -> None:
        """Add another drawing: flipped, scaled, turned clockwise, its origin moved to (x, y).

        A `contour` of extra ink lifts it off what lies behind.
        """

        def carry(shape: Shape) -> Shape:
            return moved(turned(scaled(mirrored(shape) if flip else shape, scale), turn), x, y)

        if contour:
            self.fill(carry(other.silhouette()).buffer(contour + 0.6))
        weight = scale**LINE_SCALING
        for mark in other.marks:
            shape = carry(mark.shape)
            if isinstance(mark, Fill):
                self.marks.append(replace(mark, shape=shape, edge=mark.edge * weight))
            elif isinstance(mark, Hatch):
                angle = (-mark.angle if flip else mark.angle) + turn
                self.marks.append(replace(mark, shape=shape, angle=angle, gap=mark.gap * weight))
            else:
                shadow = None if mark.shadow is None else carry(mark.shadow)
                depth, edge, cast = mark.depth * scale, mark.edge * weight, mark.cast * scale
                self.marks.append(Part(shape, mark.tone, depth, edge, mark.hatch, shadow, cast))

    def place_pair(self, half: "Drawing", axis: float = 0, y: float = 0) -> None:
        """Add a drawing and its mirror image, their origins at (axis, y)."""
        self.place(half, axis, y, flip=True)
        self.place(half, axis, y)

    def cropped(self, window: Shape) -> "Drawing":
        """A copy with everything outside the window cut away."""
        copy = Drawing()
        pieces = (replace(mark, shape=mark.shape.intersection(window)) for mark in self.marks)
        copy.marks = [mark for mark in pieces if not mark.shape.is_empty]
        return copy

    def pivoted(self, degrees: float, pivot: Spot) -> "Drawing":
        """A copy turned clockwise about a point."""
        centred, copy = Drawing(), Drawing()
        centred.place(self, -pivot[0], -pivot[1])
        copy.place(centred, *pivot, turn=degrees)
        return copy

    def warped(self, move: Callable[[Points], Points]) -> "Drawing":
        """A copy with every point moved. Keep the bend gentle: ink is stretched with the rest."""

        def bend(shape: Shape) -> Shape:
            return shapely.transform(shape.segmentize(5), move).buffer(0)

        copy = Drawing()
        for mark in self.marks:
            if isinstance(mark, Part) and mark.shadow is not None:
                copy.marks.append(replace(mark, shape=bend(mark.shape), shadow=bend(mark.shadow)))
            else:
                copy.marks.append(replace(mark, shape=bend(mark.shape)))
        return copy

    def swayed(self, spine: str) -> "Drawing":
        """A copy bent sideways. Each "shift,y" of the spine slides the row at that height."""
        shifts, heights = trace(spine).T
        return self.warped(
            lambda spots: spots + np.outer(np.interp(spots[:, 1], heights, shifts), (1, 0))
        )

    def silhouette(self) -> Shape:
        """The area that the solid parts cover."""
        return merge(*(mark.shape for mark in self.marks if isinstance(mark, Part)))
