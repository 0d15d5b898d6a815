"""Remembers the summary of each archived match. Losing the file costs only time."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from game import __version__
from game.controller.match_summary import MatchSummary
from game.storage.atomic import write_atomically
from game.storage.paths import Home

_DIGEST_SIZE = hashlib.sha256().digest_size

Summaries = dict[str, MatchSummary | None]  # by `file_key`; None for a file that does not count


def cache_path(home: Home) -> Path:
    return home.root / "statistics.cache"


def file_key(path: Path) -> str:
    """Changes whenever the file does. Raises `OSError`."""
    status = path.stat()
    return f"{path.name!a}/{status.st_size}/{status.st_mtime_ns}"


def read_summaries(home: Home) -> Summaries:
    with suppress(OSError, msgspec.DecodeError):
        data = cache_path(home).read_bytes()
        digest, payload = data[:_DIGEST_SIZE], data[_DIGEST_SIZE:]
        if digest == _digest(payload):
            return msgspec.json.decode(payload, type=Summaries)
    return {}


def write_summaries(home: Home, summaries: Summaries) -> None:
    payload = msgspec.json.encode(summaries)
    with suppress(OSError):
        write_atomically(cache_path(home), _digest(payload) + payload)


def _digest(payload: bytes) -> bytes:
    # Another version's coach may judge differently.
    return hashlib.sha256(__version__.encode() + payload).digest()
