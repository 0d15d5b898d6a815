"""Upgrades `people/first/`, which 1.0.0 kept under that name on every computer."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path

from game.model.home import Home
from game.model.old_seats import FirstPerson, MatchSeats, derived_id
from game.model.ownership import FIRST
from game.model.people import Person, name_key
from game.problem import N_, Problem
from game.storage.files import atomic
from game.storage.files.documents import DecodedDocument, decode_document, is_copy_of
from game.storage.files.problems import MetOnce, Notices
from game.storage.files.reading import files_in, read_bytes
from game.storage.people.earned import EARNED_FOLDER
from game.storage.people.person_file import PERSON, PERSON_FILE, PersonEntry

_SET_ASIDE = N_("A player’s file was damaged, and was set aside as {file}.")


class FirstFolder:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._folder = home.folder_of(FIRST)

    def exists(self) -> bool:
        return any(not name.endswith(".lock") for name in files_in(self._folder, ""))

    def person(
        self, people: Sequence[Person], oldest: str, waiting: Sequence[MatchSeats], last_name: str
    ) -> FirstPerson:
        """Return the folder's person: one of `people` if it is an old copy of theirs."""
        readings = list(self._readings().values())
        entries = [each.value for each in readings if each.value and each.value.name is not None]
        # A sync tool's copy that shares no name with the file is another computer's person.
        own = [each for each in entries if _names(each) & _names(entries[0]) or each is entries[0]]
        entry = reduce(PERSON.merge, own) if own else PersonEntry()
        origins = [] if own else [each.origin for each in waiting]
        person_id = derived_id(entry.changed.isoformat(), entry.name, oldest, origins)
        known = (
            each
            for each in people
            if each.id == person_id
            or (each.is_first and _names(entry) & {*each.answers_to})
            or (each.is_first and not (_names(entry) or waiting))
        )
        person = next(known, replace(entry.person(person_id), is_first=True))
        is_readable = any(each.value in own and not each.fault for each in readings)
        return FirstPerson(person, is_readable, self.exists(), last_name)

    def other_names(self, first: Person) -> list[PersonEntry]:
        """Return the other people that a sync tool's copies of `person.json` name."""
        entries = (each.value for each in self._readings().values() if each.value)
        return [each for each in entries if each.name and not _names(each) & {*first.answers_to}]

    def hand_to(self, person_id: str, notices: Notices) -> None:
        """Move all but the person's own file, which must have been written. Raises `OSError`."""
        folder, readings = self._home.folder_of(person_id), self._readings()
        for name in files_in(self._folder / EARNED_FOLDER, ""):
            atomic.move(self._folder / EARNED_FOLDER / name, folder / EARNED_FOLDER / name)
        for path in (self._folder / name for name in files_in(self._folder, "")):
            if path not in readings and path.is_file() and path.suffix != ".lock":
                # Under a free name it counts as one more copy, and is merged.
                atomic.move(path, atomic.free_path(folder, path.stem, path.suffix))
        for path, reading in readings.items():
            if reading.fault:
                kept = atomic.keep_aside(path, self._home.damaged)
                notices.add(MetOnce(_SET_ASIDE, file=kept, whose=person_id))
        shutil.rmtree(self._folder)

    def _readings(self) -> dict[Path, DecodedDocument[PersonEntry]]:
        """Decode the person's file, and then each copy of it."""
        found = {}
        names = [name for name in files_in(self._folder, "") if is_copy_of(PERSON_FILE, name)]
        for name in sorted(names, key=lambda each: each != PERSON_FILE):
            with suppress(Problem):
                data = read_bytes(self._folder / name, PERSON.largest)
                found[self._folder / name] = decode_document(data, PERSON)
        return found


def _names(entry: PersonEntry) -> set[str]:
    return {name_key(each) for each in (entry.name or "", *entry.answers_to)} - {""}
