"""The index's row for each decided match, and the reviews of its seats."""

import os
import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Annotated, NamedTuple

import msgspec

from game.engine.seating import Seat
from game.model.faults import Fault, Losses
from game.model.summary import MatchSummary
from game.storage.matches.index import decoded, encoded

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_Stored = Losses | tuple[float, ...]
# Of two files of one ending, the one that admits to aids is believed.
FIRST_ENDING = "SELECT id FROM endings WHERE origin = ? ORDER BY finished, aided DESC, file LIMIT 1"


class ArchiveRow(NamedTuple):
    file: str  # from the data folder, with a forward slash
    stamp: str  # changes whenever the file does
    digest: str  # of its bytes, so that a file that was only copied or touched is not replayed
    summary: MatchSummary


class Review(msgspec.Struct, frozen=True, array_like=True):
    origin: str
    finished: Annotated[int, msgspec.Meta(ge=0, lt=2**62)]  # by `microseconds`
    seat: Annotated[Seat, msgspec.Meta(ge=0, lt=10)]
    coach: Annotated[int, msgspec.Meta(ge=0, lt=2**31)]  # the version that judged
    points_lost: tuple[float, ...]  # in each of the match's last rounds
    faults: tuple[Fault, ...] = ()
    at_stake: tuple[float, ...] = ()


def microseconds(time: datetime) -> int:
    return (time - _EPOCH) // timedelta(microseconds=1)


def summary_from(blob: bytes) -> MatchSummary:
    return decoded(blob, MatchSummary)


def losses_from(blob: bytes) -> Losses:
    """Decode a stored review. An older one is a bare list of points."""
    found: Losses | tuple[float, ...] = decoded(blob, _Stored)  # type: ignore[arg-type]
    return found if isinstance(found, Losses) else Losses(found)


def add_endings(db: sqlite3.Connection, endings: Iterable[ArchiveRow]) -> None:
    for file, stamp, digest, summary in endings:
        remove_endings(db, [file])
        _reopen(db, summary.origin)
        facts = summary.origin, microseconds(summary.finished), summary.aided
        db.execute(
            "INSERT INTO endings VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL, ?)",
            (os.fsencode(file), stamp, digest, *facts, encoded(summary)),
        )


def remove_endings(db: sqlite3.Connection, files: Iterable[str]) -> None:
    for file in map(os.fsencode, files):
        found = db.execute("SELECT id, origin FROM endings WHERE file = ?", (file,)).fetchall()
        for ending, origin in found:
            db.execute("DELETE FROM endings WHERE id = ?", (ending,))
            db.execute("DELETE FROM parts WHERE ending = ?", (ending,))
            _reopen(db, origin)


def _reopen(db: sqlite3.Connection, origin: str) -> None:
    """Mark the match's other endings to be assigned again, as one may now count."""
    db.execute("UPDATE endings SET owners = NULL WHERE origin = ?", (origin,))


def add_reviews(db: sqlite3.Connection, reviews: Iterable[Review]) -> None:
    """Store the reviews, replacing any by an earlier version of the coach."""
    db.executemany(
        "INSERT INTO reviews VALUES (?, ?, ?, ?, ?) ON CONFLICT (origin, finished, seat) DO UPDATE"
        " SET coach = excluded.coach, points_lost = excluded.points_lost"
        " WHERE excluded.coach > coach",
        [
            (*msgspec.structs.astuple(e)[:4], encoded(Losses(e.points_lost, e.faults, e.at_stake)))
            for e in reviews
        ],
    )


def all_reviews(db: sqlite3.Connection) -> list[Review]:
    rows = db.execute("SELECT * FROM reviews")
    return [Review(*row, *msgspec.structs.astuple(losses_from(lost))) for *row, lost in rows]
