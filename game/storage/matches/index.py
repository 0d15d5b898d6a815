"""The SQLite file of all that is derived from the matches. Losing it costs only time."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec

T = TypeVar("T")
_CHECK_SIZE = 4
_WAIT_SECONDS = 5.0
# A change that would make any stored row untrue needs a new name in `Home.index`. A new field of
# a summary does not, if its default is right for every match that was summarised without it.
_SCHEMA = """
BEGIN;
CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value TEXT);

CREATE TABLE IF NOT EXISTS endings (
    id INTEGER PRIMARY KEY, file BLOB UNIQUE, stamp TEXT, digest TEXT,
    origin TEXT, finished INTEGER, aided INTEGER,
    owners BLOB,  -- NULL until its rows in `parts` are up to date
    summary BLOB
);
CREATE INDEX IF NOT EXISTS endings_by_origin ON endings (origin);
CREATE INDEX IF NOT EXISTS endings_by_digest ON endings (digest);
CREATE INDEX IF NOT EXISTS endings_by_time ON endings (finished);
CREATE INDEX IF NOT EXISTS endings_without_parts ON endings (finished) WHERE owners IS NULL;

CREATE TABLE IF NOT EXISTS parts (
    person TEXT, role INTEGER, finished INTEGER, ending INTEGER, seat INTEGER,
    origin TEXT, occasion TEXT, aided INTEGER, is_alone INTEGER, kind INTEGER,
    rounds INTEGER, sweeps_for INTEGER, sweeps_against INTEGER, deal_code INTEGER,
    sevens INTEGER, sevens_dealt INTEGER, sevens_expected REAL, sevens_variance REAL,
    coins INTEGER, coins_dealt INTEGER, coins_expected REAL, coins_variance REAL,
    PRIMARY KEY (person, role, finished, ending, seat)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS parts_by_ending ON parts (ending);
CREATE INDEX IF NOT EXISTS parts_by_kind ON parts (person, role, kind);
CREATE INDEX IF NOT EXISTS parts_by_occasion ON parts (person, role, occasion);
CREATE INDEX IF NOT EXISTS parts_by_deal ON parts (person, role, deal_code);

CREATE TABLE IF NOT EXISTS reviews (
    origin TEXT, finished INTEGER, seat INTEGER, coach INTEGER, points_lost BLOB,
    PRIMARY KEY (origin, finished, seat)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS previews (
    file BLOB PRIMARY KEY, digest TEXT, rounds INTEGER, preview BLOB
);
CREATE INDEX IF NOT EXISTS previews_by_digest ON previews (digest);

CREATE TABLE IF NOT EXISTS pars (origin TEXT PRIMARY KEY, version TEXT, par REAL);
CREATE TABLE IF NOT EXISTS play_order (id TEXT PRIMARY KEY, place INTEGER);
PRAGMA user_version = 1;
COMMIT;
"""
_FAULTS = (OSError, sqlite3.DatabaseError, UnicodeDecodeError)
# These are the disk's or another window's doing, and say nothing against the file.
_REFUSALS = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_FULL),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR),
)


class Index:
    """The SQLite index, for any thread. The file is open only during a call, and may vanish."""

    def __init__(self, path: Path) -> None:
        self.losses = 0  # how often it has had to start again from nothing
        self._path = path
        self._lock = threading.RLock()
        self._memory: sqlite3.Connection | None = None  # once the disk has refused it

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` as `write` does, but without creating the file."""
        with self._lock:
            if self._memory or self._exists():
                return self.write(work)
            with closing(_prepared(sqlite3.connect(":memory:"))) as empty:
                return work(empty)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """One transaction. It may be run again, so `work` must change nothing else."""
        with self._lock:
            for _ in range(2):
                if self._memory is None:
                    try:
                        return self._on_disk(work)
                    except _FAULTS as error:
                        self._recover(error)
            self._memory = self._memory or self._copy_in_memory()
            with suppress(*_FAULTS), self._memory:
                return work(self._memory)
            self.losses += 1  # the copy has the file's damage
            self._memory = _prepared(sqlite3.connect(":memory:", check_same_thread=False))
            with self._memory:
                return work(self._memory)

    def _exists(self) -> bool:
        with suppress(OSError):
            return self._path.exists()
        return False

    def _on_disk(self, work: Callable[[sqlite3.Connection], T]) -> T:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with (
            closing(sqlite3.connect(self._path, _WAIT_SECONDS)) as connection,
            _prepared(connection),
        ):
            return work(connection)

    def _recover(self, error: Exception) -> None:
        if isinstance(error, OSError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _REFUSALS:
            self._memory = self._copy_in_memory()
        else:
            self.losses += 1
            with suppress(OSError):
                self._path.unlink()

    def _copy_in_memory(self) -> sqlite3.Connection:
        memory = sqlite3.connect(":memory:", check_same_thread=False)
        try:
            with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=ro", 0, uri=True)) as file:
                # The copy would wait for ever for a file that is locked.
                file.execute("BEGIN").execute("SELECT count(*) FROM endings").fetchone()
                file.backup(memory)
        except _FAULTS:
            self.losses += 1
        return _prepared(memory)


def _prepared(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.execute("PRAGMA synchronous = NORMAL")
    if connection.execute("PRAGMA user_version").fetchone() == (0,):
        connection.executescript(_SCHEMA)
    return connection


def fact(connection: sqlite3.Connection, name: str) -> str | None:
    row = connection.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def set_fact(connection: sqlite3.Connection, name: str, value: str) -> None:
    connection.execute("REPLACE INTO facts VALUES (?, ?)", (name, value))


def encoded(value: object) -> bytes:
    """Return the value's bytes with a checksum, since SQLite checks only its pages."""
    text = msgspec.json.encode(value)
    return crc32(text).to_bytes(_CHECK_SIZE) + text


def decoded(blob: object, shape: type[T]) -> T:
    """Decode `encoded` bytes. Call it within `read` or `write`, which treat failure as damage."""
    if isinstance(blob, bytes) and crc32(text := blob[_CHECK_SIZE:]) == int.from_bytes(
        blob[:_CHECK_SIZE]
    ):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text, type=shape)
    raise sqlite3.DatabaseError("a value is damaged")
