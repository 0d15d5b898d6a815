"""Adds a backup to what is here. It erases nothing, and does nothing the second time."""

from collections import defaultdict
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec

from game.controller.background import Report
from game.controller.backup.backing_up import REVIEWS
from game.controller.backup.restored import Restored
from game.controller.services import Services
from game.model.names import safe_file_name
from game.problem import Problem
from game.storage.backup import LARGEST_MEMBER, Backup, is_backup, opened_backup
from game.storage.decks.installed import installed_decks, store_deck
from game.storage.files.atomic import write_atomically
from game.storage.files.documents import DocumentFormat, decode_document
from game.storage.files.problems import Missing, NewerVersion, writing_in
from game.storage.files.reading import Document, decoded, read_bytes
from game.storage.house.house_file import decode_house_rules
from game.storage.house.store import HouseRuleStore
from game.storage.matches.archive_rows import Review, add_reviews
from game.storage.matches.save_file import decode
from game.storage.people.earned import EARNED_FOLDER
from game.storage.people.person_file import PERSON, PERSON_FILE
from game.storage.people.store import PERSON_FOLDER, TRANSFERS, PeopleStore
from game.storage.progress import PUZZLE_RESULTS
from game.storage.recent_lines import HEARD
from game.storage.settings import SETTINGS, portable, with_lessons

__all__ = ["is_backup", "restore", "restore_file"]

T = TypeVar("T")


def restore_file(services: Services, path: Path, report: Report) -> Restored:
    with opened_backup(path) as backup:
        for share in backup.check():
            report(share / 10)
        return restore(services, backup, lambda share: report(0.1 + 0.9 * share))


def restore(services: Services, backup: Backup, report: Report = lambda share: None) -> Restored:
    """Add a checked backup to the home; then call `services.refresh`. Raises `Problem`."""
    restoring = _Restoring(services, backup)
    restoring.run(report)
    if problem := services.documents.problem:
        raise problem
    return restoring.added


