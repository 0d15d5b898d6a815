"""From a file to text or JSON, however an editor saved it, and within limits."""

import hashlib
import json
import logging
import os
import re
import sys
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from game.model.names import clean_name, one_line
from game.problem import N_, Problem
from game.storage.files.problems import CannotOpen, Missing

# bs4 works without its CSS selectors, which would take a tenth of the start-up to load.
with warnings.catch_warnings(action="ignore"):
    sys.modules.setdefault("soupsieve", None)  # type: ignore[arg-type]
    from bs4.dammit import UnicodeDammit

KILOBYTE = 1024
_QUOTED = 20  # characters
_USUAL_SIZE = 64 * KILOBYTE
DEEPEST_NESTING = 32
MOST_VALUES = 500_000
VERSION_NUMBER = re.compile("[1-9][0-9]{0,8}")
BAD_START = N_("The file should begin with a curly bracket, but begins with “{start}”.")
CUT_SHORT = N_("The file is cut short: its end is missing.")
EMPTY = N_("The file is empty.")

Document = dict[str, Any]
Migrations = Mapping[int, Callable[[Document], Document]]

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_STRUCTURE = re.compile(r'"(?:[^"\\]|\\.)*"?|[][{},]')
_MARKS = "\ufeff\x1a"  # a second byte-order mark, and DOS's end mark
_CLOSERS = {"{": "}", "[": "]"}
_UNFINISHED_WORD = re.compile(r"[\w.+\\-]{0,12}")

logging.getLogger("bs4.dammit").disabled = True  # it would warn on standard error


def files_in(folder: Path, suffix: str | tuple[str, ...], *, in_order: bool = True) -> list[str]:
    """Names, without hidden files; none if the folder is missing or closed."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 - building 20,000 paths is ten times slower
    except OSError:
        return []
    names = [name for name in names if name.lower().endswith(suffix) and name[0] != "."]
    return sorted(names) if in_order else names


def read_bytes(path: Path, limit: int) -> bytes:
    """Read the file up to one byte past `limit`, enough for `as_text` to refuse it."""
    try:
        with path.open("rb") as stream:
            # Asking for the whole limit at once would set that much memory aside.
            data = stream.read(min(limit + 1, _USUAL_SIZE))
            return data + stream.read(limit + 1 - len(data)) if len(data) == _USUAL_SIZE else data
    except (OSError, ValueError) as error:
        raise _why_unread(path, error) from error


def _why_unread(path: Path, error: Exception) -> Problem:
    file = one_line(path.name or path)
    if isinstance(error, FileNotFoundError | NotADirectoryError | ValueError):
        return Missing(N_("The file {file} does not exist."), file=file)
    if os.path.isdir(path):  # noqa: PTH112 - a closed folder must not raise
        return CannotOpen(N_("{file} is a folder, not a file."), file=file)
    if isinstance(error, PermissionError):
        return CannotOpen(N_("Scopa is not allowed to read {file}."), file=file)
    return CannotOpen(N_("The disk could not read {file}."), file=file)


def decoded(data: bytes) -> str:
    """From UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark."""
    text = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252"])
    return text.unicode_markup or ""


def as_text(data: bytes, limit: int) -> str:
    """A file's text. Raises a `Problem` if it is empty, or longer than `limit` bytes."""
    if len(data) > limit:
        raise Problem(
            N_("The file is too large: the limit is {limit} kB."), limit=limit // KILOBYTE
        )
    if not (text := decoded(data).strip(_MARKS)).strip("\0").strip():
        raise Problem(EMPTY)
    return text


def parse_object(text: str) -> Document | None:
    """The JSON object in `text`, or None if the text does not even start as one."""
    if not text.lstrip().startswith("{"):
        return None
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise Problem(
            N_("The file holds too many values: the limit is {limit}."), limit=MOST_VALUES
        )
    try:
        document: Document = json.loads(
            text.rstrip("\0"), object_pairs_hook=_without_conflicts, parse_float=_number
        )
    except json.JSONDecodeError as error:
        raise _syntax_problem(error) from error
    except RecursionError as error:
        raise _too_deep() from error
    except ValueError as error:
        raise Problem(N_("The file holds a number that is far too long.")) from error
    if is_nested_deeper(document, DEEPEST_NESTING):
        raise _too_deep()
    if _SURROGATE_ESCAPE.search(text):
        # Half of a surrogate pair could be neither drawn nor written back.
        document = json.loads(json.dumps(document, ensure_ascii=False).encode(errors="ignore"))
    return document


def bad_start_of(text: str) -> Problem:
    start = clean_name(text.lstrip().partition("\n")[0], _QUOTED)
    return Problem(BAD_START, start=start)


def readable_start(text: str) -> Document | None:
    """The values of a JSON object that come before its first fault, such as a missing end."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        text = text[: error.pos]
    except (RecursionError, ValueError):
        return None
    open_now, end, open_at_end = "", 0, ""
    for token in _STRUCTURE.finditer(text):
        if token[0] in _CLOSERS:
            open_now = _CLOSERS[token[0]] + open_now
        elif token[0] == ",":
            end, open_at_end = token.start(), open_now
        elif token[0] in _CLOSERS.values():
            open_now = open_now[1:]
            end, open_at_end = token.end(), open_now
    return parse_object(text[:end] + open_at_end)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def version_of(document: Document, default: int | None = None) -> int:
    version = str(document.get("version", default))
    if not VERSION_NUMBER.fullmatch(version):
        raise Problem(N_("The file has no valid version number."))
    return int(version)


def migrated(document: Document, version: int, latest: int, steps: Migrations) -> Document:
    """Bring an older document up to date; `steps[n]` turns version n into version n + 1."""
    for step in range(version, latest):
        document = steps[step](document)
    return {**document, "version": max(version, latest)}


def _number(text: str) -> float:
    """Read 2.0 as 2, as some tools write it, unless it is too large to be exact."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _without_conflicts(pairs: list[tuple[str, Any]]) -> Document:
    document = dict(pairs)
    if len(document) < len(pairs):
        for key, value in pairs:
            if document[key] is not value and document[key] != value:
                raise Problem(N_("The file gives “{key}” two different values."), key=one_line(key))
    return document


def _syntax_problem(error: json.JSONDecodeError) -> Problem:
    rest = error.doc[error.pos :].strip()
    stops_early = error.msg.startswith("Unterminated") or _UNFINISHED_WORD.fullmatch(rest)
    if stops_early and error.msg != "Extra data":
        return Problem(CUT_SHORT)
    return Problem(N_("The file is not valid JSON at line {line}."), line=error.lineno)


def is_nested_deeper(document: Any, levels: int) -> bool:
    level = [document] if isinstance(document, dict | list) else []
    for _ in range(levels):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in (dict, list)
        ]
    return bool(level)


def _too_deep() -> Problem:
    return Problem(
        N_("The file is nested too deeply: the limit is {limit} levels."), limit=DEEPEST_NESTING
    )
