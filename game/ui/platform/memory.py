"""Gives the memory of large, short-lived pictures and sounds back to the system.

Once glibc has seen a large block freed, it keeps such blocks for reuse: about 80 MB after a deck
of scans. Other systems' allocators are left alone.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_SMALL_BLOCK = 128 << 10
_LARGE_BLOCK = 8 << 20  # a 1080p frame, so that drawing goes on reusing its memory


@contextmanager
def returning_memory() -> Iterator[None]:
    _keep_blocks_up_to(_SMALL_BLOCK)
    try:
        yield
    finally:
        _keep_blocks_up_to(_LARGE_BLOCK)


def _keep_blocks_up_to(size: int) -> None:
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, size)
        mallopt(_M_TRIM_THRESHOLD, 2 * size)
