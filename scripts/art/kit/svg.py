"""Write drawings as SVG made of plain paths, the only kind pygame draws faithfully."""

import math
from collections.abc import Iterator

import numpy as np
from shapely import LineString, MultiLineString, Polygon, get_parts

from scripts.art.kit.drawing import Drawing
from scripts.art.kit.hidden import visible
from scripts.art.kit.lighting import lit
from scripts.art.kit.marks import Fill, Hatch
from scripts.art.kit.palette import INK, PAPER, PAPER_EDGE
from scripts.art.kit.shapes import Shape, turned

CARD_WIDTH = 300
CARD_HEIGHT = 500
CONTOUR = 1.25
# Whole-number steps on a fine grid make a file a third the size that decimals do.
GRID = 20
TOLERANCE = 0.08
SMALLEST_AREA = 0.1


def card_svg(drawing: Drawing, contour: float = CONTOUR) -> str:
    """A whole card: the drawing on paper with rounded corners."""
    paper = (
        f'<rect x=".5" y=".5" width="{CARD_WIDTH - 1}" height="{CARD_HEIGHT - 1}" rx="16" '
        f'fill="{PAPER}" stroke="{PAPER_EDGE}"/>\n'
    )
    return _document(CARD_WIDTH, CARD_HEIGHT, paper + _paths(drawing, contour))


def sign_svg(drawing: Drawing, contour: float = 3) -> str:
    """A suit sign on a transparent square, 100 units a side."""
    return _document(100, 100, _paths(drawing, contour))


def picture_svg(width: int, height: int, *layers: Drawing, contour: float = CONTOUR) -> str:
    """Drawings on a clear ground, back to front, each lit and outlined by itself."""
    return _document(width, height, "".join(_paths(layer, contour) for layer in layers))


def _document(width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n{body}</svg>\n'
    )


def _paths(drawing: Drawing, contour: float, tolerance: float = TOLERANCE) -> str:
    paths = "".join(
        _fill_path(layer, tolerance) if isinstance(layer, Fill) else _hatch_path(layer)
        for layer in visible(lit(drawing, contour))
    )
    return (
        f'<g transform="scale({1 / GRID})" fill-rule="evenodd" stroke-linejoin="round">\n'
        f"{paths}</g>\n"
    )


def _fill_path(fill: Fill, tolerance: float) -> str:
    data = "".join(
        _steps(ring, tolerance, closed=True)
        for piece in _pieces(fill.shape)
        if isinstance(piece, Polygon) and piece.area >= SMALLEST_AREA
        for ring in (piece.exterior, *piece.interiors)
    )
    if not data:
        return ""
    style = f'fill="{fill.colour or "none"}"'
    if fill.opacity < 1:
        style += f' fill-opacity="{fill.opacity:g}"'
    if fill.edge:
        style += f' stroke="{INK}" stroke-width="{round(fill.edge * GRID)}"'
    return f'<path d="{data}" {style}/>\n'


def _hatch_path(hatch: Hatch) -> str:
    if hatch.shape.is_empty:
        return ""
    left, top, right, bottom = hatch.shape.bounds
    x, y = (left + right) / 2, (top + bottom) / 2
    reach = math.hypot(right - left, bottom - top) / 2 + hatch.gap
    rows = np.arange(y - reach, y + reach, hatch.gap)
    ruled = MultiLineString([[(x - reach, row), (x + reach, row)] for row in rows])
    data = "".join(
        _steps(line, TOLERANCE, closed=False)
        for line in _pieces(turned(ruled, hatch.angle, (x, y)).intersection(hatch.shape))
        if isinstance(line, LineString) and line.length > 0.8
    )
    if not data:
        return ""
    return (
        f'<path d="{data}" fill="none" stroke="{INK}" stroke-width="{round(hatch.width * GRID)}" '
        f'stroke-opacity="{hatch.opacity:g}"/>\n'
    )


def _pieces(shape: Shape) -> Iterator[Shape]:
    for group in get_parts(shape):
        yield from get_parts(group)


def _steps(line: LineString, tolerance: float, *, closed: bool) -> str:
    points = np.rint(np.array(line.simplify(tolerance).coords) * GRID).astype(int)
    steps = np.diff(points[:-1] if closed else points, axis=0)
    numbers = " ".join(f"{right} {down}" for right, down in steps if right or down)
    if not numbers:
        return ""
    return f"M{points[0][0]} {points[0][1]}l{numbers}{'z' if closed else ''}".replace(" -", "-")
