"""Remembers the summary of each archived match. Losing the file costs only time."""

from pathlib import Path

from game.model.home import Home
from game.model.summary import MatchSummary
from game.storage.files.cache import read_cache, write_cache

Summaries = dict[str, MatchSummary | None]  # by `file_key`; None for a file that does not count


def file_key(path: Path) -> str:
    """Changes whenever the file does. Raises `OSError`."""
    status = path.stat()
    return f"{path.name!a}/{status.st_size}/{status.st_mtime_ns}"


def read_summaries(home: Home) -> Summaries:
    return read_cache(home.summaries, Summaries) or {}


def write_summaries(home: Home, summaries: Summaries) -> None:
    write_cache(home.summaries, summaries)
