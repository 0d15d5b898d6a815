"""The people who play here, and which of them is at the screen. A change holds at once."""

import secrets
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace

import msgspec

from game.model.home import Home
from game.model.names import clean_name
from game.model.old_seats import MatchSeats
from game.model.ownership import FIRST, Ownership, Transfer, TransferKind
from game.model.people import Person, answering_to, free_portrait, name_key
from game.model.saved import GUEST
from game.model.settings import NEWCOMER
from game.problem import N_, Problem
from game.storage.files.documents import DocumentFile, DocumentStore
from game.storage.files.reading import Document
from game.storage.people.first_folder import FirstFolder
from game.storage.people.from_matches import PeopleFromMatches
from game.storage.people.store import PeopleStore, Transfers, merged_transfers
from game.storage.settings import SettingsFiles


def _new_id() -> str:
    return secrets.token_hex(8)


class Household:
    """The people who play here. Any thread may read it, or call `take_in`."""

    def __init__(self, home: Home, documents: DocumentStore) -> None:
        self.on_switch: Callable[[], object] = lambda: None
        self.ownership = Ownership()
        self.known: list[Person] = []  # even the removed and the merged; the first person first
        self.with_files: list[str] = []  # the ids of those whose name is stored
        # Only the matches can say who is here: after an upgrade, or when a file is lost.
        self.awaits_matches = False
        self._documents = documents
        self._store = PeopleStore(home, documents)
        self._settings = SettingsFiles(home, documents)
        self._first_folder = FirstFolder(home)
        self._from_matches = PeopleFromMatches(
            home, self._store, self._settings, self._first_folder, documents
        )
        self._lock = threading.RLock()
        self._transfers: Transfers = ()
        self._spare_id = _new_id()  # for a first person who has yet to do anything
        self._unexplained: set[str] = set()
        self._looked_for: set[str] = set()  # those of them that the matches have been asked about
        self._chosen = self._store.last_chosen()
        self._at_the_screen = ""
        self._read()

    @property
    def everyone(self) -> list[Person]:
        """All the people, including those who were removed."""
        return [each for each in self.known if self.ownership.merged(each.id) == each.id]

    @property
    def people(self) -> list[Person]:
        return [each for each in self.everyone if not each.is_removed] or self.everyone[:1]

    @property
    def current(self) -> Person:
        chosen, people = self.ownership.merged(self._chosen), self.people
        return next((each for each in people if each.id == chosen), people[0])

    @property
    def is_one_nameless_person(self) -> bool:
        return len(self.everyone) == 1 and not self.current.name

    def find(self, person_id: str) -> Person | None:
        """Return the person with this id, or the one they were merged into."""
        person_id = self.ownership.merged(person_id)
        return next((each for each in self.known if each.id == person_id), None)

    def called(self, name: str) -> Person | None:
        """Return the person who has this name now, in any letter case."""
        key = name_key(name)
        return next((each for each in self.everyone if key and name_key(each.name) == key), None)

    def folders_of(self, person_id: str) -> list[str]:
        """Return the ids of the folders that hold a person's files, their own first."""
        is_stuck = person_id == self.known[0].id and self._first_folder.exists()  # a read-only disk
        return [*self.ownership.ids_of(person_id), *[FIRST] * is_stuck]

    def settings_of(self, person_id: str) -> DocumentFile[Document]:
        return self._settings.of(person_id, self.known)

    def refresh(self) -> None:
        """Take in what another window or a sync tool has changed."""
        with self._lock:
            self._read()
            if not self.awaits_matches:
                self._settings.assign_outer(self.known[0], self.known)
                self._chosen = self.current.id
        self._announce()

    def take_in(self, matches: Sequence[MatchSeats], oldest: str) -> None:
        """Give every seat of these matches, oldest first, an owner in the household."""
        with self._lock:
            self._read()
            looked_for = self._unexplained
            stored = [each for each in self.known if each.id in self.with_files]
            last = self._from_matches.add(stored, matches, self.ownership, oldest, self._spare_id)
            if last and self._chosen in ("", FIRST, self._spare_id):
                self.choose_later(last.id)
            self._looked_for = looked_for
            self._read()
            self._looked_for &= self._unexplained

    def switch(self, person_id: str) -> None:
        self.choose_later(person_id)
        self._announce()

    def choose_later(self, person_id: str) -> None:
        """Switch person from any thread. The screen follows at the next `refresh`."""
        self._chosen = person_id
        self._store.choose(person_id)

    def settle(self, person: Person) -> None:
        """Write the first person's file, if this is them and they have none yet."""
        if person.id == self._spare_id and person.id not in self.with_files:
            self._keep(person)

    def add(self, name: str, portrait: str = "") -> Person:
        self.refresh()
        name, everyone = self._checked(name), self.known
        self.settle(everyone[0])
        person = Person(_new_id(), name, portrait or free_portrait(everyone), order=len(everyone))
        person = self._keep(answering_to(person, everyone))
        if not self._documents.problem:  # settings with no name beside them are a lost person's
            self.settings_of(person.id).change(lambda stored: stored | NEWCOMER)
        return person

    def rename(self, person_id: str, name: str) -> None:
        person = self._latest(person_id)
        self._keep(answering_to(replace(person, name=self._checked(name, person)), self.known))

    def set_portrait(self, person_id: str, portrait: str) -> None:
        self._keep(replace(self._latest(person_id), portrait=portrait))

    def remove(self, person_id: str) -> None:
        """Mark the person as removed, and erase nothing of theirs."""
        person = self._latest(person_id)
        if self.people == [person]:
            raise Problem(N_("The only player cannot be removed."))
        self._keep(replace(person, is_removed=True))
        self.switch(self.current.id)

    def restore(self, person_id: str) -> None:
        self._keep(replace(self._latest(person_id), is_removed=False))

    def transfer(self, kind: TransferKind, source: str, target: str, seats: Sequence[str]) -> None:
        self.refresh()
        self.settle(self.known[0])
        number = max((each.number for each in self._transfers), default=0) + 1
        self._record(
            Transfer(
                id=_new_id(),
                kind=kind,
                number=number,
                source=source,
                target=target,
                seats=(*seats,),
            )
        )

    def undo(self, transfer: Transfer) -> None:
        self._record(msgspec.structs.replace(transfer, undone=True))

    def _record(self, transfer: Transfer) -> None:
        self._store.transfers.change(lambda stored: merged_transfers(stored, (transfer,)))
        self.refresh()

    def _read(self) -> None:
        with self._lock:
            if (transfers := self._store.transfers.read()) is not self._transfers:
                self._transfers, self.ownership = transfers, Ownership(transfers)
            people = sorted(self._store.read(), key=lambda e: (e.order, not e.is_first, e.id))
            self.with_files = [each.id for each in people]
            unnamed = [each for each in self._store.ids() if each not in self.with_files]
            lost = list(filter(self._store.has_belongings, unnamed))
            has_first_folder = self._first_folder.exists()
            self._unexplained = {*lost, *[FIRST] * has_first_folder, *([] if people else [GUEST])}
            self.awaits_matches = bool(self._unexplained - self._looked_for)
            if not (people or has_first_folder):
                owner = self._settings.outer_owner()
                self._spare_id = (
                    owner if owner in unnamed else next(iter(lost or unnamed), self._spare_id)
                )
            if not people or FIRST in self._unexplained - self._looked_for:
                people.insert(0, Person(self._spare_id, is_first=True))
            # These are not written, since a sync tool may yet bring their file.
            for each in lost:
                if each != people[0].id:
                    people.append(Person(each, portrait=free_portrait(people)))
            self.known = [replace(each, order=place) for place, each in enumerate(people)]

    def _announce(self) -> None:
        if self._at_the_screen != self.current.id:
            self._at_the_screen = self.current.id
            self.on_switch()

    def _latest(self, person_id: str) -> Person:
        self.refresh()
        return self.find(person_id) or self.current

    def _checked(self, name: str, person: Person | None = None) -> str:
        name = clean_name(name)
        if not (name or (person and person.is_first)):
            raise Problem(N_("Type a name."))
        if (namesake := self.called(name)) and namesake.id != (person and person.id):
            if namesake.is_removed:
                raise Problem(N_("{name} was removed, and can be brought back."), name=name)
            raise Problem(N_("Someone is already called {name}."), name=namesake.name)
        return name

    def _keep(self, person: Person) -> Person:
        self._store.write(person)
        self._read()
        return person
