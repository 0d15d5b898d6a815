"""The version being packaged, and the folders that a build reads and writes."""

import runpy
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
TOOLS = DIST / "tools"  # kept from one build to the next
WORK = DIST / "work"

VERSION: str = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
