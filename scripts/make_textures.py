"""Make the table's felt, walnut rail and lamplight in assets/table."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from game.model.felts import Felt

TABLE_FOLDER = Path(__file__).resolve().parent.parent / "assets" / "table"

WEAVE_SHAPE = (256, 256)
FELT_SHAPE = (512, 512)
# The lamp can only darken, so the felt is stored as bright as it is right under the lamp.
FELT_BRIGHTNESS = 1.12

WALNUT_SHAPE = (128, 1024)
WALNUT_DARK = "#4A2A16"
WALNUT_LIGHT = "#80502A"

LAMP_SIZE = 256
LAMP_HEIGHT = 0.45
LAMP_CORNER_BRIGHTNESS = 0.58

Field = NDArray[np.float64]


def tiling_noise(
    rng: np.random.Generator, shape: tuple[int, int], width: float, height: float
) -> Field:
    """Noise of unit deviation with features about `width` by `height` pixels.

    It is blurred in the frequency domain, which wraps round, so it tiles without a seam.
    """
    down = np.fft.fftfreq(shape[0])[:, None] * height
    across = np.fft.fftfreq(shape[1])[None, :] * width
    spectrum = np.fft.fft2(rng.normal(size=shape)) * np.exp(-2 * (down**2 + across**2))
    noise = np.fft.ifft2(spectrum).real
    return np.asarray((noise - noise.mean()) / noise.std(), dtype=np.float64)


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), dtype=np.float64)


def to_image(levels: Field) -> Image.Image:
    return Image.fromarray(levels.round().clip(0, 255).astype(np.uint8))


def felt(colour: str) -> Image.Image:
    """Fine grain, short fibres lying both ways, and mottling too faint to show the repeat."""
    rng = np.random.default_rng(1)
    nap = (
        0.028 * rng.normal(size=FELT_SHAPE)
        + 0.011 * tiling_noise(rng, FELT_SHAPE, 6, 1.5)
        + 0.011 * tiling_noise(rng, FELT_SHAPE, 1.5, 6)
        + 0.007 * tiling_noise(rng, FELT_SHAPE, 30, 30)
    )
    return to_image(rgb(colour) * FELT_BRIGHTNESS * (1 + nap[..., None]))


def walnut() -> Image.Image:
    """Wandering growth rings, with streaks and open pores along them."""
    rng = np.random.default_rng(4)
    rows = np.arange(WALNUT_SHAPE[0])[:, None]
    wander = 0.55 * tiling_noise(rng, WALNUT_SHAPE, 520, 46)
    rings = 2 * np.pi * (8 * rows / WALNUT_SHAPE[0] + wander)
    # The overtone makes each ring fade in slowly and stop sharply, as late wood does.
    figure = 0.5 + 0.2 * np.sin(rings) + 0.09 * np.sin(2 * rings) + 0.05 * np.sin(3 * rings)
    figure += 0.13 * tiling_noise(rng, WALNUT_SHAPE, 150, 2.5)
    figure += 0.10 * tiling_noise(rng, WALNUT_SHAPE, 600, 30)
    pores = (tiling_noise(rng, WALNUT_SHAPE, 16, 1.2) - 1.2).clip(0)
    wood = rgb(WALNUT_DARK) + (rgb(WALNUT_LIGHT) - rgb(WALNUT_DARK)) * figure[..., None]
    return to_image(wood * (1 - 0.14 * pores[..., None]))


def lamp() -> Image.Image:
    """A multiplier that falls off smoothly from a point a little above the middle."""
    steps = np.linspace(0, 1, LAMP_SIZE)
    distance_squared = (steps[None, :] - 0.5) ** 2 + (steps[:, None] - LAMP_HEIGHT) ** 2
    corner_squared = 0.5
    spread = (1 / LAMP_CORNER_BRIGHTNESS - 1) / corner_squared
    light = 255 / (1 + spread * distance_squared)
    # Dither breaks up the rings that rounding to 8 bits leaves.
    return to_image(light + np.random.default_rng(2).uniform(-0.5, 0.5, light.shape))


def weave() -> Image.Image:
    """A multiplier: linen threads, over and under, some thicker than others."""
    rng = np.random.default_rng(5)
    down, across = np.indices(WEAVE_SHAPE)
    threads = 3.0 * np.cos(np.pi * (across + 0.5) / 2) * np.cos(np.pi * (down + 0.5) / 2)
    threads += 3.0 * tiling_noise(rng, WEAVE_SHAPE, 22, 1) + 2.4 * tiling_noise(
        rng, WEAVE_SHAPE, 1, 16
    )
    return to_image(241 + threads + 2 * rng.normal(size=WEAVE_SHAPE))


def nap() -> Image.Image:
    """A multiplier: felt's grain."""
    rng = np.random.default_rng(1)
    fibres = tiling_noise(rng, WEAVE_SHAPE, 6, 1.5) + tiling_noise(rng, WEAVE_SHAPE, 1.5, 6)
    return to_image(244 + 2.4 * fibres + 5 * rng.normal(size=WEAVE_SHAPE))


def main() -> None:
    TABLE_FOLDER.mkdir(parents=True, exist_ok=True)
    textures = {f"felt-{each}": felt(f"#{bytes(each.colour).hex()}") for each in Felt}
    for name, image in {
        **textures,
        "walnut": walnut(),
        "lamp": lamp(),
        "weave": weave(),
        "nap": nap(),
    }.items():
        image.save(TABLE_FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
