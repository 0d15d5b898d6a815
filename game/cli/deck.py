"""`scopa-cli deck`: how a folder or zip of pictures would be imported."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.cli.console import complain, print_json
from game.storage.decks.naming import MissingCards
from game.storage.decks.reading import read_deck

_STANDARD_ERROR = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a folder or a zip file")


def run(args: argparse.Namespace) -> int:
    try:
        reading = read_deck(args.folder)
    except MissingCards as missing:
        complain(f"The deck has no picture for {', '.join(map(str, missing.cards))}.")
        return 1
    with _decoders_silenced():
        from game.ui.cards.own_pictures import load_pictures

        load_pictures(reading)
    cards = {str(card): path for card, path in reading.cards.items()}
    print_json({"cards": cards, "back": reading.back})
    if reading.suits_guessed:
        complain("The names do not give every suit, so their order is a guess.")
    return 0


@contextmanager
def _decoders_silenced() -> Iterator[None]:
    """libpng writes its own complaints straight to standard error."""
    kept = os.dup(_STANDARD_ERROR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(kept, _STANDARD_ERROR)
        os.close(kept)
