"""Smooth curves through points that lie on them.

A curve is written as text: "10,20 30,5 50,20!". A "!" makes that point a corner, and a third
number is the radius there, for limbs.
"""

import math

import numpy as np
from numpy.typing import NDArray

Spot = tuple[float, float]
Points = NDArray[np.float64]
Curve = str | Points


def trace(curve: Curve, *, closed: bool = False, steps: int = 10) -> Points:
    """Many points along the curve. Points already traced pass through unchanged."""
    if not isinstance(curve, str):
        return curve
    words = curve.split()
    knots = np.array([[float(number) for number in word.strip("!").split(",")] for word in words])
    count = len(knots)

    def tangent(index: int, chord: Points) -> Points:
        if "!" in words[index] or (not closed and index in (0, count - 1)):
            return chord
        heading = knots[(index + 1) % count] - knots[index - 1]
        # Scaled to the chord, so that unevenly spaced points do not overshoot.
        return np.asarray(heading * math.hypot(*chord[:2]) / math.hypot(*heading[:2]))

    t = (np.arange(steps) / steps)[:, None]
    spans = []
    for start in range(count if closed else count - 1):
        end = (start + 1) % count
        chord = knots[end] - knots[start]
        spans.append(
            knots[start]
            + (3 * t**2 - 2 * t**3) * chord
            + (t**3 - 2 * t**2 + t) * tangent(start, chord)
            + (t**3 - t**2) * tangent(end, chord)
        )
    return np.vstack(spans if closed else [*spans, knots[-1:]])


def sample(curve: Curve, shares: Points) -> Points:
    """The points at these shares (0 to 1) of the curve's length."""
    points = trace(curve)
    distance = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points[:, :2], axis=0).T))])
    return np.column_stack([np.interp(shares * distance[-1], distance, axis) for axis in points.T])


def section(curve: Curve, start: float = 0, end: float = 1, count: int = 28) -> Points:
    """Evenly spaced points between two shares of the curve's length."""
    return sample(curve, np.linspace(start, end, count))


def along(curve: Curve, count: int) -> list[Spot]:
    """The middles of `count` equal stretches of the curve."""
    return [(float(p[0]), float(p[1])) for p in sample(curve, (np.arange(count) + 0.5) / count)]


def station(curve: Curve, share: float) -> tuple[float, float, float]:
    """A point on the curve, and the clockwise turn that aims an upright thing along it."""
    before, here, after = sample(curve, np.array([share - 0.01, share, share + 0.01]))
    turn = math.degrees(math.atan2(after[0] - before[0], before[1] - after[1]))
    return float(here[0]), float(here[1]), turn


def normals(points: Points) -> Points:
    """A unit vector at right angles to the curve at each of its points."""
    heading = np.gradient(points[:, :2], axis=0)
    heading /= np.hypot(*heading.T)[:, None] + 1e-9
    return np.asarray(heading[:, ::-1] * [1, -1])


def beside(curve: Curve, distance: float) -> Points:
    """The parallel curve; a positive distance is to the left of travel."""
    points = trace(curve)[:, :2]
    return points + normals(points) * distance


def polar(radius: float, degrees: float) -> Spot:
    """The point at this distance from the origin, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def spiral(x: float, y: float, radius: float, start: float = 0, sweep: float = 500) -> Points:
    """A curl that winds inward; a negative sweep winds anticlockwise."""
    offsets = (polar(radius * (1 - 0.85 * t), start + sweep * t) for t in np.linspace(0, 1, 28))
    return np.array([(x + right, y + down) for right, down in offsets])
