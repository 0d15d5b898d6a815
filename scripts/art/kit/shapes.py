"""Filled shapes made from curves, and ways to move and join them."""

import math
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Point, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from scripts.art.kit.curves import Curve, Points, Spot, normals, section, trace

Shape = BaseGeometry


def outline(curve: Curve) -> Shape:
    """The shape inside a closed curve."""
    return shapely.make_valid(Polygon(trace(curve, closed=True))).buffer(0)


def symmetric(half: str, axis: float = 0) -> Shape:
    """A shape from the outline of its right half."""
    shape = outline(half)
    return blend(shape, mirrored(shape, axis), radius=0.05)


def disc(x: float, y: float, radius: float) -> Shape:
    return Point(x, y).buffer(radius, quad_segs=8 if radius < 8 else 24)


def oval(x: float, y: float, half_width: float, half_height: float, turn: float = 0) -> Shape:
    shape = affinity.scale(disc(x, y, half_width), 1, half_height / half_width)
    return turned(shape, turn, (x, y))


def rectangle(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    box = shapely.box(left + radius, top + radius, right - radius, bottom - radius)
    return box.buffer(radius) if radius else box


def limb(skeleton: Curve) -> Shape:
    """Flesh on a skeleton of "x,y,radius" joints: arms, legs, cudgels, handles."""
    joints = [
        Point(x, y).buffer(max(radius, 0.03), quad_segs=12)
        for x, y, radius in trace(skeleton, steps=8)
    ]
    return merge(*(shapely.GeometryCollection(pair).convex_hull for pair in pairwise(joints)))


def pen(curve: Curve, width: float = 1.1) -> Shape:
    """A stroke that swells in the middle, like an engraver's."""
    points = trace(curve)[:, :2]
    swell = 0.15 + 0.85 * np.sin(np.linspace(0, math.pi, len(points))).clip(0) ** 0.6
    reach = normals(points) * (width / 2 * swell)[:, None]
    return outline(np.vstack([points + reach, (points - reach)[::-1]]))


def band(curve: Curve, width: float) -> Shape:
    """A strap of even width with square ends."""
    return LineString(trace(curve)[:, :2]).buffer(width / 2, cap_style="flat")


def cord(curve: Curve, width: float) -> Shape:
    """A strap of even width with round ends."""
    return LineString(trace(curve)[:, :2]).buffer(width / 2)


def rim(shape: Shape, width: float) -> Shape:
    """The strip just inside a shape's edge."""
    return shape.difference(shape.buffer(-width))


def merge(*shapes: Shape) -> Shape:
    return shapely.union_all(shapes)


def blend(*shapes: Shape, radius: float = 3) -> Shape:
    """Merge shapes and round the creases, so that they flow together."""
    return merge(*shapes).buffer(radius).buffer(-radius)


def moved(shape: Shape, right: float, down: float) -> Shape:
    return affinity.translate(shape, right, down)


def turned(shape: Shape, degrees: float, pivot: Spot = (0, 0)) -> Shape:
    """The shape turned clockwise."""
    return affinity.rotate(shape, degrees, origin=pivot)


def scaled(shape: Shape, factor: float, pivot: Spot = (0, 0)) -> Shape:
    return affinity.scale(shape, factor, factor, origin=pivot)


def mirrored(shape: Shape, axis: float = 0) -> Shape:
    """The shape reflected in the upright line at x = `axis`."""
    return affinity.scale(shape, -1, 1, origin=(axis, 0))


def around(shape: Shape, count: int, start: float = 0) -> list[Shape]:
    """Copies of a shape spaced evenly round the origin."""
    return [turned(shape, start + index * 360 / count) for index in range(count)]


class Sheet:
    """What hangs between two edges that run the same way: a skirt, a mane, a wing."""

    def __init__(self, first: Curve, second: Curve) -> None:
        self._first = section(first)[:, :2]
        self._second = section(second)[:, :2]

    def thread(self, across: float, start: float = 0, end: float = 1) -> Points:
        """The curve that runs down the sheet, `across` of the way to the second edge."""
        return section(self._first + (self._second - self._first) * across, start, end)

    def hem(self) -> Points:
        """The straight line across the sheet's far end."""
        return np.array([self._first[-1], self._second[-1]])

    def stripe(self, left: float = 0, right: float = 1) -> Shape:
        """The part between two threads; by default, the whole sheet."""
        return outline(np.vstack([self.thread(left), self.thread(right)[::-1]]))
