"""Which font file can draw a letter: a bundled one if possible, else one of the system's."""

import os
import re
import struct
import sys
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from mmap import ACCESS_READ, mmap
from pathlib import Path

import pygame

FONT_FILES = {
    "text": ("fontpkg_fira_sans", "FiraSans-Regular.ttf"),
    "text-bold": ("fontpkg_fira_sans", "FiraSans-SemiBold.ttf"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
    "serif-italic": ("font_source_serif_pro", "SourceSerifPro-BoldIt.ttf"),
    "arabic": ("fontpkg_noto_sans_arabic", "NotoSansArabic[wdth,wght].ttf"),
}
_STAND_INS = {"serif": ("text-bold",), "serif-italic": ("serif", "text-bold")}
_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
# Plain, wide-ranging families are tried first, and slanted, heavy or fixed-width styles last.
_PREFERRED = re.compile("sans|segoe|msyh|malgun|yugoth|nirmala|pingfang|hiragino|arial", re.I)
_STYLED = re.compile("bold|italic|oblique|light|thin|black|condensed|mono", re.I)
# SDL draws colour fonts blank or at one fixed size.
_COLOUR_TABLES = {b"CBDT", b"COLR", b"sbix"}


@cache
@lru_cache
def font_path(face: str) -> Path:
    package, name = FONT_FILES[face]
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(name)
    return Path(spec.origin).parent / "files" / name


@lru_cache(maxsize=8192)
def file_for(face: str, letter: str) -> Path | None:
    """The font that draws `letter` in text set in `face`, if any does."""
    for each in (face, *_STAND_INS.get(face, ()), "arabic"):
        if has_letter(font_path(each), letter):
            return font_path(each)
    if unicodedata.category(letter) in ("Cc", "Cf", "Co", "Cs"):
        return None
    return next(
        (path for path in system_fonts() if has_letter(path, letter) and _opens(path)), None
    )


def can_draw(letter: str) -> bool:
    return file_for("text", letter) is not None


def has_letter(path: Path, letter: str) -> bool:
    """SDL cannot say: it measures and draws a missing letter as a box."""
    return bisect_right(_coverage(path), ord(letter)) % 2 == 1


@cache
def system_fonts() -> tuple[Path, ...]:
    found = [
        Path(parent, name)
        for folder in _font_folders()
        for parent, _, names in os.walk(folder)
        for name in names
        # Apple's LastResort has a box for every letter.
        if name.lower().endswith(_ENDINGS) and not name.startswith("LastResort")
    ]
    return tuple(
        sorted(
            found, key=lambda p: (bool(_STYLED.search(p.name)), not _PREFERRED.search(p.name), p)
        )
    )


def _font_folders() -> list[str]:
    variable, home = os.environ.get, os.path.expanduser("~")  # noqa: PTH111  (never raises)
    if sys.platform == "win32":
        own = variable("LOCALAPPDATA", home)
        return [variable("WINDIR", "C:/Windows") + "/Fonts", f"{own}/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", f"{home}/Library/Fonts"]
    shared = (variable("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = variable("XDG_DATA_HOME") or f"{home}/.local/share"
    return [*(f"{each}/fonts" for each in (*shared, own)), f"{home}/.fonts"]


@cache
def _opens(path: Path) -> bool:
    pygame.font.init()
    try:
        pygame.font.Font(path, 20).size(" ")
    except (pygame.error, OSError, UnicodeError):
        return False
    return True


@cache
def _coverage(path: Path) -> "array[int]":
    """Where each stretch of code points starts and stops, in order. A damaged file has none."""
    edges = array("I")
    try:
        with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
            for first, last in _stretches(data):
                if edges and edges[-1] == first:
                    edges[-1] = last + 1
                else:
                    edges.extend((first, last + 1))
    except (OSError, ValueError, KeyError, OverflowError, struct.error):
        return array("I")
    return edges


def _stretches(data: mmap) -> Iterator[tuple[int, int]]:
    """Reads OpenType's `cmap` table; of a collection, the first font's, which SDL opens."""

    def read(layout: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(f">{layout}", data, at)

    start = read("I", 12)[0] if data[:4] == b"ttcf" else 0
    records = range(start + 12, start + 12 + 16 * read("H", start + 4)[0], 16)
    tables = {data[at : at + 4]: read("I", at + 8)[0] for at in records}
    if _COLOUR_TABLES & set(tables) or not {b"glyf", b"CFF ", b"CFF2"} & set(tables):
        return
    cmap, by_format = tables[b"cmap"], {}
    for number in range(read("H", cmap + 2)[0]):
        platform, encoding, offset = read("HHI", cmap + 4 + 8 * number)
        if platform == 0 or (platform, encoding) in ((3, 1), (3, 10)):  # Unicode
            by_format[read("H", cmap + offset)[0]] = cmap + offset
    if at := by_format.get(12):
        groups = read(f"{3 * read('I', at + 12)[0]}I", at + 16)
        yield from zip(groups[::3], groups[1::3], strict=True)
        return
    at = by_format[4]
    size = read("H", at + 6)[0]
    for place in range(at + 14, at + 14 + size, 2):
        (last,), (first,) = read("H", place), read("H", place + size + 2)
        pointer = place + 3 * size + 2
        if first == 0xFFFF:
            break
        if offset := read("H", pointer)[0]:
            glyphs = read(f"{last - first + 1}H", pointer + offset)
            yield from ((code, code) for code, glyph in enumerate(glyphs, first) if glyph)
        else:
            yield first, last
