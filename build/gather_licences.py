"""Copies the licence of everything in a frozen app to where `game.licences` looks for it.

python build/gather_licences.py FOLDER    with the Python that will be frozen
"""

import shutil
import sys
from pathlib import Path

BUILD = Path(__file__).resolve().parent


def main(folder: Path) -> None:
    sys.path.insert(0, str(BUILD.parent))
    from game.licences import licence_of, licences

    folder.mkdir(parents=True, exist_ok=True)
    for file in (BUILD / "licences").glob("*.txt"):
        shutil.copyfile(file, folder / file.name)
    # PyInstaller's start-up code is in every frozen program.
    for name, text in {**licences(), "PyInstaller": licence_of("pyinstaller")}.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
