"""What the characters said in the last ten matches. Losing it costs only an early repeat."""

import msgspec

from game.model.home import Home
from game.model.talk import MATCHES_BEFORE_A_REPEAT, Said
from game.storage.files.documents import DocumentFormat, DocumentStore, valid_items
from game.storage.files.reading import KILOBYTE, Document

Lines = dict[str, list[Said]]  # by match; the last played comes last


class _Match(msgspec.Struct):
    match: str
    said: list[Said]


def _read(document: Document, bad: list[str]) -> Lines:
    return {each.match: each.said for each in valid_items(document, "matches", _Match, bad)}


def _write(lines: Lines) -> Document:
    return {"matches": msgspec.to_builtins([_Match(*each) for each in lines.items()])}


def _merge(lines: Lines, other: Lines) -> Lines:
    earlier = [each for each in other.items() if each[0] not in lines]
    return dict([*earlier, *lines.items()][-MATCHES_BEFORE_A_REPEAT:])


HEARD = DocumentFormat(1, 256 * KILOBYTE, _read, _write, _merge, is_told=False)


class RecentLines:
    def __init__(self, home: Home, documents: DocumentStore) -> None:
        self._file = documents.open(home.heard, HEARD)
        self._lines: Lines = {}

    def knows(self, match: str) -> bool:
        self._lines = self._file.read()
        return match in self._lines

    def said_in(self, match: str) -> list[Said]:
        return self._lines.get(match, [])

    def lately(self) -> list[Said]:
        return [each for said in self._lines.values() for each in said]

    def note(self, match: str, *said: Said) -> None:
        """Make this the latest match, which may push the oldest out."""
        self._lines = self._file.change(
            lambda lines: _merge({match: [*lines.get(match, []), *said]}, lines)
        )
