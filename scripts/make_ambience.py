"""Synthesise each place's ambience into assets/ambience and report what the written files hold."""

import argparse
import zlib

import numpy as np

from scripts.sound import levels
from scripts.sound.ambience import PLACES
from scripts.sound.ogg import write_ogg
from scripts.sound.synthesis import amplified

LOUDNESS = -42  # LUFS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="by default, every place")
    for name in parser.parse_args().names or PLACES:
        stereo = PLACES[name](np.random.default_rng(zlib.crc32(name.encode())))
        stereo = amplified(stereo, LOUDNESS - levels.loudness(stereo))
        stereo = write_ogg(f"ambience/{name}", stereo, quality=0)
        moments = levels.moments(stereo)
        print(
            f"{name:<13}{levels.loudness(stereo):.1f} LUFS,"
            f" from {moments.min():.1f} to {moments.max():.1f}"
            f"  peak {levels.peak_dbfs(stereo):.1f} dBFS"
        )


if __name__ == "__main__":
    main()
