"""Make the cloths' weave and the felt's nap in assets/table."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

TABLE_FOLDER = Path(__file__).resolve().parent.parent / "assets" / "table"

WEAVE_SHAPE = (256, 256)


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


def to_image(levels: Field) -> Image.Image:
    return Image.fromarray(levels.round().clip(0, 255).astype(np.uint8))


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
    for name, image in {"weave": weave(), "nap": nap()}.items():
        image.save(TABLE_FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
