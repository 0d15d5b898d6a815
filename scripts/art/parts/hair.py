"""Two ways to draw hair, manes and beards: combed in strands, or in tight curls."""

from scripts.art.kit import Drawing, Shape, Sheet, Spot, disc, merge, spiral
from scripts.art.kit.palette import Tone


def combed(art: Drawing, shape: Shape, flow: Sheet, tone: Tone, strands: int = 5) -> None:
    """One mass of hair, with dark and bright strands that follow `flow`."""
    art.part(shape, tone, 2.4, edge=1.05, hatch=None)
    gaps = strands + 1
    bright = [flow.thread((i + 0.5) / gaps, 0.12 + 0.1 * (i % 2), 0.72) for i in range(gaps)]
    dark = [flow.thread(i / gaps, 0.2 * (i % 2), 1 - 0.08 * (i % 3)) for i in range(1, gaps)]
    art.ink(*bright, width=1, colour=tone.light, inside=shape.buffer(-0.8))
    art.ink(*dark, width=0.75, inside=shape)


def curls(art: Drawing, spots: list[Spot], radius: float, tone: Tone) -> None:
    """A cluster of ringlets."""
    art.part(merge(*(disc(x, y, radius) for x, y in spots)), tone, 1.3, edge=1)
    turns = [(x, y, index * 70) for index, (x, y) in enumerate(spots)]
    shine = (spiral(x, y, radius * 0.62, 250, 130)[::5] for x, y in spots)
    art.ink(*shine, width=radius * 0.3, colour=tone.light)
    art.ink(*(spiral(x, y, radius * 0.95, start, 400)[::2] for x, y, start in turns), width=0.75)
