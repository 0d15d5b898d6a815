"""The `scopa` command: reads its flags and opens the window."""

import argparse
import gc
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.i18n.language import LANGUAGES, known_language
from game.rulesets.catalogue import catalogue

_LONGEST_SIDE = 8192


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip())
    if match is None or not all(0 < int(side) <= _LONGEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(f"give a size such as 1280x720, at most {_LONGEST_SIDE}")
    return int(match[1]), int(match[2])


def _language(text: str) -> str:
    if code := known_language(text):
        return code
    raise argparse.ArgumentTypeError(f"choose from {', '.join(LANGUAGES)}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("scopa", description="Scopa and Escoba, offline.")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved match to open")
    parser.add_argument("--lang", type=_language, metavar="CODE", help=", ".join(LANGUAGES))
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size")
    parser.add_argument("--seed", type=int, metavar="N", help="make the deals repeatable")
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=list(catalogue()),
        metavar="ID",
        help="start a match of this game at once: %(choices)s",
    )
    parser.add_argument(
        "--self-test", action="store_true", help="check the installation without a screen"
    )
    parser.add_argument("--version", action="version", version=f"scopa {__version__}")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # A program without a console has no standard streams.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    flags = _parser().parse_args(argv)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if flags.self_test:
        from game.ui.harness.self_test import run_self_test

        return run_self_test()
    gc.disable()  # until the first frame: loading makes many objects and no garbage
    try:
        from game.ui.app import Options
        from game.ui.run import run

        return run(Options(flags.file, flags.lang, flags.size, flags.seed, flags.rules))
    finally:
        gc.enable()
