"""A folder for each person, and the one file of the decisions about whose seats are whose."""

import re
from contextlib import suppress

import msgspec

from game.model.home import Home
from game.model.ownership import Transfer
from game.model.people import Person
from game.problem import Problem
from game.storage.files import atomic
from game.storage.files.documents import DocumentFile, DocumentFormat, DocumentStore, valid_items
from game.storage.files.reading import KILOBYTE, Document, as_text, files_in, read_bytes
from game.storage.people.earned import EARNED_FOLDER
from game.storage.people.person_file import PERSON, PERSON_FILE, PersonEntry

PERSON_FOLDER = re.compile("[0-9a-f]{16}")
Transfers = tuple[Transfer, ...]


def _read(document: Document, bad: list[str]) -> Transfers:
    return merged_transfers(tuple(valid_items(document, "transfers", Transfer, bad)), ())


def merged_transfers(transfers: Transfers, others: Transfers) -> Transfers:
    """Return the transfers of both lists, each undone if it is undone in either."""
    ranked = sorted((*others, *transfers), key=lambda each: (each.id, each.undone, len(each.seats)))
    return tuple({each.id: each for each in ranked}.values())


TRANSFERS = DocumentFormat(
    1,
    16_384 * KILOBYTE,
    _read,
    lambda transfers: {"transfers": msgspec.to_builtins(transfers)},
    merged_transfers,
)


class PeopleStore:
    def __init__(self, home: Home, documents: DocumentStore) -> None:
        self.transfers = documents.open(home.transfers, TRANSFERS)
        self._home = home
        self._documents = documents
        self._met: set[str] = set()  # their folders may have vanished, or never been made

    def ids(self) -> list[str]:
        folders = filter(PERSON_FOLDER.fullmatch, files_in(self._home.people, ""))
        return sorted({*folders, *self._met})

    def read(self) -> list[Person]:
        """Return the stored people whose name can be read."""
        entries = {each: self.file_of(each).read() for each in self.ids()}
        return [entry.person(each) for each, entry in entries.items() if entry.name is not None]

    def has_belongings(self, person_id: str) -> bool:
        """Whether the person's folder holds files of their own. Opening the game leaves none."""
        own = {EARNED_FOLDER, PERSON_FILE, "puzzles.json", "settings.json"}
        return not own.isdisjoint(files_in(self._home.folder_of(person_id), ""))

    def write(self, person: Person) -> None:
        self._met.add(person.id)
        self.file_of(person.id).change(lambda entry: entry.followed_by(person))

    def file_of(self, person_id: str) -> DocumentFile[PersonEntry]:
        return self._documents.open(self._home.folder_of(person_id) / PERSON_FILE, PERSON)

    def last_chosen(self) -> str:
        with suppress(Problem):
            return as_text(read_bytes(self._home.last_person, KILOBYTE), KILOBYTE).strip()
        return ""

    def choose(self, person_id: str) -> None:
        with suppress(OSError):  # it costs one click at the next launch
            atomic.write_atomically(self._home.last_person, person_id.encode())
