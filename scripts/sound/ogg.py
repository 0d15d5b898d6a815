"""Writes the files that ship."""

from pathlib import Path

import numpy as np
import soundfile

from scripts.sound.synthesis import SAMPLE_RATE, Samples

_ASSETS = Path(__file__).resolve().parents[2] / "assets"


def write_ogg(name: str, samples: Samples, quality: float) -> Samples:
    """Write `assets/NAME.ogg` at a quality from 0 to 1, and return it decoded."""
    path = _ASSETS / f"{name}.ogg"
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(
        path, "w", SAMPLE_RATE, samples.ndim, "VORBIS", compression_level=1 - quality
    ) as file:
        # A second at a time: libsndfile overflows its stack on one long write.
        for start in range(0, len(samples), SAMPLE_RATE):
            file.write(samples[start : start + SAMPLE_RATE])
    return np.asarray(soundfile.read(path)[0], dtype=np.float64)
