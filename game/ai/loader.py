"""Picks the compiled kernel if it was built from the present source, and else the plain one."""

import logging
from types import ModuleType
from typing import TYPE_CHECKING

from game.ai.fingerprint import source_fingerprint

__all__ = ["COMPILED", "COMPILE_COMMAND", "kernel"]

# uv does not notice a new compiler, and keeps what it built without one.
COMPILE_COMMAND = "uv sync --reinstall-package scopa"


def _compiled_kernel() -> ModuleType | None:
    try:
        import _scopa_kernel  # type: ignore[import-not-found, unused-ignore]
    except ImportError:
        return None
    if source_fingerprint() not in (None, _scopa_kernel.FINGERPRINT):
        logging.getLogger(__name__).warning(
            "The compiled search is out of date and is not used. Run: python build/kernel.py"
        )
        return None
    module: ModuleType = _scopa_kernel
    return module


_binary = _compiled_kernel()
COMPILED = _binary is not None

if TYPE_CHECKING or not COMPILED:
    from game.ai.kernel import entry as kernel
else:
    kernel = _binary
