"""Synthesise every effect into assets/sounds and report what the written files hold."""

import argparse
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from scripts.sound import cues, levels, paper
from scripts.sound.ogg import write_ogg
from scripts.sound.spectrogram import spectrogram_sheet
from scripts.sound.synthesis import SAMPLE_RATE, Samples, amplified

# Vorbis smears a sound both ways in time; silence keeps that off the first and last samples.
MARGINS = (SAMPLE_RATE // 200, SAMPLE_RATE // 50)
CEILING = 0.48  # of full scale, which leaves room for the music and a second effect


@dataclass(frozen=True)
class Recipe:
    synthesise: Callable[[np.random.Generator, int], Samples]  # given the variant, from 0
    loudness: float  # LUFS over the loudest 400 ms
    variants: int


def by_chance(
    synthesise: Callable[[np.random.Generator], Samples], loudness: float, variants: int
) -> Recipe:
    """Variants that differ only by their seed."""
    return Recipe(lambda rng, _: synthesise(rng), loudness, variants)


RECIPES = {
    "shuffle": by_chance(paper.shuffle, -23, 6),
    "deal": by_chance(paper.deal, -23, 6),
    "place": by_chance(paper.place, -22, 6),
    "slap": by_chance(paper.slap, -19, 4),
    "gather": by_chance(paper.gather, -20, 6),
    "sweep": by_chance(cues.sweep, -18, 6),
    "settebello": by_chance(cues.settebello, -20, 3),
    "cheer": Recipe(cues.cheer, -23, 4),
    "despair": Recipe(cues.despair, -24, 4),
    "refusal": by_chance(cues.refusal, -23, 3),
    "score": by_chance(cues.score, -23, 4),
    "win": by_chance(cues.win, -18, 3),
    "loss": by_chance(cues.loss, -21, 3),
    "note": Recipe(cues.note, -26, len(cues.SCALE)),
}


def at_loudness(samples: Samples, loudness: float) -> Samples:
    """The few samples that would pass the ceiling are rounded off, as a close microphone would."""
    rounded = samples
    for _ in range(8):
        samples = amplified(samples, loudness - levels.loudest(rounded))
        rounded = samples / (1 + (samples / CEILING) ** 4) ** 0.25
    return rounded


def write_variant(name: str, variant: int) -> Samples:
    recipe = RECIPES[name]
    rng = np.random.default_rng([zlib.crc32(name.encode()), variant])
    samples = at_loudness(np.pad(recipe.synthesise(rng, variant - 1), MARGINS), recipe.loudness)
    return write_ogg(f"sounds/{name}-{variant}", samples, quality=0.6)


def summary(name: str, variants: list[Samples]) -> str:
    return (
        f"{name:<11}{max(map(len, variants)) / SAMPLE_RATE:.2f} s"
        f"  {np.mean([levels.loudest(each) for each in variants]):.1f} LUFS"
        f"  peak {max(map(levels.peak_dbfs, variants)):.1f} dBFS"
        f"  small speakers lose {max(map(levels.small_speaker_loss, variants)):.1f} dB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spectrogram", type=Path, metavar="PNG", help="also draw each sound")
    parser.add_argument("names", nargs="*", help="by default, every sound")
    arguments = parser.parse_args()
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
