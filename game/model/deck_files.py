"""What the pictures in an imported deck's folder are called. The names tell which suits they show.

A French-suited card is named for what it shows, since each game gives it a different place.
"""

from collections.abc import Mapping
from pathlib import Path

from game.engine.cards import KNAVE, PACK, Card

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp")  # to import
BACK_FILE = "back.png"
_FRENCH_SUITS = ("diamonds", "hearts", "spades", "clubs")
_FRENCH_COURTS = ("jack", "queen", "king")


def _french_file(card: Card) -> str:
    rank = _FRENCH_COURTS[card.value - KNAVE] if card.value >= KNAVE else card.value
    return f"{rank}-{_FRENCH_SUITS[card.suit]}.png"


LATIN_FILES = {card: f"{card}.png" for card in PACK}
FRENCH_FILES = {card: _french_file(card) for card in PACK}


def files_in(folder: Path) -> Mapping[Card, str] | None:
    """Return the file names of whichever suit set is whole in the folder. Raises `OSError`."""
    for files in LATIN_FILES, FRENCH_FILES:
        if all((folder / file).is_file() for file in files.values()):
            return files
    return None
