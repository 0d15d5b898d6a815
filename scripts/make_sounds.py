"""Synthesise every sound into assets/sounds and report what the written files hold."""

import argparse
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from scripts.sound import cues, paper
from scripts.sound.spectrogram import spectrogram_sheet
from scripts.sound.synthesis import SAMPLE_RATE, Samples, mix, with_peak

SOUNDS_FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
# Vorbis smears an attack backwards in time; the lead-in keeps that off the first sample.
LEAD_IN = 0.004


@dataclass(frozen=True)
class Recipe:
    synthesise: Callable[[np.random.Generator, int], Samples]  # given the variant, from 0
    peak_dbfs: float
    variants: int


def by_chance(
    synthesise: Callable[[np.random.Generator], Samples], peak_dbfs: float, variants: int
) -> Recipe:
    """Variants that differ only by their seed."""
    return Recipe(lambda rng, _: synthesise(rng), peak_dbfs, variants)


RECIPES = {
    "shuffle": by_chance(paper.shuffle, -13, 6),
    "deal": by_chance(paper.deal, -20, 6),
    "place": by_chance(paper.place, -10, 6),
    "gather": by_chance(paper.gather, -13, 6),
    "sweep": by_chance(cues.sweep, -7, 6),
    "settebello": by_chance(cues.settebello, -11, 3),
    "refusal": by_chance(cues.refusal, -18, 3),
    "score": by_chance(cues.score, -18, 4),
    "win": by_chance(cues.win, -7, 3),
    "loss": by_chance(cues.loss, -13, 3),
    "note": Recipe(cues.note, -19, len(cues.SCALE)),
}


def write_variant(name: str, variant: int) -> Samples:
    """Write one file and return it decoded, as the game will play it."""
    recipe = RECIPES[name]
    rng = np.random.default_rng([zlib.crc32(name.encode()), variant])
    samples = with_peak(mix((LEAD_IN, recipe.synthesise(rng, variant - 1))), recipe.peak_dbfs)
    path = SOUNDS_FOLDER / f"{name}-{variant}.ogg"
    soundfile.write(path, samples, SAMPLE_RATE, subtype="VORBIS", compression_level=0.3)
    return np.asarray(soundfile.read(path)[0], dtype=np.float64)


def dbfs(samples: Samples) -> float:
    return float(20 * np.log10(np.abs(samples).max() + 1e-9))


def summary(name: str, variants: list[Samples]) -> str:
    peaks = [dbfs(samples) for samples in variants]
    ends = max(dbfs(samples[[0, -1]]) for samples in variants)
    seconds = max(len(samples) for samples in variants) / SAMPLE_RATE
    return (
        f"{name:<11}{seconds:.2f} s   peak {min(peaks):.1f} to {max(peaks):.1f} dBFS"
        f"   first and last sample at most {ends:.0f} dBFS"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spectrogram", type=Path, metavar="PNG", help="also draw each sound")
    parser.add_argument("names", nargs="*", help="by default, every sound")
    arguments = parser.parse_args()
    SOUNDS_FOLDER.mkdir(parents=True, exist_ok=True)
    first_variants = {}
    for name in arguments.names or RECIPES:
        recipe = RECIPES[name]
        variants = [write_variant(name, number) for number in range(1, recipe.variants + 1)]
        first_variants[name] = variants[0]
        print(summary(name, variants))
    if arguments.spectrogram:
        spectrogram_sheet(first_variants).save(arguments.spectrogram)


if __name__ == "__main__":
    main()
