"""`person.json`: how one person is shown."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Annotated, Self

import msgspec

from game.model.faces import PORTRAITS
from game.model.names import clean_name
from game.model.people import Person, name_key
from game.storage.files.documents import DocumentFormat, valid_fields
from game.storage.files.reading import KILOBYTE, Document

PERSON_FILE = "person.json"
_NEVER, _LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)


class PersonEntry(msgspec.Struct, frozen=True, kw_only=True):
    changed: Annotated[datetime, msgspec.Meta(tz=True)] = _NEVER
    name: str | None = None  # None where the file is missing, or its name is lost
    portrait: str = ""
    answers_to: tuple[str, ...] = ()
    order: int = 0
    removed: bool = False
    first: bool = False

    def person(self, person_id: str) -> Person:
        keys = dict.fromkeys(name_key(clean_name(key)) for key in self.answers_to)
        portrait = self.portrait if self.portrait in PORTRAITS else PORTRAITS[0]
        person = Person(person_id, clean_name(self.name or ""), portrait, tuple(keys), self.order)
        return replace(person, is_removed=self.removed, is_first=self.first)

    def followed_by(self, person: Person) -> Self:
        """Return the new entry, dated later than this one whatever the clock says."""
        return type(self)(
            changed=max(datetime.now(UTC), min(self.changed, _LATEST) + timedelta(seconds=1)),
            name=person.name,
            portrait=person.portrait,
            answers_to=tuple(dict.fromkeys((*self.answers_to, *person.answers_to))),
            order=person.order,
            removed=person.is_removed,
            first=person.is_first or self.first,
        )


def _read(document: Document, bad: list[str]) -> PersonEntry:
    return PersonEntry(**valid_fields(document, PersonEntry, bad))


def _merge(entry: PersonEntry, other: PersonEntry) -> PersonEntry:
    """Return the entry that was changed last, with the past names of both."""
    latest = max(entry, other, key=lambda each: (each.name is not None, each.changed))
    keys = dict.fromkeys((*latest.answers_to, *entry.answers_to, *other.answers_to))
    return msgspec.structs.replace(latest, answers_to=tuple(keys), first=entry.first or other.first)


PERSON = DocumentFormat(1, 64 * KILOBYTE, _read, msgspec.to_builtins, _merge)
