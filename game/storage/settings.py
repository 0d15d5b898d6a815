"""Each person's settings, kept key by key so that no fault costs more than it must.

The `settings.json` outside `people/` is one person's: the one that its `person` key names.
"""

from collections.abc import Sequence

import msgspec

from game.model.home import Home
from game.model.names import printable
from game.model.people import Person
from game.model.settings import OF_THE_WINDOW, Settings
from game.problem import Problem
from game.storage.files.documents import (
    DocumentFile,
    DocumentFormat,
    DocumentStore,
    decode_document,
    valid_fields,
)
from game.storage.files.reading import KILOBYTE, Document, read_bytes

_PERSON, _LESSONS = "person", "lessons_done"


def _read(document: Document, bad: list[str]) -> Document:
    """Only the keys that were changed are stored, and unknown ones are kept."""
    known = {key: _tidied(document[key]) for key in Settings.__struct_fields__ if key in document}
    wrong: list[str] = []
    good = valid_fields(known, Settings, wrong)
    keywords = {key: str(known[key]).strip().lower() for key in wrong}
    good |= valid_fields(keywords, Settings, bad)
    unknown = {key: each for key, each in document.items() if key not in {*known, "version"}}
    return unknown | as_stored(good)


def _tidied(value: object) -> object:
    """The same value with no text that a font would refuse to draw."""
    if isinstance(value, dict):
        return {key: _tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_tidied, value))
    return printable(value) if isinstance(value, str) else value


def _merge(settings: Document, other: Document) -> Document:
    """Choices do not add up, but one person's lessons do."""
    if len({each[_PERSON] for each in (settings, other) if _owner_of(each)}) > 1:
        return settings
    return with_lessons(settings, other.get(_LESSONS, []))


SETTINGS = DocumentFormat(1, 256 * KILOBYTE, _read, lambda keys: dict(sorted(keys.items())), _merge)


def as_stored(changes: Document) -> Document:
    stored: Document = msgspec.json.decode(msgspec.json.encode(changes))
    return stored


def settings_from(document: Document) -> Settings:
    return msgspec.convert(document, Settings)


def with_lessons(settings: Document, lessons: Sequence[str]) -> Document:
    done = settings.get(_LESSONS, [])
    return (
        settings if set(lessons) <= set(done) else settings | {_LESSONS: sorted({*done, *lessons})}
    )


def portable(settings: Document) -> Document:
    """Return the settings without the window's place or the owner's id."""
    return {key: each for key, each in settings.items() if key not in (*OF_THE_WINDOW, _PERSON)}


def _owner_of(settings: Document) -> str:
    return owner if isinstance(owner := settings.get(_PERSON), str) else ""


class SettingsFiles:
    def __init__(self, home: Home, documents: DocumentStore) -> None:
        self._home = home
        self._documents = documents

    def of(self, person_id: str, people: Sequence[Person]) -> DocumentFile[Document]:
        """Return a person's file. An outer file that names nobody here is the first person's."""
        owner = self.outer_owner()
        if all(each.id != owner for each in people):
            owner = people[0].id
        return self._outer_file(person_id) if person_id == owner else self._inner_file(person_id)

    def outer(self) -> Document:
        """Return the outer file's settings, without merging in its copies."""
        try:
            data = read_bytes(self._home.settings_file, SETTINGS.largest)
        except Problem:
            return {}
        return decode_document(data, SETTINGS).value or {}

    def outer_owner(self) -> str:
        return _owner_of(self.outer())

    def assign_outer(self, person: Person, people: Sequence[Person]) -> None:
        """Put this person's id in the outer file, unless it has that of one of `people`."""
        outer = self.outer()
        owner = _owner_of(outer)
        if not outer or any(each.id == owner for each in people):
            return
        # An older release's file is the first person's own. Any other yields to what they have.
        own = {} if person.is_first and not owner else self._inner_file(person.id).read()
        window = {key: outer[key] for key in OF_THE_WINDOW if key in outer}
        self._outer_file(person.id).change(
            lambda latest: (portable(own) | window if own else latest) | {_PERSON: person.id}
        )

    def _outer_file(self, person_id: str) -> DocumentFile[Document]:
        # Its spare goes wherever the data folder is copied, and outlasts another's outer file.
        spares = self._home.folder_of(person_id)
        return self._documents.open(self._home.settings_file, SETTINGS, spares)

    def _inner_file(self, person_id: str) -> DocumentFile[Document]:
        return self._documents.open(self._home.folder_of(person_id) / "settings.json", SETTINGS)
