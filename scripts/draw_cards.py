"""Redraw every card in assets/cards/, and the contact sheets in docs/images/."""

from collections.abc import Callable, Iterable
from pathlib import Path

from scripts.art.backs import deck as backs
from scripts.art.castilian import deck as castilian
from scripts.art.contact_sheet import write_contact_sheet
from scripts.art.french import deck as french
from scripts.art.french.suits import SUITS
from scripts.art.large_print import deck as large_print
from scripts.art.mediterranean import deck as mediterranean

ROOT = Path(__file__).resolve().parent.parent
CARDS = ROOT / "assets" / "cards"
IMAGES = ROOT / "docs" / "images"

# Each folder under assets/cards/, and what yields the name and SVG of its files.
DECKS: dict[str, Callable[[], Iterable[tuple[str, str]]]] = {
    "mediterranean": mediterranean.files,
    "castilian": castilian.files,
    "french": french.files,
    "large-print": large_print.files,
    "backs": backs.files,
}


def main() -> None:
    for folder, files in DECKS.items():
        (CARDS / folder).mkdir(parents=True, exist_ok=True)
        for name, svg in files():
            (CARDS / folder / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")
        print(f"Drew {folder}")
    write_contact_sheet(_mediterranean_rows(), IMAGES / "deck.png")
    write_contact_sheet(_latin_rows("castilian"), IMAGES / "deck-castilian.png")
    write_contact_sheet(_french_rows(), IMAGES / "deck-french.png")


def _latin_rows(folder: str) -> list[list[Path]]:
    return [[CARDS / folder / f"{rank}{suit}.svg" for rank in range(1, 11)] for suit in "DCSB"]


def _mediterranean_rows() -> list[list[Path]]:
    """A row for each suit, with a back at the end of the first three."""
    rows = _latin_rows("mediterranean")
    for row, back in zip(rows, ("blue", "green", "red"), strict=False):
        row.append(CARDS / "backs" / f"{back}.svg")
    return rows


def _french_rows() -> list[list[Path]]:
    ranks = (*"1234567", *french.GIRDLES)
    return [[CARDS / "french" / f"{rank}-{suit.name}.svg" for rank in ranks] for suit in SUITS]


if __name__ == "__main__":
    main()
