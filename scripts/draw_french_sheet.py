"""Lay the French-suited cards out, a row to a suit, in docs/images/deck-french.png."""

from pathlib import Path

from scripts.art.contact_sheet import write_contact_sheet
from scripts.art.french.suits import SUITS

ROOT = Path(__file__).resolve().parent.parent
DECK = ROOT / "assets" / "cards" / "french"
RANKS = (*"1234567", "jack", "queen", "king")


def main() -> None:
    rows = [[DECK / f"{rank}-{suit.name}.svg" for rank in RANKS] for suit in SUITS]
    write_contact_sheet(rows, ROOT / "docs" / "images" / "deck-french.png")


if __name__ == "__main__":
    main()
