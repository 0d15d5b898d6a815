"""A named save holds its moment for good."""

import errno
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from game.problem import Problem
from game.storage.matches.save_file import read_match, write_match
from tests.storage.fake_disk import refusing_writes
from tests.storage.homes import counts, opened
from tests.storage.samples import advanced, new_match, play_on, told


@pytest.fixture
def services(home):
    return opened(home)


@pytest.fixture
def session(services):
    saved = advanced(new_match(1, "scopa"), 4)
    players = services.seats.for_new_match((services.household.current.player, *saved.players[1:]))
    return services.library.open(replace(saved, players=players))


def named(services):
    return {each.preview.title: each for each in services.library.store.named()}


def go_back(services, title):
    return services.library.open(services.library.open_file(named(services)[title].path))


def test_each_name_keeps_its_moment_while_the_match_saves_itself(home, services, session):
    for title in ("Before", "After", "After"):
        session.save_under_name(title)
        play_on(session, 1)
    kept = sorted(map(read_match, home.named_saves.iterdir()), key=lambda e: e.updated)
    assert [(e.title, e.match.record.move_count) for e in kept] == [
        ("Before", 4),
        ("After", 5),
        ("After", 6),
    ]
    assert [(e.preview.title, e.moves) for e in services.library.unfinished()] == [("", 7)]


def test_going_back_is_an_aid_changes_no_named_save_and_loses_no_move(home, services, session):
    session.save_under_name("Before")
    services.library.close(play_on(session, 3))
    before = named(services)["Before"]
    data = before.path.read_bytes()
    assert services.library.would_be_an_aid(before)
    again = play_on(go_back(services, "Before"), 1, style=2)
    assert (again.saved.aided, again.saved.title, before.path.read_bytes()) == (True, "", data)
    assert [(e.moves, e.preview.aided) for e in services.library.unfinished()] == [
        (5, True),
        (7, True),
    ]


@pytest.mark.parametrize("fate", ["goes on", "ends", "is deleted"])
def test_going_back_keeps_the_match_s_title(services, session, fate):
    session.rename("Sunday")
    session.save_under_name("Before")
    services.library.close(play_on(session) if fate == "ends" else play_on(session, 3))
    if fate == "is deleted":
        services.library.delete(services.library.unfinished()[0])
    assert go_back(services, "Before").saved.title == "Sunday"


def test_it_is_dated_when_it_was_saved_and_not_by_its_last_move(services, session):
    before = datetime.now(UTC)
    session.save_under_name("Now")
    assert before <= named(services)["Now"].preview.updated <= datetime.now(UTC)


def test_opening_the_latest_moment_is_just_continuing(services, session):
    session.save_under_name("Now")
    services.library.close(session)
    assert not services.library.would_be_an_aid(named(services)["Now"])
    again = go_back(services, "Now")
    assert (again.saved.id, again.saved.aided) == (session.saved.id, False)


@pytest.mark.parametrize("way", ["deleting the match", "an export", "a duplicate"])
def test_every_way_back_to_an_earlier_moment_is_an_aid(home, services, session, way):
    library, earlier = services.library, session.saved
    session.save_under_name("Before")
    write_match(export := home.root / "export.scopa", earlier)
    duplicate = library.store.duplicate(earlier, "Copy")
    library.close(play_on(session, 3))
    if way == "deleting the match":
        library.delete(library.unfinished()[0])
        assert go_back(services, "Before").saved.aided
    else:
        assert library.open(
            library.open_file(export) if way == "an export" else duplicate
        ).saved.aided


def test_the_match_counts_once_by_its_first_ending(home, services, session):
    session.save_under_name("Before")
    services.library.close(play_on(session))
    for style in (1, 2):
        services.library.close(play_on(go_back(services, "Before"), style=style))
    assert counts(home) == {"": 1}
    assert [each.summary.aided for each in opened(home).history.latest(9)] == [False]
    assert list(named(services)) == ["Before"]


def test_a_deleted_one_comes_back_as_a_named_save(services, session):
    library = services.library
    session.save_under_name("Before")
    library.close(play_on(session, 1))
    for find in (lambda listed: listed, lambda _: library.deleted()[0]):
        library.delete(before := named(services)["Before"])
        assert (named(services), len(library.unfinished())) == ({}, 1)
        library.restore(find(before))
        assert (list(named(services)), len(library.unfinished())) == (["Before"], 1)


@pytest.mark.parametrize("title", ["../../up", "CON", "a/b:c?", "été 🙂", "x" * 300, "..."])
def test_any_title_stays_text_in_its_folder(home, services, session, title):
    session.save_under_name(title)
    (file,) = home.named_saves.iterdir()
    assert read_match(file).title == title[:40]


def test_a_full_disk_is_told_and_an_unreadable_one_is_named(home, services, session):
    with refusing_writes(errno.ENOSPC), pytest.raises(Problem, match="is full"):
        session.save_under_name("Before")
    session.save_under_name("Before")
    (file,) = home.named_saves.iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert named(services) == {}
    assert file.name in told(services) and file.exists()
