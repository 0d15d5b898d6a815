"""The one store for small versioned JSON files: settings, people, puzzle results and the like.

A document is the merger of all its copies: the file, a sync tool's conflicted copies, and a spare
that is named for its contents, so that no old folder put back can overwrite it. What is readable
of a damaged copy is kept, a newer version's file is never written, and a change that the disk
refuses holds in memory until it is tried again.
"""

import json
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.model.names import one_line
from game.problem import N_, Problem
from game.storage.files import atomic
from game.storage.files.problems import (
    CannotOpen,
    MetOnce,
    Missing,
    NewerVersion,
    Notices,
    writing_in,
)
from game.storage.files.reading import (
    BAD_START,
    Document,
    as_text,
    bad_start_of,
    digest_of,
    files_in,
    parse_object,
    read_bytes,
    readable_start,
    version_of,
)

T = TypeVar("T")
LOCK_WAIT_SECONDS = 2.0
_SPARE = ".bak"

_BUSY = N_("Another window is keeping {file} busy.")
_NEWER = N_("{file} is from a newer version of Scopa, so changes to it are not saved.")
_MENDED = N_("{file} was damaged. {cause} All else is kept, and the file was set aside as {kept}.")
_LOST = N_(
    "{file} was damaged, and had no spare. {cause} "
    "What could not be read is lost, and the file was set aside as {kept}."
)
_STUCK = N_("{file} is damaged. {cause} What could be read of it is in use.")
_BAD_VALUE = N_("“{key}” has an impossible value.")
_OPENING_LINE = re.compile("^{", re.MULTILINE)


@dataclass(frozen=True)
class DocumentFormat(Generic[T]):
    version: int
    largest: int  # bytes
    read: Callable[[Document, list[str]], T]  # adds to the list each key whose value it left out
    write: Callable[[T], Document]
    merge: Callable[[T, T], T]  # the first wins where they cannot add up
    is_told: bool = True  # whether its faults are worth the player's attention

    def encode(self, value: T) -> bytes:
        document = {"version": self.version, **self.write(value)}
        return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode(errors="ignore")


@dataclass(frozen=True)
class DecodedDocument(Generic[T]):
    value: T | None  # None if nothing could be read
    fault: Problem | None = None
    is_partial: bool = False  # its end is missing
    is_newer: bool = False


def decode_document(data: bytes, form: DocumentFormat[T]) -> DecodedDocument[T]:
    """Return as much of the document as can be read, with any fault."""
    bad_start, fault, bad = None, None, list[str]()
    try:
        text = as_text(data, form.largest)
        if not text.lstrip().startswith("{"):
            opening = _OPENING_LINE.search(text)  # as after a comment
            bad_start = bad_start_of(text)
            text = text[opening.start() :] if opening else ""
        try:
            document = parse_object(text)
        except Problem as problem:
            fault, document = problem, readable_start(text)
        if document is None:
            return DecodedDocument(None, bad_start or fault)
    except Problem as problem:
        return DecodedDocument(None, fault or problem)
    version = form.version
    try:
        version = version_of(document, default=form.version)
    except Problem:
        bad.append("version")
    value = form.read(document, bad)
    if version > form.version:
        return DecodedDocument(value, is_newer=True)
    if fault:
        return DecodedDocument(value, fault, is_partial=True)
    return DecodedDocument(value, Problem(_BAD_VALUE, key=one_line(bad[0])) if bad else bad_start)


def is_copy_of(own_name: str, name: str) -> bool:
    """Whether the name is that of a copy made by a sync tool or a file manager."""
    stem, suffix = own_name.split(".")
    is_json = f".{suffix}" in name.lower() or name.endswith(_SPARE)
    return is_json and stem in name.lower() and not name.endswith((".tmp", ".swp", "~"))


_fields_of = cache(msgspec.structs.fields)  # which works out every annotation anew


def valid_fields(document: Document, shape: type[msgspec.Struct], bad: list[str]) -> Document:
    """Return the struct's fields for which the document has a value of the right type."""
    good = {}
    for field in _fields_of(shape):
        if field.name in document:
            try:
                good[field.name] = msgspec.convert(document[field.name], field.type, strict=False)
            except msgspec.ValidationError:
                bad.append(field.name)
    return good


