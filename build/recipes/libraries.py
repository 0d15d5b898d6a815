"""The shared libraries in a frozen app: whether each has a licence, and what glibc they need."""

import re
from pathlib import Path

from .commands import BuildError, run

# How the libraries begin whose texts are in `build/licences/`, or in Pillow's licence,
# and Python's and Microsoft's own.
_KNOWN = re.compile(
    r"(lib)?(brotli|bz2|expat|ffi|flac|fluidsynth|freetype|harfbuzz|jpeg|lzma|mpdec|mpg123"
    r"|ogg|opus|png|portmidi|python|sdl2|sharpyuv|sndfile|sqlite3|tiff|vcruntime|vorbis|wavpack"
    r"|webp|xmp|zlib|z\.|openjp2|xau|xcb|zstd)",
    re.IGNORECASE,
)
_LIBRARY = re.compile(r".*\.(dll|dylib)|lib.*\.so[.\d]*", re.IGNORECASE)


def without_licence(app: Path) -> list[str]:
    names = {file.name for file in app.rglob("*") if _LIBRARY.fullmatch(file.name)}
    return sorted(name for name in names if not _KNOWN.match(name))


def refuse_gpl_font(app: Path) -> None:
    """pygame's default font, which the game never uses."""
    for font in app.rglob("freesansbold.ttf"):
        raise BuildError(f"{font} is under the GPL, and must be left out in scopa.spec")


def elf_files(app: Path) -> list[Path]:
    def is_elf(file: Path) -> bool:
        with file.open("rb") as opened:
            return opened.read(4) == b"\x7fELF"

    return [
        each for each in app.rglob("*") if each.is_file() and not each.is_symlink() and is_elf(each)
    ]


def glibc_needed(app: Path) -> tuple[int, int]:
    symbols = run("objdump", "--dynamic-syms", *elf_files(app))
    return max((int(a), int(b)) for a, b in re.findall(r"\bGLIBC_(\d+)\.(\d+)", symbols))
