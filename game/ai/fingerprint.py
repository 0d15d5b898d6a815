"""A digest of the kernel's source, by which a stale binary is recognised."""

import hashlib
import sys
from pathlib import Path

KERNEL_FOLDER = Path(__file__).with_name("kernel")


def source_fingerprint() -> str | None:
    """None in a frozen program, which carries no source to be out of step with."""
    if getattr(sys, "frozen", False):
        return None
    files = sorted([*KERNEL_FOLDER.glob("*.py"), *KERNEL_FOLDER.glob("*.pxi")], key=str)
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    return hashlib.sha256(source.encode()).hexdigest()
