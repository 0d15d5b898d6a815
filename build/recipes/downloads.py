"""What holds for every finished download: a limit on its size, and a checksum."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from .commands import BuildError

LARGEST = 45_000_000  # bytes


def check_size(download: Path) -> None:
    if (size := download.stat().st_size) >= LARGEST:
        raise BuildError(f"{download.name} is {size / 1e6:.1f} MB; the limit is {LARGEST / 1e6:g}")


def write_checksums(downloads: Iterable[Path], target: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    lines = [
        f"{hashlib.sha256(each.read_bytes()).hexdigest()}  {each.name}\n" for each in downloads
    ]
    target.write_text("".join(lines), encoding="utf-8", newline="\n")
