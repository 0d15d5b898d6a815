"""`scopa-cli deck`: how a folder or zip of pictures would be imported."""

import argparse
from pathlib import Path

from game.cli.console import complain, print_json
from game.storage.decks.reading import read_deck
from game.storage.decks.refusals import MissingCards
from game.storage.decks.vocabulary import Suits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="a folder, a zip file or one sheet"
    )
    parser.add_argument("--choose", metavar="NAME", help="which deck, where there are several")


def run(args: argparse.Namespace) -> int:
    try:
        reading = read_deck(args.folder, args.choose)
    except MissingCards as missing:
        complain(f"The deck has no picture for {', '.join(map(str, missing.cards))}.")
        return 1
    from game.ui.cards.own_pictures import load_pictures

    load_pictures(reading)
    cards = {str(card): path for card, path in reading.cards.items()}
    answer: dict[str, object] = {"cards": cards, "back": reading.back}
    if reading.likely_suits is Suits.FRENCH:
        answer["suits"] = reading.suits.value
    if reading.sheet:
        answer["sheet"] = {"rows": reading.sheet.rows, "columns": reading.sheet.columns}
    if reading.choices:
        answer["choices"] = reading.choices
    print_json(answer)
    if reading.choices and args.choose is None:
        complain(f"There are several decks. This is {reading.choice}; --choose takes another.")
    if reading.suits_guessed:
        complain("The names do not give every suit, so their order is a guess.")
    return 0
