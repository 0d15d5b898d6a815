"""Reads `summaries-v1.txt`, whose summaries and reviews 1.0.0 has already worked out."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from zlib import crc32

import msgspec

from game.engine.seating import Seat
from game.model.summary import MatchSummary
from game.storage.files.reading import KILOBYTE
from game.storage.matches.archive_rows import ArchiveRow, Review, microseconds

_LONGEST_LINE = 16 * KILOBYTE
_LARGEST = 256 * 1024 * KILOBYTE
_CHECK_SIZE = 9  # eight hex digits and a space


class _Review(msgspec.Struct):
    coach: int
    points_lost: dict[Seat, tuple[float, ...]]


class _Summary(MatchSummary, frozen=True):
    review: _Review | None = None


class _Line(msgspec.Struct):
    stamp: str  # the file's name, size and time, between slashes
    digest: str
    summary: _Summary


def old_summaries(path: Path) -> Iterator[tuple[ArchiveRow, list[Review]]]:
    """Read the file's summaries. A later line wins, and a damaged one is skipped."""
    with suppress(OSError), path.open("rb") as stream:
        for line in iter(partial(stream.readline, _LONGEST_LINE), b""):
            text = line[_CHECK_SIZE:].rstrip(b"\r\n")
            if stream.tell() > _LARGEST:
                return
            if line[:_CHECK_SIZE] == b"%08x " % crc32(text):
                with suppress(msgspec.DecodeError, TypeError):
                    yield _taken_over(msgspec.json.decode(text, type=_Line))


def _taken_over(line: _Line) -> tuple[ArchiveRow, list[Review]]:
    name, _, stamp = line.stamp.partition("/")
    fields = msgspec.structs.asdict(line.summary)
    review, summary = fields.pop("review"), MatchSummary(**fields)
    reviews = [
        Review(summary.origin, microseconds(summary.finished), seat, review.coach, lost)
        for seat, lost in (review.points_lost.items() if review else ())
    ]
    return ArchiveRow(f"archive/{name}", stamp, line.digest, summary), reviews
