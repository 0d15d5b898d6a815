"""Whole data folders: the real ones of earlier releases, and what a household finds in one."""

import json
import shutil
from dataclasses import replace
from datetime import timedelta

from game.controller.album.contents import read_album
from game.controller.services import Services
from game.engine.seating import Seating
from game.model.home import Home
from game.model.saved import Player
from game.storage.matches.archive_rows import all_reviews
from game.storage.matches.save_file import write_match
from game.storage.people.earned import file_name_of
from tests.storage.samples import FIXTURES, advanced, new_match


def released(name, folder):
    """A copy of a fixture, over whatever is in the folder."""
    shutil.copytree(FIXTURES / name, folder, copy_function=shutil.copy, dirs_exist_ok=True)
    return Home.at(folder)


def reported(name):
    """What the release that made the fixture said of it."""
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


def copy_over(source, target):
    shutil.copytree(source.root, target.root, dirs_exist_ok=True)


def opened(home):
    services = Services(home)
    services.histories.catch_up()
    services.refresh()
    return services


def counts(home):
    services = opened(home)
    histories = map(services.histories.of, services.household.people)
    return {each.person.name: sum(kind.times for kind in each.kinds()) for each in histories}


def belongings(home):
    """Of each person by name, in the form of `reported`."""
    services, found = opened(home), {}
    household, chosen = services.household, services.household.current
    services.histories.catch_up()
    reviews = services.library.store.archive.index.read(all_reviews)  # by any version of the coach
    reviewed = {(each.origin, each.seat) for each in reviews}
    for person in household.everyone:
        history = services.histories.of(person)
        album, settings = read_album(history), household.settings_of(person.id).read()
        found[person.name] = {
            "removed": person.is_removed,
            "kept": sorted(map(file_name_of, album.kept | album.tour.milestones)),
            "lessons_done": settings.get("lessons_done", []),
            "zoom": settings.get("zoom", 100),
            "language": settings.get("language", "system"),
            "unfinished": len(history.unfinished()),
            "reviewed": sum(
                (each.summary.origin, each.seat) in reviewed for each in history.latest(99)
            ),
            "marks": {},
            "mistakes": 0,
        }
        if not person.is_removed:
            household.choose_later(person.id)
            progress = services.practice.progress()
            found[person.name] |= {"marks": progress.marks, "mistakes": len(progress.mistakes)}
    household.choose_later(chosen.id)
    return found


def played(home, seed, *people):
    """Archive a match as an earlier release did. Each person is a name or a whole player."""
    saved = advanced(new_match(seed, "scopa", Seating(2)), 36)
    seats = [Player(each) if isinstance(each, str) else each for each in people]
    players, updated = (*seats, Player(level="casual"))[:2], saved.updated + timedelta(days=seed)
    saved = replace(saved, players=players, updated=updated)
    write_match(home.archive / f"{updated:%Y%m%d}-000000-000000-{saved.id}.scopa", saved)
    return saved


def files_of(home):
    return {path: path.read_bytes() for path in home.root.rglob("*") if path.is_file()}
