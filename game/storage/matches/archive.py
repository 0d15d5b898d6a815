"""The folder of decided matches, and keeping the index in step with it. Nothing else reads it."""

import os
import secrets
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

import msgspec

from game.model.home import Home
from game.model.saved import SavedMatch
from game.model.summary import MatchSummary
from game.problem import N_, Problem
from game.storage.files.atomic import write_atomically
from game.storage.files.problems import Missing, writing_in
from game.storage.files.reading import digest_of, files_in, read_bytes
from game.storage.matches.archive_rows import (
    FIRST_ENDING,
    ArchiveRow,
    Review,
    add_endings,
    add_reviews,
    remove_endings,
    summary_from,
)
from game.storage.matches.index import Index, fact, set_fact
from game.storage.matches.old_summaries import old_summaries
from game.storage.matches.previews import Previews
from game.storage.matches.save_file import LARGEST_SAVE, SUFFIX, decode, encode, read_match
from game.storage.matches.summarise import summarise

T = TypeVar("T")
_MICROSECOND = timedelta(microseconds=1)
_COARSEST_TIME = 2.0
_FOLDER = "archive/"
_REPLAYED_TOGETHER, _TAKEN_OVER_TOGETHER = 25, 500  # in one transaction


class Archive:
    def __init__(self, home: Home, index: Index | None = None) -> None:
        self.index = index or Index(home.index)
        self.previews = Previews(self.index)
        self.uncounted: dict[str, Problem] = {}  # by file name, as of the last scan
        self._home = home
        self._folder = home.archive
        # Each run looks at every file's size and time once, and afterwards only at the names.
        self._scanned: tuple[str | None, int] | None = None  # the index's id, the names' hash
        self._quiet: tuple[str | None, float] | None = None  # its id, and the folder's time then

    def names(self) -> list[str]:
        """Return the archive's file names, oldest first."""
        return files_in(self._folder, SUFFIX)

    def files(self) -> list[Path]:
        return [self._folder / name for name in self.names()]

    def find(self, match_id: str) -> SavedMatch | None:
        """The first ending under this id, whether or not the index knows of it yet."""
        for name in files_in(self._folder, f"-{match_id}{SUFFIX}"):
            with suppress(Problem):
                return read_match(self._folder / name)
        return None

    def endings_of(self, origin: str) -> dict[Path, MatchSummary]:
        """Return the match's finished copies that are in the index."""

        def find(db: sqlite3.Connection) -> dict[str, MatchSummary]:
            rows = db.execute("SELECT file, summary FROM endings WHERE origin = ?", (origin,))
            return {os.fsdecode(file): summary_from(summary) for file, summary in rows}

        found = self.index.read(find).items()
        return {self._home.root / file: each for file, each in found if file.startswith(_FOLDER)}

    def counted_ending(self, origin: str) -> Path | None:
        """The file of the one ending of this match that counts."""
        query = f"SELECT file FROM endings WHERE id = ({FIRST_ENDING})"
        row = self.index.read(lambda db: db.execute(query, (origin,)).fetchone())
        return self._home.root / os.fsdecode(row[0]) if row else None

    def dated_last(self, saved: SavedMatch) -> SavedMatch:
        """Return the match dated after its other finished copies, whatever the clock says."""
        times = [each.finished + _MICROSECOND for each in self.endings_of(saved.origin).values()]
        return replace(saved, updated=max([saved.updated, *times]))

    def add(self, saved: SavedMatch) -> Path:
        """Archive the match, replacing no other ending, and return its file."""
        date = saved.updated.astimezone(UTC)
        for path in self.endings_of(saved.origin):
            if path.name.endswith(f"-{saved.id}{SUFFIX}") and _holds(path, saved):
                return path
        with writing_in(self._folder):
            while (path := self._folder / f"{date:%Y%m%d-%H%M%S-%f}-{saved.id}{SUFFIX}").exists():
                if _holds(path, saved):
                    return path
                date += _MICROSECOND
            write_atomically(path, data := encode(saved))
            stamp = _stamp(path.stat())
        if saved.match.is_over:
            ending = ArchiveRow(_FOLDER + path.name, stamp, digest_of(data), summarise(saved))
            self.index.write(partial(add_endings, endings=[ending]))
            if self._scanned and self._scanned[0]:
                self._scanned = self._scanned[0], self._scanned[1] + hash(path.name)
            self.previews.written(path, data, saved)
        return path

    def files_to_look_at(self) -> int:
        """Return how many files the next scan must look at: 0 if nothing has changed."""
        return len(self._names_if_changed() or ())

    def scan(self) -> Iterator[float]:
        """Bring the index up to date, yielding the share done before each file that is read."""
        if (names := self._names_if_changed()) is None:
            return
        losses = self.index.losses
        if names:
            yield from self._take_over_old_summaries()
        unread, gone = self._changes(names)
        uncounted: dict[str, Problem] = {}
        for number, batch in enumerate(_batches(unread.items(), _REPLAYED_TOGETHER)):
            endings = []
            try:
                for place, (name, stamp) in enumerate(batch, number * _REPLAYED_TOGETHER):
                    yield place / len(unread)
                    try:
                        endings.append(self._ending(name, stamp))
                    except Problem as problem:
                        gone.append(_FOLDER + name)
                        uncounted |= {} if isinstance(problem, Missing) else {name: problem}
            finally:  # an interrupted scan keeps its work
                self.index.write(partial(add_endings, endings=endings))
        self.uncounted = uncounted

        def finish(db: sqlite3.Connection) -> str | None:
            remove_endings(db, gone)
            db.execute("INSERT OR IGNORE INTO facts VALUES ('id', ?)", (secrets.token_hex(8),))
            return fact(db, "id")

        index_id = (
            self.index.write(finish) if names or gone else self.index.read(partial(fact, name="id"))
        )
        if self.index.losses == losses:
            self._scanned = index_id, sum(map(hash, names))
            self._names_if_changed()  # so that the next question need not list them

    def count_too(self, decided: Mapping[str, SavedMatch]) -> None:
        """Index the decided matches, given by file name, that are still in `saves/`."""
        summaries = {f"saves/{name}": summarise(saved) for name, saved in decided.items()}
        endings = [
            ArchiveRow(file, digest_of(msgspec.json.encode(each)), "", each)
            for file, each in summaries.items()
        ]
        query = "SELECT file, stamp FROM endings WHERE file >= CAST('saves/' AS BLOB)"
        rows = self.index.read(lambda db: db.execute(query).fetchall())
        known = {os.fsdecode(file): stamp for file, stamp in rows}

        def renew(db: sqlite3.Connection) -> None:
            remove_endings(db, known)
            add_endings(db, endings)

        if known != {each.file: each.stamp for each in endings}:
            self.index.write(renew)

    def _names_if_changed(self) -> list[str] | None:
        index_id, changed = self.index.read(partial(fact, name="id")), 0.0
        with suppress(OSError):
            changed = self._folder.stat().st_mtime
        if self._quiet == (index_id, changed):
            return None
        # Some disks keep times to two seconds, so only an older one shows every later change.
        is_settled = abs(time.time() - changed) > _COARSEST_TIME
        names = files_in(self._folder, SUFFIX, in_order=False)
        if self._scanned != (index_id, sum(map(hash, names))):
            return names
        self._quiet = (index_id, changed) if is_settled else None
        return None

    def _changes(self, names: list[str]) -> tuple[dict[str, str], list[str]]:
        """The stamp of each file that the index lacks, by name; and the files that have gone."""
        query = "SELECT file, stamp FROM endings WHERE file < CAST('saves/' AS BLOB)"
        known = self.index.read(lambda db: dict(db.execute(query)))
        unread = {}
        with suppress(OSError), os.scandir(self._folder) as files:
            wanted = set(names)
            for file in (each for each in files if each.name in wanted):
                try:
                    stamp = _stamp(file.stat())
                except OSError:
                    stamp = ""
                if known.pop(os.fsencode(_FOLDER + file.name), None) != stamp:
                    unread[file.name] = stamp
        return dict(sorted(unread.items())), list(map(os.fsdecode, known))

    def _ending(self, name: str, stamp: str) -> ArchiveRow:
        data = read_bytes(self._folder / name, LARGEST_SAVE)
        digest = digest_of(data)

        def known(db: sqlite3.Connection) -> MatchSummary | None:
            row = db.execute("SELECT summary FROM endings WHERE digest = ?", (digest,)).fetchone()
            return summary_from(row[0]) if row else None

        if (summary := self.index.read(known)) is None:
            saved = decode(data)
            if not saved.match.is_over:
                raise Problem(N_("The match has not been played to its end."))
            summary = summarise(saved)
            self.previews.written(self._folder / name, data, saved)
        return ArchiveRow(_FOLDER + name, stamp, digest, summary)

    def _take_over_old_summaries(self) -> Iterator[float]:
        """Fill the index from 1.0.0's summaries, to be checked like any other rows."""
        try:
            stamp = _stamp(self._home.old_summaries.stat())
        except OSError:
            return
        if self.index.read(partial(fact, name="taken over")) == stamp:
            return

        def take(batch: list[tuple[ArchiveRow, list[Review]]], db: sqlite3.Connection) -> None:
            add_endings(db, [ending for ending, _ in batch])
            add_reviews(db, [review for _, reviews in batch for review in reviews])

        for batch in _batches(old_summaries(self._home.old_summaries), _TAKEN_OVER_TOGETHER):
            yield 0
            self.index.write(partial(take, batch))
        self.index.write(partial(set_fact, name="taken over", value=stamp))


def _holds(path: Path, saved: SavedMatch) -> bool:
    with suppress(Problem):
        known = read_match(path)
        return known.continues(saved) and saved.continues(known)
    return False


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_size}/{status.st_mtime_ns}"


def _batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    return iter(lambda: list(islice(remaining, size)), [])