def valid_items(document: Document, key: str, shape: type[T], bad: list[str]) -> list[T]:
    """Return the items of a list, or the pairs of an object, that have this shape."""
    items = document.get(key, [])
    items = list(items.items()) if isinstance(items, dict) else items
    good = []
    for item in items if isinstance(items, list) else [None]:
        try:
            good.append(msgspec.convert(item, shape, strict=False))
        except msgspec.ValidationError:
            bad.append(key)
    return good


class DocumentFile(Generic[T]):
    def __init__(
        self, path: Path, spares: Path, form: DocumentFormat[T], damaged: Path, notices: Notices
    ) -> None:
        self.problem: Problem | None = None  # why the pending changes are not on the disk
        self.form = form
        self._path = path
        self._spares = spares
        self._damaged = damaged
        self._notices = notices if form.is_told else Notices()
        self._lock = threading.RLock()
        self._data: dict[Path, bytes] = {}  # of each copy, as last seen
        self._readings: dict[Path, DecodedDocument[T]] = {}
        self._stored: T | None = None
        self._pending: list[Callable[[T], T]] = []

    def read(self) -> T:
        """Return the document, merged with changes from outside and mended if need be."""
        with self._lock:
            try:
                if self._load() and self._needs_mending():
                    self._write()
            except CannotOpen as problem:
                self._notices.add_once(problem)
            except Problem:
                self._tell_of_damage(Problem, _STUCK, dict.fromkeys(self._faults()))
            return self._value()

    def change(self, change: Callable[[T], T]) -> T:
        """Apply a change to what the disk holds at writing, so that other windows' changes stay."""
        with self._lock:
            self._pending.append(change)
            self.retry()
            return self._value()

    def add(self, value: T) -> bool:
        """Merge in another copy. False, with nothing written, if it has nothing new."""
        if is_new := self.form.merge(present := self.read(), value) != present:
            self.change(lambda latest: self.form.merge(latest, value))
        return is_new

    def retry(self) -> None:
        with self._lock:
            try:
                if self._pending:
                    self._write()
            except Problem as problem:
                self.problem = problem if self.form.is_told else None
            else:
                self.problem = None

    def _value(self) -> T:
        stored = self.form.read({}, []) if self._stored is None else self._stored
        return reduce(lambda value, change: change(value), self._pending, stored)

    def _load(self) -> bool:
        """Whether any copy has changed since the last look."""
        data = dict(self._copies())
        if data == self._data:
            return False
        decoded = {self._data[path]: reading for path, reading in self._readings.items()}
        for each in set(data.values()) - decoded.keys():
            decoded[each] = decode_document(each, self.form)
        self._data, self._readings = data, {path: decoded[each] for path, each in data.items()}
        readings = self._readings.values()
        values = [
            *(each.value for each in readings if not each.is_partial),
            self._stored,
            *(each.value for each in readings if each.is_partial),
        ]
        found = [each for each in values if each is not None]
        self._stored = reduce(self.form.merge, found) if found else None
        if self._is_newer():
            self._notices.add_once(NewerVersion(_NEWER, file=one_line(self._path)))
        return True

    def _copies(self) -> Iterator[tuple[Path, bytes]]:
        """Return the file itself, and then its copies."""
        others = [
            folder / name
            for folder in dict.fromkeys((self._spares, self._path.parent))
            for name in files_in(folder, "")
            if is_copy_of(self._path.name, name)
        ]
        others.sort(key=lambda each: each.suffix != _SPARE)
        for path in dict.fromkeys((self._path, *others)):
            try:
                data = read_bytes(path, self.form.largest)
            except CannotOpen as problem:
                if path == self._path and not isinstance(problem, Missing):
                    raise
            else:
                # A spare is written without waiting for the disk, so a power cut may tear it.
                if not self._is_spare(path) or path == self._spare_for(data):
                    yield path, data

    def _spare_for(self, data: bytes) -> Path:
        return self._spares / f"{self._path.stem}.{digest_of(data)}{_SPARE}"

    def _is_spare(self, path: Path) -> bool:
        return path.suffix == _SPARE and len(path.name) == len(self._spare_for(b"").name)

    def _is_newer(self) -> bool:
        return self._path in self._readings and self._readings[self._path].is_newer

    def _faults(self) -> list[Path]:
        """Return the damaged files, less unreadable ones that may not be copies of it."""
        return [
            path
            for path, each in self._readings.items()
            if each.fault and (each.value is not None or path.name == self._path.name)
        ]

    def _needs_mending(self) -> bool:
        if self._is_newer() or self._stored is None or self._faults():
            return not self._is_newer() and bool(self._faults())
        spares = list(filter(self._is_spare, self._readings))
        return not self._is_up_to_date() or spares != [self._spare_for(self._encoded())]

    def _is_up_to_date(self) -> bool:
        own = self._readings.get(self._path)
        return own is not None and not own.fault and own.value == self._value()

    def _encoded(self) -> bytes:
        return self.form.encode(self._value())

    def _write(self) -> None:
        from filelock import FileLock, Timeout

        with writing_in(self._path.parent):
            atomic.make_folder(self._path.parent)
            try:
                with FileLock(self._path.with_suffix(".lock"), timeout=LOCK_WAIT_SECONDS):
                    self._load()
                    if not self._is_newer():
                        self._rewrite()
            except Timeout as error:
                raise Problem(_BUSY, file=one_line(self._path)) from error

    def _rewrite(self) -> None:
        kept = {path: atomic.keep_aside(path, self._damaged) for path in self._faults()}
        value, data = self._value(), self._encoded()
        written: dict[Path, bytes] = {}
        if not self._is_up_to_date():  # a file that says the same stays as its editor left it
            atomic.write_atomically(self._path, written.setdefault(self._path, data))
        self._stored, self._pending = value, []
        is_whole = any(
            each.value is not None and (not each.fault or each.fault.template == BAD_START)
            for each in self._readings.values()
        )
        self._tell_of_damage(MetOnce, _MENDED if is_whole else _LOST, dict(kept))
        with suppress(OSError):
            atomic.make_folder(self._spares)
            spare = self._spare_for(data)
            spare.write_bytes(written.setdefault(spare, data))
            for path in [each for each in self._readings if each not in (self._path, spare)]:
                # A sync tool's copy stays, as it may hold a choice that lost.
                is_ours = self._is_spare(path) or path.name == self._path.name
                if (is_ours or path in kept) and not self._readings[path].is_newer:
                    path.unlink()
                    del self._data[path], self._readings[path]
        self._data |= written
        self._readings |= dict.fromkeys(written, DecodedDocument(value))

    def _tell_of_damage(
        self, kind: type[Problem], text: str, kept: dict[Path, Path | None]
    ) -> None:
        """Add a notice of the damage, which says `whose` if it is a person's document."""
        for path, place in kept.items():
            file, cause, whose = one_line(path.name), self._readings[path].fault, self._spares.name
            notice = kind(text, file=file, cause=cause, kept=one_line(place), whose=whose)
            self._notices.add_once(notice)


class DocumentStore:
    """Opens documents, and tracks all that are unsaved. A running game has one."""

    def __init__(self, damaged: Path) -> None:
        """`damaged` is the folder for copies that could not be read whole."""
        self.notices = Notices()
        self._damaged = damaged
        self._open: dict[tuple[Path, Path], DocumentFile[Any]] = {}

    def open(
        self, path: Path, form: DocumentFormat[T], spares: Path | None = None
    ) -> DocumentFile[T]:
        """Return the document at `path`. Its spare is kept in `spares`, or else beside it."""
        key = path, spares or path.parent
        return self._open.get(key) or self._open.setdefault(
            key, DocumentFile(*key, form, self._damaged, self.notices)
        )

    @property
    def problem(self) -> Problem | None:
        return next((each.problem for each in list(self._open.values()) if each.problem), None)

    def retry(self) -> None:
        for each in list(self._open.values()):
            each.retry()
