"""Tailoring: trims, fur, folds, slashes and woven patterns, added straight to a drawing."""

import numpy as np

from scripts.art.kit import (
    Curve,
    Drawing,
    Shape,
    Sheet,
    Spot,
    along,
    around,
    band,
    beside,
    disc,
    limb,
    merge,
    moved,
    outline,
    oval,
    section,
    station,
    trace,
    turned,
)
from scripts.art.kit.palette import GOLD, RED, WHITE, Tone

ERMINE_TAIL = outline("0,-3.5! 1.7,2 0,4.5! -1.7,2")
QUATREFOIL = merge(*around(outline("0,-0.4! 1.3,-2.2 0,-4! -1.3,-2.2"), 4))
STAR = merge(*around(outline("0,0! 1.1,-1.1! 0,-3.8! -1.1,-1.1!"), 4))
SPOT = disc(0, 0, 1.1)


def trim(
    art: Drawing, curve: Curve, width: float = 7, tone: Tone = GOLD, studs: str = RED.shade
) -> None:
    """A studded band for a hem, cuff or strap. It also hides the join beneath."""
    strap = art.part(band(curve, width), tone, 1.3, edge=0.95)
    count = max(2, round(strap.area / width / (width * 0.5 + 3)))
    art.dots(along(curve, count), width * 0.18, studs)


def ermine(art: Drawing, spots: list[Spot]) -> None:
    """The black tails on white fur."""
    art.fill(merge(*(moved(ERMINE_TAIL, x, y) for x, y in spots)))


def fur_band(art: Drawing, curve: Curve, width: float, tails: int) -> None:
    """A soft-edged strip of ermine."""
    tufts = (disc(x, y, width * 0.56) for x, y in along(curve, tails * 3))
    art.part(merge(band(curve, width * 0.85), *tufts), WHITE, 2.2, edge=1)
    ermine(art, along(curve, tails))


def ruff(art: Drawing, curve: Curve, count: int = 8, size: float = 5.4) -> None:
    """A starched collar, its middle pleats in front."""
    for index in sorted(range(count), key=lambda i: -abs(i - (count - 1) / 2)):
        x, y, turn = station(curve, (index + 0.5) / count)
        art.part(oval(x, y, size * 0.66, size, turn - 90), WHITE, 1.3, edge=0.85)


def pleats(art: Drawing, shape: Shape, hang: Sheet, tone: Tone, count: int) -> None:
    """Folds down a garment: each a shaded trough, an ink line and a bright ridge."""
    inside = shape.buffer(-0.5)
    step = 1 / (count + 1)
    for index in range(1, count + 1):
        across, start = index * step, 0.04 + 0.16 * (index % 2)
        crease = hang.thread(across, start)
        trough = outline(np.vstack([crease, hang.thread(across + step * 0.36, 0.55)[::-1]]))
        art.fill(trough.intersection(inside), tone.shade)
        ridge = hang.thread(across - step * 0.25, start + 0.15, 0.96)
        art.ink(ridge, width=1.8, colour=tone.light, opacity=0.7, inside=inside)
        art.ink(crease, width=1.15, inside=inside)


def drape(
    art: Drawing,
    hang: Sheet,
    tone: Tone,
    folds: int,
    depth: float = 5,
    *,
    hem: Curve | None = None,
    cast: float = 0,
) -> Shape:
    """Loose cloth with its folds. A `hem` from the first edge to the second shapes its end."""
    shape = hang.stripe()
    if hem is not None:
        shape = outline(np.vstack([hang.thread(0), trace(hem), hang.thread(1)[::-1]]))
    art.part(shape, tone, depth, hatch=85, cast=cast)
    pleats(art, shape, hang, tone, folds)
    return shape


def puff(art: Drawing, skeleton: str, tone: Tone, lining: Tone, slashes: int = 3) -> Shape:
    """A puffed sleeve or breeches leg, slashed to show its lining."""
    shape = art.part(limb(skeleton), tone, 4, cast=3)
    joints = section(skeleton)
    for index in range(slashes):
        share = (index - (slashes - 1) / 2) * 1.75 / slashes
        spine = joints[:, :2] + (beside(joints, 1) - joints[:, :2]) * joints[:, 2:] * share
        reach = (spine[-1] - spine[0]) * 0.2
        points = (spine[0] - reach, spine[len(spine) // 2], spine[-1] + reach)
        sizes = (0.2, joints[:, 2].max() * 0.46 / slashes, 0.2)
        slash = limb(" ".join(f"{x},{y},{r}" for (x, y), r in zip(points, sizes, strict=True)))
        art.fill(slash.intersection(shape.buffer(-1)), lining.base, edge=0.6)
    return shape


def brocade(art: Drawing, shape: Shape, motif: Shape, colour: str, gap: float = 12) -> None:
    """Weave a small motif over a garment, in staggered rows."""
    left, top, right, bottom = shape.bounds
    motifs = [
        moved(motif, left + (column + row % 2 / 2) * gap, top + row * gap * 0.7)
        for row in range(int((bottom - top) / gap / 0.7) + 1)
        for column in range(int((right - left) / gap) + 1)
    ]
    art.fill(merge(*motifs).intersection(shape.buffer(-1)), colour)


def quilting(art: Drawing, shape: Shape, gap: float = 7) -> None:
    """Diamond stitching."""
    art.hatch(shape, 55, gap, 0.6)
    art.hatch(shape, -55, gap, 0.6)


def fringe(art: Drawing, curve: Curve, count: int, tone: Tone = GOLD, length: float = 11) -> None:
    """A row of tassels hanging from a curve."""
    tassel = outline(f"0,0! 2.8,{length * 0.7} 0,{length} -2.8,{length * 0.7}")
    art.part(merge(*(moved(tassel, x, y) for x, y in along(curve, count))), tone, 1, edge=0.75)


def jewel(art: Drawing, x: float, y: float, radius: float, stone: Tone = RED) -> None:
    """A round stone in a scalloped gold setting."""
    claws = around(disc(0, -radius * 0.78, radius * 0.33), 8)
    art.part(moved(turned(merge(disc(0, 0, radius * 0.8), *claws), 22), x, y), GOLD, 1.2, edge=0.9)
    art.part(disc(x, y, radius * 0.52), stone, radius * 0.16, edge=0.7)
    art.fill(disc(x - radius * 0.17, y - radius * 0.18, radius * 0.13), WHITE.light)
