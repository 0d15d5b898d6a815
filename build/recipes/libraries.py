"""The shared libraries in a frozen app: whether each has a licence, and what system they need."""

import re
from pathlib import Path

from .commands import BuildError, run

# How the libraries begin whose texts are in `build/licences/`, or in Pillow's licence,
# and Python's and Microsoft's own.
_KNOWN = re.compile(
    r"(lib)?(brotli|bz2|expat|ffi|flac|fluidsynth|freetype|harfbuzz|jpeg|lzma|mpdec|mpg123"
    r"|ogg|opus|png|portmidi|prism|python|sdl2|sharpyuv|sndfile|sqlite3|tiff|vcruntime|vorbis|wavpack"
    r"|webp|xmp|zlib|z\.|openjp2|xau|xcb|zstd)",
    re.IGNORECASE,
)
_LIBRARY = re.compile(r".*\.(dll|dylib)|lib.*\.so[.\d]*", re.IGNORECASE)
_MACH_O_MAGICS = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # for one processor, for several
_OLDEST_MACOS = re.compile(r"(?:minos|LC_VERSION_MIN_MACOSX\s+cmdsize \d+\s+version) (\d+)\.(\d+)")


def without_licence(app: Path) -> list[str]:
    names = {file.name for file in app.rglob("*") if _LIBRARY.fullmatch(file.name)}
    return sorted(name for name in names if not _KNOWN.match(name))


def refuse_gpl_font(app: Path) -> None:
    """pygame's default font, which the game never uses."""
    for font in app.rglob("freesansbold.ttf"):
        raise BuildError(f"{font} is under the GPL, and must be left out in scopa.spec")


def elf_files(app: Path) -> list[Path]:
    return _files_starting_with(app, b"\x7fELF")


def _files_starting_with(app: Path, *magics: bytes) -> list[Path]:
    def matches(file: Path) -> bool:
        with file.open("rb") as opened:
            return opened.read(4) in magics

    files = (each for each in app.rglob("*") if each.is_file() and not each.is_symlink())
    return list(filter(matches, files))


def glibc_needed(app: Path) -> tuple[int, int]:
    symbols = run("objdump", "--dynamic-syms", *elf_files(app))
    return max((int(a), int(b)) for a, b in re.findall(r"\bGLIBC_(\d+)\.(\d+)", symbols))


def macos_needed(app: Path) -> dict[Path, tuple[int, int]]:
    """The oldest macOS that each binary runs on."""
    return {
        file: max((int(a), int(b)) for a, b in _OLDEST_MACOS.findall(run("otool", "-l", file)))
        for file in _files_starting_with(app, *_MACH_O_MAGICS)
    }
