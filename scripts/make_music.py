"""Play every score into assets/music and report what the written files hold."""

import argparse
import zlib
from pathlib import Path

import numpy as np
import soundfile

from scripts.sound import measures
from scripts.sound.performance import perform
from scripts.sound.score import SCORES_FOLDER, read_score
from scripts.sound.spectrogram import tune_spectrogram
from scripts.sound.synthesis import SAMPLE_RATE, Samples

MUSIC_FOLDER = Path(__file__).resolve().parent.parent / "assets" / "music"
LOUDNESS = -23  # LUFS


def write_tune(name: str) -> Samples:
    """Write one file and return it decoded."""
    stereo = perform(np.random.default_rng(zlib.crc32(name.encode())), read_score(name))
    stereo *= 10 ** ((LOUDNESS - measures.loudness(stereo)) / 20)
    path = MUSIC_FOLDER / f"{name}.ogg"
    with soundfile.SoundFile(path, "w", SAMPLE_RATE, 2, "VORBIS", compression_level=0.4) as file:
        # A second at a time: libsndfile overflows its stack on one long write.
        for start in range(0, len(stereo), SAMPLE_RATE):
            file.write(stereo[start : start + SAMPLE_RATE])
    return np.asarray(soundfile.read(path)[0], dtype=np.float64)


def summary(name: str, stereo: Samples) -> str:
    errors = np.abs(measures.melody_errors(stereo, read_score(name)))
    return (
        f"{name:<13}{len(stereo) / SAMPLE_RATE:.1f} s  {measures.loudness(stereo):.1f} LUFS"
        f"  peak {measures.peak_dbfs(stereo):.1f} dBFS"
        f"  {len(errors)} notes: median {np.median(errors):.1f}, worst {errors.max():.1f} cents"
        f"  seam: kink {measures.seam_click_dbfs(stereo):.0f} dBFS,"
        f" step {measures.seam_step_db(stereo):+.1f} dB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spectrograms", type=Path, metavar="FOLDER", help="also draw each tune")
    parser.add_argument("names", nargs="*", help="by default, every tune")
    arguments = parser.parse_args()
    MUSIC_FOLDER.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or sorted(path.stem for path in SCORES_FOLDER.glob("*.toml")):
        stereo = write_tune(name)
        print(summary(name, stereo))
        if arguments.spectrograms:
            tune_spectrogram(stereo.mean(axis=1)).save(arguments.spectrograms / f"{name}.png")


if __name__ == "__main__":
    main()
