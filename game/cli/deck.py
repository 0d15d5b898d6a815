"""`scopa-cli deck`: how a folder or zip of pictures would be imported."""

import argparse
from pathlib import Path

from game.cli.console import complain, print_json
from game.storage.decks.orders import ORDERS
from game.storage.decks.reading import Guess, read_deck
from game.storage.decks.refusals import MissingCards
from game.storage.decks.vocabulary import Suits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="a folder, a zip file or one sheet"
    )
    parser.add_argument("--choose", metavar="NAME", help="which deck, where there are several")
    parser.add_argument(
        "--order",
        choices=ORDERS,
        help="how numbered pictures run; by default, suits with Ace first",
    )


def run(args: argparse.Namespace) -> int:
    try:
        reading = read_deck(args.folder, args.choose, ORDERS.get(args.order))
    except MissingCards as missing:
        complain(f"The deck has no picture for {', '.join(map(str, missing.cards))}.")
        return 1
    from game.ui.cards.own_draft import DeckDraft

    reading = DeckDraft(reading).reading  # as the preview has it
    cards = {str(card): path for card, path in reading.cards.items()}
    answer: dict[str, object] = {"cards": cards, "back": reading.back}
    if reading.by_order:
        answer["order"] = reading.order.name
    if reading.suits is not Suits.LATIN:
        answer["suits"] = reading.suits.value
    if reading.sheet:
        answer["sheet"] = {"rows": reading.sheet.rows, "columns": reading.sheet.columns}
    if reading.choices:
        answer["choices"] = reading.choices
    if reading.guesses:
        answer["guesses"] = [guess.name.lower() for guess in reading.guesses]
    print_json(answer)
    if reading.choices and args.choose is None:
        complain(f"There are several decks. This is {reading.choice}; --choose takes another.")
    if args.order and not reading.order_chosen:
        complain(f"--order {args.order} does not apply to these pictures, and was ignored.")
    for guess in reading.guesses:
        complain(guess.value + " --order takes another." * (guess is Guess.RANKS))
    return 0