class _Restoring:
    def __init__(self, services: Services, backup: Backup) -> None:
        self.added = Restored()
        self._services = services
        self._home = services.home
        self._backup = backup
        self._folders: dict[str, list[str]] = defaultdict(list)  # the files' names in each
        for folder, _, name in (each.rpartition("/") for each in backup.names):
            self._folders[folder].append(name)

    def run(self, report: Report) -> None:
        services, home = self._services, self._home
        services.histories.catch_up()  # an older release's folder is upgraded first
        self._people(self._decks())
        for folder in (home.aid_marks, home.damaged, home.trash):
            for name in self._folders[folder.name]:
                self.added.has_more |= self._copy(folder, name)
        self.added.matches += sum(
            self._copy(home.named_saves, n) for n in self._folders["named-saves"]
        )
        self.added.house_rules += sum(map(self._house_rules, self._folders["house-rules"]))
        archive = home.archive
        for done, name in enumerate(archived := self._folders["archive"]):
            report(0.5 * done / len(archived))
            self.added.matches += self._copy(archive, name, source="archive")
        if REVIEWS in self._folders[""]:
            with suppress(msgspec.DecodeError):
                reviews = msgspec.json.decode(self._backup.read(REVIEWS), type=list[Review])
                services.library.store.archive.index.write(partial(add_reviews, reviews=reviews))
        services.histories.catch_up(lambda share: report(0.5 + share / 2))
        self.added.matches += sum(self._match(home.saves, n) for n in self._folders["saves"])
        self.added.matches += sum(self._match(home.entered, n) for n in self._folders["entered"])

    def _people(self, decks: dict[str, str]) -> None:
        home, household, documents = self._home, self._services.household, self._services.documents
        is_unused = not household.with_files
        store = PeopleStore(home, documents)
        if store.has_belongings(household.known[0].id):
            household.settle(household.known[0])
        ids = [each.removeprefix("people/") for each in list(self._folders)]
        entries = {
            each: self._document(f"people/{each}/{PERSON_FILE}", PERSON)
            for each in filter(PERSON_FOLDER.fullmatch, ids)
        }
        # Those who are here keep their places, and so their numbers.
        places, news = count(len(household.known) if household.with_files else 0), []
        for person_id in sorted(entries, key=lambda e: (entries[e].order, not entries[e].first, e)):
            folder, is_new = f"people/{person_id}", person_id not in household.with_files
            settings = portable(self._document(f"{folder}/settings.json", SETTINGS))
            if deck := decks.get(settings.get("own_deck", "")):
                settings["own_deck"] = deck
            own = documents.open(home.folder_of(person_id) / "settings.json", SETTINGS)
            if not is_new:
                lessons = with_lessons({}, settings.get("lessons_done", []))
                news.append(household.settings_of(person_id).add(lessons))
            elif settings:
                own.change(partial(_in_place_of, settings))
            puzzles = documents.open(home.puzzles_of(person_id), PUZZLE_RESULTS)
            news.append(puzzles.add(self._document(f"{folder}/puzzles.json", PUZZLE_RESULTS)))
            for name in self._folders[f"{folder}/{EARNED_FOLDER}"]:
                news.append(self._copy(home.folder_of(person_id) / EARNED_FOLDER, name))
            file = store.file_of(person_id)
            order = next(places) if is_new else file.read().order
            news.append(file.add(msgspec.structs.replace(entries[person_id], order=order)))
            self.added.people += is_new
        news.append(store.transfers.add(self._document("people/seats.json", TRANSFERS)))
        self.added.has_more |= any(news)
        documents.open(home.heard, HEARD).add(self._document("heard.json", HEARD))
        if is_unused and "last.txt" in self._folders["people"]:
            household.choose_later(decoded(self._backup.read("people/last.txt")))

    def _decks(self) -> dict[str, str]:
        """Restore the decks, and return each one's name here by its name in the backup."""
        names = {}
        for folder in [each for each in self._folders if each.startswith("decks/")]:
            files = {
                safe_file_name(name): self._backup.read(f"{folder}/{name}")
                for name in self._folders[folder]
            }
            same = (
                deck
                for deck in installed_decks(self._home)
                if all(
                    _bytes_at(self._home.decks / deck / name) == data
                    for name, data in files.items()
                )
            )
            name = folder.removeprefix("decks/")
            if (here := next(same, None)) is None:
                here = store_deck(self._home, name, files)
                self.added.decks += 1
            names[name] = here
        return names

    def _house_rules(self, name: str) -> bool:
        """Copy the house-rule files with their comments, renaming any whose name is taken."""
        store = HouseRuleStore(self._home)
        try:
            house = decode_house_rules(self._backup.read(f"house-rules/{name}"), Path(name).stem)
        except Problem:
            house = None
        if house and house.name.casefold() in [each.name.casefold() for each in store.all()]:
            before = store.all()
            return store.add(house) not in before
        return self._copy(self._home.house_rules, name)

    def _match(self, folder: Path, name: str) -> bool:
        try:
            saved = decode(self._backup.read(f"{folder.name}/{name}"))
        except NewerVersion:
            return self._copy(folder, name)
        except Problem:
            return self._copy(self._home.damaged, name, source=folder.name)
        return self._services.library.store.add_if_new(saved)

    def _document(self, name: str, form: DocumentFormat[T]) -> T:
        folder, _, file = name.rpartition("/")
        data = self._backup.read(name) if file in self._folders[folder] else b""
        value = decode_document(data, form).value
        return form.read({}, []) if value is None else value

    def _copy(self, folder: Path, name: str, source: str = "") -> bool:
        """Copy a file, numbered if its name is taken. Return False if it is here already."""
        member = f"{source or folder.relative_to(self._home.root).as_posix()}/{name}"
        place = path = folder / safe_file_name(name)
        numbers = count(2)
        while (there := _bytes_at(place)) is not None:
            if self._backup.holds(member, there):
                return False
            place = path.with_stem(f"{path.stem} ({next(numbers)})")
        data = self._backup.read(member)
        with writing_in(folder):
            write_atomically(place, data)
        return True


def _bytes_at(path: Path) -> bytes | None:
    """None if there is no such file."""
    try:
        return read_bytes(path, LARGEST_MEMBER)
    except Missing:
        return None


def _in_place_of(settings: Document, stored: Document) -> Document:
    return stored | settings
