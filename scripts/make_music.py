"""Play every score into assets/music and report what the written files hold."""

import argparse
import zlib
from pathlib import Path

import numpy as np

from scripts.sound import levels
from scripts.sound.ogg import write_ogg
from scripts.sound.performance import perform
from scripts.sound.score import SCORES_FOLDER, read_score
from scripts.sound.spectrogram import tune_spectrogram
from scripts.sound.synthesis import SAMPLE_RATE, Samples, amplified

LOUDNESS = -23  # LUFS


def write_tune(name: str) -> Samples:
    stereo = perform(np.random.default_rng(zlib.crc32(name.encode())), read_score(name))
    stereo = amplified(stereo, LOUDNESS - levels.loudness(stereo))
    return write_ogg(f"music/{name}", stereo, quality=0.1)


def summary(name: str, stereo: Samples) -> str:
    return (
        f"{name:<13}{len(stereo) / SAMPLE_RATE:.0f} s  {levels.loudness(stereo):.1f} LUFS"
        f"  peak {levels.peak_dbfs(stereo):.1f} dBFS"
        f"  above 2.5, 5 and 9 kHz: "
        + ", ".join(f"{levels.share_above(stereo, hertz):.0f}" for hertz in (2500, 5000, 9000))
        + " dB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spectrograms", type=Path, metavar="FOLDER", help="also draw each tune")
    parser.add_argument("names", nargs="*", help="by default, every tune")
    arguments = parser.parse_args()
    for name in arguments.names or sorted(path.stem for path in SCORES_FOLDER.glob("*.toml")):
        stereo = write_tune(name)
        print(summary(name, stereo))
        if arguments.spectrograms:
            tune_spectrogram(stereo.mean(axis=1)).save(arguments.spectrograms / f"{name}.png")


if __name__ == "__main__":
    main()
