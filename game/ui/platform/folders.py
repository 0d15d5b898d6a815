"""What the system's folders and drives hold, as a file chooser should show it."""

import ctypes
import os
import re
import stat
import string
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MOST_SHOWN = 5000
VOLUMES = Path("/Volumes")
MOUNT_TABLE = Path("/proc/self/mounts")
_REMOVABLE = re.compile(r"(/mnt|(/run)?/media(/[^/]+)?)/[^/]+")


class Listing(NamedTuple):
    entries: list[tuple[bool, str]]  # is a file, name
    is_cut: bool


def list_folder(folder: Path, suffixes: tuple[str, ...]) -> Listing:
    """Its folders, then its files with these suffixes. Raises `OSError` or `ValueError`."""
    entries = []
    with os.scandir(folder) as listing:
        for entry in listing:
            with suppress(OSError):  # a looping link, or a file that has just gone
                is_file = entry.is_file()
                is_wanted = entry.name.lower().endswith(suffixes) if is_file else entry.is_dir()
                if is_wanted and not _is_hidden(entry):
                    entries.append((is_file, entry.name))
    entries.sort(key=lambda entry: (entry[0], entry[1].casefold()))
    return Listing(entries[:MOST_SHOWN], len(entries) > MOST_SHOWN)


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith("."):
        return True
    # The link's own marks: Windows hides the junction "My Documents", but not its target.
    status = entry.stat(follow_symlinks=False)
    return bool(
        getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        or getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    )


def volumes(platform: str = sys.platform) -> list[tuple[str, Path]]:
    """Drives and sticks by name. None is touched, since one that sleeps would freeze the window."""
    try:
        if platform == "win32":
            present = getattr(ctypes, "windll").kernel32.GetLogicalDrives()  # noqa: B009
            letters = [
                each for bit, each in enumerate(string.ascii_uppercase) if present >> bit & 1
            ]
            return [(f"{letter}:", Path(f"{letter}:/")) for letter in letters]
        paths = _mac_volumes() if platform == "darwin" else _mounted()
    except OSError:
        return []
    return [(path.name, path) for path in sorted(paths) if not path.name.startswith(".")]


def _mac_volumes() -> set[Path]:
    with os.scandir(VOLUMES) as listing:
        # The start-up disk is there as a link.
        return {Path(each) for each in listing if not each.is_symlink()}


def _mounted() -> set[Path]:
    points = [
        os.fsdecode(re.sub(rb"\\([0-3][0-7]{2})", lambda code: bytes([int(code[1], 8)]), point))
        for line in MOUNT_TABLE.read_bytes().splitlines()
        for point in line.split()[1:2]
    ]
    return {Path(point) for point in points if _REMOVABLE.fullmatch(point)}
