"""No copy of an aided match can be played as an unaided one."""

import shutil
from dataclasses import replace

import pytest

from game.controller.matches.library import Library
from game.model.saved import Listed
from game.storage.matches.save_file import read_match, write_match
from tests.controller.albums import charts_of
from tests.storage.samples import advanced, file_of, new_match, play_on, shelve, whole

CLEAN = advanced(new_match(1, "scopa"), 4)
AIDED = replace(CLEAN, aided=True)


def take_a_hint(home, saved=CLEAN):
    library = Library(home)
    session = library.open(saved)
    session.mark_aided()
    library.close(session)


def counted(home):
    return [(row.played, row.aided) for row in charts_of(home, review=False).results]


def by_an_export(home):
    write_match(home.root / "export.scopa", CLEAN)
    take_a_hint(home)
    Library(home).delete(Listed.of(CLEAN))
    shutil.rmtree(home.trash)
    return Library(home).open_file(home.root / "export.scopa")


def by_a_duplicate(home):
    Library(home).duplicate(Listed.of(CLEAN), "To peek")
    take_a_hint(home, next(each for each in whole(Library(home).unfinished()) if each.title))
    return CLEAN


def by_the_trash(home):
    Library(home).delete(Listed.of(CLEAN))
    take_a_hint(home, replace(CLEAN, id="f" * 32))
    Library(home).restore(Listed.of(CLEAN))
    return CLEAN


def by_the_last_good_copy(home):
    take_a_hint(home)
    file_of(home, CLEAN).write_bytes(b"{")
    return CLEAN


def by_a_sync_tool(home):
    take_a_hint(home)
    write_match(file_of(home, CLEAN), advanced(CLEAN))
    return CLEAN


@pytest.mark.parametrize(
    "route", [by_an_export, by_a_duplicate, by_the_trash, by_the_last_good_copy, by_a_sync_tool]
)
def test_an_unaided_copy_takes_the_mark(home, route):
    shelve(home, CLEAN)
    session = Library(home).open(route(home))
    assert session.saved.aided and read_match(file_of(home, session.saved)).aided
    play_on(session)
    assert counted(home) == [(1, True)]


@pytest.mark.parametrize(
    "place", ["saves/old.scopa.bak", "trash/00000001-old.scopa", f"archive/0-{CLEAN.id}.scopa"]
)
def test_a_copy_that_left_no_mark_is_found(home, place):
    write_match(home.root / place, advanced(AIDED, 99 if "archive" in place else 0))
    shelve(home, CLEAN)
    assert Library(home).open(CLEAN).saved.aided


def test_a_hint_in_another_window_marks_the_match_in_this_one(home):
    session = Library(home).open(CLEAN)
    take_a_hint(home)
    play_on(session)
    assert counted(home) == [(1, True)]


def test_other_matches_and_earlier_endings_stay_unaided(home):
    decided = play_on(Library(home).open(CLEAN))
    decided.mark_aided()
    assert not decided.saved.aided
    take_a_hint(home, replace(CLEAN, id="f" * 32))
    play_on(Library(home).open(replace(CLEAN, id="e" * 32, thinker_seed=99)))
    assert counted(home) == [(2, False)]


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_of_two_files_of_one_ending_the_aided_one_is_believed(home, names):
    for name, saved in zip(names, (CLEAN, AIDED), strict=True):
        write_match(home.archive / f"{name}.scopa", advanced(saved, 99))
    assert counted(home) == [(1, True)]
