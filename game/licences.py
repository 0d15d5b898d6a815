"""Finds the licences of the libraries and fonts that the game is made with."""

import re
import sys
import sysconfig
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from game.resources import asset
from game.storage.files.reading import decoded

FOR_SPEECH = ("prismatoid", "cffi")  # on Windows and macOS only
DISTRIBUTIONS = (
    *("cachetools", "filelock", "msgspec", "platformdirs", "polib", "pygame-ce"),
    *("pillow", "beautifulsoup4", "soupsieve", "typing-extensions"),
    *("font-source-serif-pro", "fontpkg-fira-sans", "fontpkg-noto-sans-arabic"),
    *(FOR_SPEECH if sys.platform in ("win32", "darwin") else ()),
)
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL)(\.txt|\.md|\.rst)?")


@cache
def licences() -> dict[str, str]:
    """Each text by its library's name. A frozen app has no package records, so it has copies."""
    copies = asset("licences").glob("*.txt")
    found = {file.stem: file.read_text(encoding="utf-8") for file in copies} or _installed()
    return dict(sorted(found.items(), key=lambda item: item[0].lower()))


def licence_of(name: str) -> str:
    """The text that came with an installed distribution, then those of its parts; or nothing."""
    with suppress(PackageNotFoundError, OSError):
        files = distribution(name).files or []
        own = [file for file in files if _LICENCE_FILE.fullmatch(file.name)][:1]
        parts = [file for file in files if file.name == "NOTICE" or "LICENSES" in file.parts]
        texts = (decoded(file.read_binary()) for file in dict.fromkeys(own + parts))
        return "\n\n".join(texts).replace("\r\n", "\n")
    return ""


def _installed() -> dict[str, str]:
    found = {name: licence_of(name) for name in DISTRIBUTIONS}
    found["MuseScore General"] = asset("music", "SoundFont.txt").read_text(encoding="utf-8")
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        for file in Path(folder).glob("LICENSE*.txt"):
            found["Python"] = file.read_text(encoding="utf-8", errors="replace")
    return {name: text for name, text in found.items() if text}
