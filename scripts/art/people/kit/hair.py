"""Hair, and other things worn on the head."""

import math

import numpy as np
from shapely import get_coordinates

from scripts.art.kit import (
    Drawing,
    Shape,
    Sheet,
    along,
    cord,
    disc,
    merge,
    mirrored,
    moved,
    outline,
    oval,
    polar,
    rim,
    station,
)
from scripts.art.kit.palette import GOLD, INK, Tone, mix
from scripts.art.people.kit.head import Head


def combed(
    art: Drawing, shape: Shape | str, tone: Tone, *flows: tuple[str, str], strands: int = 6
) -> Shape:
    """A mass of hair, whose strands run between each pair of curves."""
    mass = outline(shape) if isinstance(shape, str) else shape
    art.part(mass, Tone(tone.base, tone.shade, tone.base), 4, hatch=None, edge=0)
    for flow in flows:
        sheet, shares = Sheet(*flow), list(enumerate((np.arange(strands) + 0.5) / strands))
        shine = (
            sheet.thread(s + 0.45 / strands, 0.16 + n % 3 * 0.06, 0.52 + n % 2 * 0.14)
            for n, s in shares[:-1]
        )
        art.ink(*shine, width=2.4, colour=tone.light, opacity=0.8, inside=mass)
        lines = (sheet.thread(s, n % 2 * 0.16, 1 - n % 3 * 0.1) for n, s in shares)
        art.ink(*lines, width=1.3, colour=mix(tone.shade, INK, 0.25), inside=mass)
    art.edge(mass, 1.4)
    return mass


def curly(art: Drawing, edge: str, tone: Tone, size: float = 9) -> Shape:
    """A cloud of curls, each about `size` in radius."""
    core = outline(edge)
    border = get_coordinates(core)
    spots = along(border, round(core.length / size / 1.45))
    mass = merge(
        core, *(disc(x, y, size * (0.85 + n * 7 % 4 * 0.1)) for n, (x, y) in enumerate(spots))
    )
    art.part(mass, Tone(tone.base, tone.shade, tone.base), size * 0.6, hatch=None, edge=1.4)
    left, top, right, bottom = mass.bounds
    count = round((right - left) * (bottom - top) / size**2 / 2.1)
    hooks = []
    for n in range(count):
        # This sequence scatters evenly without falling into rows.
        x, y = left + n * 0.7549 % 1 * (right - left), top + n * 0.5698 % 1 * (bottom - top)
        if mass.contains(disc(x, y, size * 0.7)):
            start = -130 + 70 * math.sin(n * 2.4)
            hooks.append(
                np.array([polar(size * (0.62 - k * 0.025), start + k * 26) for k in range(10)])
                + np.array([x, y])
            )
    art.ink(*hooks[::2], width=size * 0.2, colour=tone.light, opacity=0.85)
    art.ink(*hooks[1::2], width=size * 0.2, colour=mix(tone.base, tone.light, 0.45))
    return mass


def plait(art: Drawing, path: str, tone: Tone, width: float, links: int) -> None:
    for n in reversed(range(links)):
        x, y, turn = station(path, (n + 0.5) / links)
        side, size, link = (-1) ** n, width * (1 - 0.3 * n / links), Drawing()
        link.part(
            oval(side * size * 0.36, 0, size * 0.58, size * 1.05, -side * 32), tone, 2, hatch=None
        )
        link.ink(
            f"{side * size * 0.7},{size * 0.6} {side * size * 0.5},0 0,{-size * 0.55}",
            width=2,
            colour=tone.light,
        )
        art.place(link, x, y, turn=turn)


def spectacles(head: Head, lens: Shape, colour: str, weight: float = 2.2) -> None:
    """`lens` is the right one."""
    lenses, art = merge(lens, mirrored(lens)), head.glasses
    inner, _, outer, _ = lens.bounds
    reach = head.face.half_width + 1
    arms = (cord(f"{s * outer},-3 {s * reach - head.face.turn},-5", weight) for s in (-1, 1))
    frame = merge(
        rim(lenses.buffer(weight / 2), weight),
        cord(f"{-inner},-1 0,-3.5 {inner},-1", weight),
        *arms,
    )
    art.fill(moved(frame, 0.8, 2), head.face.skin.shade, 0.7)
    art.fill(lenses, "#FFFFFF", 0.06)
    art.fill(frame, colour, edge=0.6)


def earrings(head: Head, radius: float, tone: Tone = GOLD, *, hoops: bool = False) -> None:
    for side in (-1, 1):
        x = side * (head.face.half_width + 3) - head.face.turn * 0.6
        shape = disc(x, 20 + radius, radius)
        head.hair.part(rim(shape, 3) if hoops else shape, tone, 1.4, hatch=None, edge=0.8)


def stubble(head: Head, colour: str, strength: float = 0.2) -> None:
    jaw = outline("-60,4! -44,14 -32,33 -16,30 0,29 16,30 32,33 44,14 60,4! 60,90! -60,90!")
    shadow = moved(jaw, head.face.turn, 0).intersection(head.skull())
    for inset in (0, 3):
        head.beard.fill(shadow.intersection(moved(shadow, 0, inset * 1.6)), colour, strength / 2)
    spots = ((n * 0.7549 % 1 * 100 - 50, 20 + n * n * 0.618 % 1 * 52) for n in range(150))
    bristles = (f"{x},{y} {x},{y + 2}" for x, y in spots)
    head.beard.ink(*bristles, width=0.9, colour=colour, opacity=0.22, inside=shadow)


def sideburns(head: Head, tone: Tone, top: float = -40, bottom: float = 8) -> None:
    """The short hair that shows under a hat, or round a bald crown."""
    w = head.face.half_width
    for s in (-1, 1):
        knots = (
            (w - 12, top),
            (w + 2, top + 3),
            (w + 6, -18),
            (w + 2, -4),
            (w - 1.5, bottom),
            (w - 4.5, -6),
            (w - 6, -22),
        )
        edge = " ".join(f"{s * x},{y}" for x, y in knots)
        combed(
            head.hair,
            edge,
            tone,
            (
                f"{s * (w - 9)},{top} {s * (w - 4)},{bottom}",
                f"{s * (w + 4)},{top} {s * (w + 4)},-2",
            ),
            strands=3,
        )
