"""Writes down an unexpected error for a bug report."""

import os
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from game import __version__
from game.model.home import Home
from game.storage.files.atomic import free_path, write_atomically


def write_crash_log(home: Home, error: BaseException) -> Path | None:
    """The log's path, in the temporary folder if need be; None if nothing can be written."""
    # This runs while the program is already failing, so nothing may escape.
    with suppress(Exception):
        return _write_in(home.logs, error)
    with suppress(Exception):
        return _write_in(Path(tempfile.gettempdir()), error)
    return None


def _write_in(folder: Path, error: BaseException) -> Path:
    now = datetime.now(UTC)
    report = (
        f"Scopa {__version__} at {now:%Y-%m-%d %H:%M:%S} UTC\n"
        f"Python {sys.version} on {sys.platform}\n\n"
        f"{''.join(traceback.format_exception(error))}"
    )
    path = free_path(folder, f"scopa-crash-{now:%Y%m%d-%H%M%S}-{os.getpid()}", ".log")
    write_atomically(path, report.encode(errors="backslashreplace"))
    return path
