"""The table's rim with the cloth's border inside it, and the light that falls on the cloth."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.ui.draw.tabletop import CORNER_WIDTH, RIM_HEIGHT, RIM_REPEAT, STRIPS, drop_at
from game.ui.draw.theme import Colour
from scripts.art.kit import Shape
from scripts.art.kit.palette import INK
from scripts.art.places.poster import DENSITY, coverage, rgb
from scripts.make_textures import tiling_noise

WOOD_WIDTH = 24
MOTIF = (48, 26)  # a border's repeat, drawn about x = 0 from y = 0 down
_BORDER_INSET = WOOD_WIDTH + 7
_THREAD_OPACITY = 0.2  # faint enough for cream text to lie across it
_LIGHT_SIZE = (256, 18 * STRIPS + 1)

Field = NDArray[np.float64]


def rim(wood: Colour, trim: Colour, motif: Shape | None = None) -> Image.Image:
    run, depth = _along_and_inward()
    levels = np.zeros((*depth.shape, 4))

    def lay(colour: object, opacity: Field) -> None:
        share = opacity.clip(0, 1)[..., None]
        levels[..., :3] = levels[..., :3] * (1 - share) + np.asarray(colour) * share
        levels[..., 3:] = levels[..., 3:] * (1 - share) + share

    def between(start: float, end: float) -> Field:
        return np.asarray(np.minimum(depth - start, end - depth) * DENSITY + 0.5).clip(0, 1)

    if motif is not None:
        size = (MOTIF[0] * DENSITY, MOTIF[1] * DENSITY)
        repeat = np.asarray(coverage(motif, -MOTIF[0] / 2, 0, size)) / 255
        inside = between(_BORDER_INSET, _BORDER_INSET + MOTIF[1] - 0.5)
        lay(trim, _sampled(repeat, run, depth - _BORDER_INSET) * inside * _THREAD_OPACITY)
    lay(
        (4, 6, 10),
        between(WOOD_WIDTH - 1, 99) * 0.6 * np.exp((WOOD_WIDTH - depth).clip(-99, 0) / 7),
    )
    rng, shape = np.random.default_rng(4), (64, RIM_REPEAT * DENSITY)
    grain = 0.06 * tiling_noise(rng, shape, 260, 3) + 0.03 * tiling_noise(rng, shape, 24, 1.2)
    moulding = np.interp(depth, (0, 3, 6, 10, 16, 18, 24), (0.9, 1.36, 1.2, 1.02, 0.92, 0.72, 0.56))
    lit = np.array(wood) * (moulding * (1 + _sampled(grain, run, depth)))[..., None]
    lay(lit, between(0.5, WOOD_WIDTH))
    lay(trim, between(16, 17.4) * 0.7)
    lay(rgb(INK), between(0, 2) + between(WOOD_WIDTH - 1.2, WOOD_WIDTH + 0.4))
    levels[..., :3] /= levels[..., 3:].clip(1e-6)
    levels[..., 3] *= 255
    return Image.fromarray(levels.round().clip(0, 255).astype(np.uint8))


def light(x: float = 0.5, corners: Colour = (150, 156, 170), dapple: float = 0) -> Image.Image:
    """A multiplier: white at `x` across the cloth, `corners` far from it, mottled by leaves."""
    across = np.linspace(0, 1, _LIGHT_SIZE[0])[None, :]
    down = np.linspace(0, 1, _LIGHT_SIZE[1])[:, None]
    far = 1 - np.exp(-((((across - x) / 0.52) ** 2 + ((down - 0.27) / 0.5) ** 2) ** 1.25))
    levels = 255 + (np.array(corners) - 255) * far[..., None]
    leaves = tiling_noise(np.random.default_rng(7), _LIGHT_SIZE[::-1], 16, 9)
    shade = 1 / (1 + np.exp(2 * (leaves - 0.5)))
    levels *= 1 - (dapple * shade * (0.15 + far))[..., None] * (1.15, 1, 0.75)
    return Image.fromarray(levels.round().clip(0, 255).astype(np.uint8))


def _along_and_inward() -> tuple[Field, Field]:
    """For each pixel, how far along the table's edge it is, and how far inside it."""
    xs = (np.arange((CORNER_WIDTH + RIM_REPEAT) * DENSITY) + 0.5) / DENSITY
    ys = (np.arange(RIM_HEIGHT * DENSITY) + 0.5) / DENSITY
    run, depth = np.meshgrid(xs - CORNER_WIDTH, ys)
    edge_x = np.arange(CORNER_WIDTH, -70, -0.25)
    edge_y = np.array([drop_at(x) for x in edge_x])
    length = np.concatenate([[0], np.cumsum(np.hypot(np.diff(edge_x), np.diff(edge_y)))])
    for column, x in enumerate(xs[: CORNER_WIDTH * DENSITY]):
        distance = np.hypot(edge_x[None, :] - x, edge_y[None, :] - ys[:, None])
        run[:, column] = -length[distance.argmin(axis=1)]
        depth[:, column] = distance.min(axis=1) * np.sign(ys - drop_at(x))
    return run, depth


def _sampled(tile: Field, across: Field, down: Field) -> Field:
    rows = np.floor(down * DENSITY).astype(int) % tile.shape[0]
    return np.asarray(tile[rows, np.floor(across * DENSITY).astype(int) % tile.shape[1]])
