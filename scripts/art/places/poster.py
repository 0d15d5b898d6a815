"""A sheet for flat colour, gradients and glows, which SVG as pygame reads it cannot hold.

The view runs from x = 0 to 1920 and from y = -140 to 500. A 16:9 window usually shows y = 0 to
356, and down to 430 at its sides.
"""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter
from shapely import Polygon, get_parts

from game.ui.draw.scenery import HEADROOM, VIEW_HEIGHT, VIEW_WIDTH
from scripts.art.kit import Shape, rectangle

TOP, BOTTOM, WIDTH = -HEADROOM, VIEW_HEIGHT - HEADROOM, VIEW_WIDTH
DENSITY = 2
_SUPERSAMPLE = 3

Field = NDArray[np.float32]


class Fade(NamedTuple):
    """Colours spread evenly between two heights."""

    top: float
    bottom: float
    colours: str


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> Shape:
    return rectangle(x, y, x + width, y + height, radius)


def below(y: float) -> Shape:
    return rectangle(0, y, WIDTH, BOTTOM)


def polygon(*numbers: float) -> Shape:
    return Polygon(zip(numbers[::2], numbers[1::2], strict=True)).buffer(0)


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), dtype=np.float32)


def coverage(shape: Shape, left: float, top: float, size: tuple[int, int]) -> Image.Image:
    """How much of each pixel the shape covers, in a patch whose corner is at (left, top)."""
    mask = Image.new("L", (size[0] * _SUPERSAMPLE, size[1] * _SUPERSAMPLE))
    pen = ImageDraw.Draw(mask)
    pieces = [piece for piece in get_parts(get_parts(shape)) if isinstance(piece, Polygon)]
    # An island in a hole must come after the shape that has the hole.
    for piece in sorted(pieces, key=lambda each: -each.envelope.area):
        for ring, level in ((piece.exterior, 255), *((hole, 0) for hole in piece.interiors)):
            points = (np.array(ring.coords) - (left, top)) * DENSITY * _SUPERSAMPLE
            if len(points):
                pen.polygon(points.ravel().tolist(), fill=level)
    return mask.reduce(_SUPERSAMPLE)


class Poster:
    def __init__(self, seed: int = 1) -> None:
        self.rng = random.Random(seed)
        self._pixels = np.zeros((VIEW_HEIGHT * DENSITY, WIDTH * DENSITY, 3), dtype=np.float32)
        self._window: Shape | None = None

    def between(self, low: float, high: float) -> float:
        return self.rng.uniform(low, high)

    def one_of(self, colours: str) -> str:
        return self.rng.choice(colours.split())

    @contextmanager
    def inside(self, window: Shape) -> Iterator[None]:
        outer = self._window
        self._window = window if outer is None else outer.intersection(window)
        yield
        self._window = outer

    def fill(self, shape: Shape, paint: str | Fade, opacity: float = 1, blur: float = 0) -> None:
        if self._window is not None:
            shape = shape.intersection(self._window)
        if shape.is_empty or not (patch := self._patch(shape.bounds, 1 + 3 * blur)):
            return
        xs, ys, pixels = patch
        mask = coverage(shape, float(xs[0]), float(ys[0]), (len(xs), len(ys)))
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * DENSITY))
        share = np.asarray(mask, dtype=np.float32)[..., None] * (opacity / 255)
        pixels += (_colours(paint, ys) - pixels) * share

    def wash(self, paint: str | Fade) -> None:
        self.fill(below(TOP), paint)

    def glow(
        self, x: float, y: float, radius: float, colour: str, strength: float, flat: float = 1
    ) -> None:
        """Add light, which fades to nothing at `radius`, or sooner upward if it is `flat`."""
        if patch := self._patch((x, y, x, y), radius):
            xs, ys, pixels = patch
            far = np.hypot(xs[None, :] - x, (ys[:, None] - y) * flat) / radius
            share = ((1 - far.clip(0, 1)) ** 2.2 * strength)[..., None]
            pixels += (255 - pixels) * rgb(colour) / 255 * share

    def image(self) -> Image.Image:
        return Image.fromarray(self._pixels.round().clip(0, 255).astype(np.uint8))

    def _patch(self, bounds: tuple[float, ...], margin: float) -> tuple[Field, Field, Field] | None:
        left = max(0, math.floor(bounds[0] - margin)) * DENSITY
        top = max(0, math.floor(bounds[1] - margin - TOP)) * DENSITY
        right = min(WIDTH, math.ceil(bounds[2] + margin)) * DENSITY
        bottom = min(VIEW_HEIGHT, math.ceil(bounds[3] + margin - TOP)) * DENSITY
        if right <= left or bottom <= top:
            return None
        xs = (np.arange(left, right) / DENSITY).astype(np.float32)
        ys = (np.arange(top, bottom) / DENSITY + TOP).astype(np.float32)
        return xs, ys, self._pixels[top:bottom, left:right]


def _colours(paint: str | Fade, ys: Field) -> Field:
    if isinstance(paint, str):
        return rgb(paint)
    stops = np.array([rgb(colour) for colour in paint.colours.split()])
    heights = np.linspace(paint.top, paint.bottom, len(stops))
    columns = [np.interp(ys, heights, channel) for channel in stops.T]
    return np.column_stack(columns).astype(np.float32)[:, None, :]
