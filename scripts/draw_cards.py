"""Redraw every card in assets/cards/, and the contact sheet in docs/images/."""

from collections.abc import Callable, Iterable
from pathlib import Path

from scripts.art.backs import deck as backs
from scripts.art.contact_sheet import write_contact_sheet
from scripts.art.french import deck as french
from scripts.art.mediterranean import deck as mediterranean

ROOT = Path(__file__).resolve().parent.parent
CARDS = ROOT / "assets" / "cards"
CONTACT_SHEET = ROOT / "docs" / "images" / "deck.png"

# Each folder under assets/cards/, and what yields the name and SVG of its files.
DECKS: dict[str, Callable[[], Iterable[tuple[str, str]]]] = {
    "mediterranean": mediterranean.files,
    "french": french.files,
    "backs": backs.files,
}


def main() -> None:
    for folder, files in DECKS.items():
        (CARDS / folder).mkdir(parents=True, exist_ok=True)
        for name, svg in files():
            (CARDS / folder / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")
        print(f"Drew {folder}")
    write_contact_sheet(_contact_rows(), CONTACT_SHEET)


def _contact_rows() -> list[list[Path]]:
    """A row for each Mediterranean suit, with a back at the end of the first three."""
    rows = [
        [CARDS / "mediterranean" / f"{rank}{suit}.svg" for rank in range(1, 11)] for suit in "DCSB"
    ]
    for row, back in zip(rows, sorted((CARDS / "backs").glob("*.svg")), strict=False):
        row.append(back)
    return rows


if __name__ == "__main__":
    main()
