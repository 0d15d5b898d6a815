"""What goes into a backup: everything that is stored, but for what can be worked out again."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

import msgspec

from game.coach.review import Cancelled
from game.controller.background import IsCancelled, Report
from game.controller.services import Services
from game.model.names import printable
from game.model.ownership import FIRST
from game.model.people import Person
from game.problem import N_, Problem
from game.storage.backup import LARGEST_MEMBER, write_backup
from game.storage.decks.installed import installed_decks
from game.storage.files.atomic import free_path
from game.storage.files.documents import DocumentFile
from game.storage.files.problems import Missing
from game.storage.files.reading import files_in, read_bytes
from game.storage.matches.archive_rows import all_reviews
from game.storage.matches.save_file import SUFFIX
from game.storage.people.earned import EARNED_FOLDER, Earned
from game.storage.people.person_file import PERSON, PERSON_FILE, PersonEntry
from game.storage.people.store import TRANSFERS
from game.storage.progress import PUZZLE_RESULTS
from game.storage.recent_lines import HEARD
from game.storage.settings import SETTINGS, portable

REVIEWS = "reviews.json"  # derived, but they took seconds a match
_LEFT_OUT = N_("{file} is not in the backup. {cause}")


def back_up_into(
    services: Services, folder: Path, report: Report, cancelled: IsCancelled
) -> tuple[Path, list[Problem]]:
    """As `back_up`, to a new file that is named for the day."""
    path = free_path(folder, f"scopa-backup-{date.today()}", ".zip")
    return path, back_up(services, path, report, cancelled)


def back_up(
    services: Services,
    path: Path,
    report: Report = lambda share: None,
    cancelled: IsCancelled = lambda: False,
) -> list[Problem]:
    """Returns what had to be left out. Slow: use it in a thread. Raises `Cancelled`."""
    services.histories.catch_up(lambda share: report(share / 4), cancelled)
    depth, left_out = len(services.home.root.parts), []
    paths = _plain_files(services)

    def files() -> Iterator[tuple[str, bytes]]:
        yield from _documents(services)
        for done, each in enumerate(paths):
            if cancelled():
                raise Cancelled
            report(0.25 + 0.75 * done / len(paths))
            name = printable("/".join(each.parts[depth:]))
            try:
                if len(data := read_bytes(each, LARGEST_MEMBER)) > LARGEST_MEMBER:
                    raise Problem(N_("It is too large."))
                yield name, data
            except Missing:
                continue
            except Problem as cause:
                left_out.append(Problem(_LEFT_OUT, file=name, cause=cause))

    write_backup(path, files())
    return left_out


def _plain_files(services: Services) -> list[Path]:
    home = services.home
    folders = {
        **dict.fromkeys((home.saves, home.named_saves, home.entered, home.trash), SUFFIX),
        **dict.fromkeys((home.aid_marks, home.house_rules, home.damaged), ""),
        **{home.decks / name: "" for name in installed_decks(home)},
    }
    paths = [folder / name for folder, end in folders.items() for name in files_in(folder, end)]
    return [*filter(Path.is_file, paths), *services.library.store.archive.files()]


def _documents(services: Services) -> Iterator[tuple[str, bytes]]:
    """Yield each document's name and bytes, with its copies merged."""
    home, documents, household = services.home, services.documents, services.household
    for person in household.known:
        yield from ((f"people/{person.id}/{name}", data) for name, data in _own(services, person))
    yield "people/seats.json", _encoded(documents.open(home.transfers, TRANSFERS))
    yield "people/last.txt", household.current.id.encode()
    yield "heard.json", _encoded(documents.open(home.heard, HEARD))
    yield REVIEWS, msgspec.json.encode(services.library.store.archive.index.read(all_reviews))


def _own(services: Services, person: Person) -> Iterator[tuple[str, bytes]]:
    home, documents, household = services.home, services.documents, services.household
    entry = documents.open(home.folder_of(person.id) / PERSON_FILE, PERSON).read()
    if entry.name is None:  # so that they are somebody on the other computer
        entry = msgspec.structs.replace(PersonEntry(), name="", first=person.is_first)
    yield PERSON_FILE, PERSON.encode(entry)
    yield "settings.json", SETTINGS.encode(portable(household.settings_of(person.id).read()))
    folders = [each for each in household.folders_of(person.id) if each in (person.id, FIRST)]
    results = [documents.open(home.puzzles_of(each), PUZZLE_RESULTS).read() for each in folders]
    yield "puzzles.json", PUZZLE_RESULTS.encode(results[0].merged(results[-1]))
    for name in sorted(Earned(home, folders).file_names()):
        yield f"{EARNED_FOLDER}/{printable(name)}", b""


def _encoded(file: DocumentFile[Any]) -> bytes:
    return file.form.encode(file.read())
