"""Redraw the people: `python -m scripts.draw_people [ID…]`, where an ID may be `portraits`."""

import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from game.model.characters import characters
from scripts.art.people.group_picture import write_group_picture

ROOT = Path(__file__).resolve().parents[1]
PORTRAITS = "portraits"


def write(folder: Path, files: Iterable[tuple[str, str]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files:
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def main(wanted: list[str]) -> None:
    known = [*characters(), PORTRAITS]
    if unknown := [name for name in wanted if name not in known]:
        sys.exit(f"Nobody is called {', '.join(unknown)}. Choose from: {', '.join(known)}")
    for name in wanted or known:
        module = import_module(f"scripts.art.people.{name}")
        if name == PORTRAITS:
            write(ROOT / "assets" / PORTRAITS, module.files())
        else:
            write(ROOT / "assets" / "people" / name, module.figure().files())
    if not wanted:
        folders = [ROOT / "assets" / "people" / name for name in characters()]
        write_group_picture(folders, ROOT / "docs" / "images" / "cast.png")


if __name__ == "__main__":
    main(sys.argv[1:])
