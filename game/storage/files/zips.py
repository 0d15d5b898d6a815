"""What decks and backups share when they come as zips, whichever program made them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zipfile import ZipInfo

from game.model.names import one_line
from game.problem import N_, Problem
from game.storage.files.reading import EMPTY, read_bytes

LOCKED = N_("This zip has a password or an unusual compression, so unzip it first.")
_UNPACK = N_("Scopa cannot open {file} as it is. Unpack it first, then open what is inside.")
_OTHER_ARCHIVES = (b"7z\xbc\xaf", b"Rar!", b"\x1f\x8b")
_UTF8_NAME = 0x800


def name_in_zip(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/").removeprefix("./")


def check_kind(path: Path) -> None:
    """Raises `Problem` for a file that cannot be opened, is empty or is another kind of archive."""
    if not (start := read_bytes(path, 8)):
        raise Problem(EMPTY)
    if start.startswith(_OTHER_ARCHIVES):
        raise Problem(_UNPACK, file=one_line(path.name))


def check_not_wrapping(file: str, names: Iterable[str]) -> None:
    """Raises `Problem` for a zip around one of the game's files, as mail and drives make them."""
    if any(name.lower().endswith((".zip", ".scopa", ".toml")) for name in names):
        raise Problem(_UNPACK, file=file)
