"""The household at the table: whose each seat is, and whose matches are shown."""

import shutil
from dataclasses import replace

import pytest

from game.controller.new_game.setup import Setup
from game.controller.services import Services
from game.engine.seating import Seating
from game.model.home import Home
from game.model.ownership import FIRST
from game.model.saved import GUEST, Player
from game.storage.matches import archive
from game.storage.matches.save_file import write_match
from tests.storage.samples import FIXTURES, advanced, new_match, play_on, whole

COMPUTER = Player(level="casual")


@pytest.fixture
def services(tmp_path):
    return Services(Home.at(tmp_path / "home"), seed=1)


@pytest.fixture
def first(services):
    return services.household.current.id


@pytest.fixture
def ana(services, first):
    services.household.rename(first, "Ana")
    return first


def new_game(services, people=1):
    setup, household = Setup(services.preferences.current().last_game), services.household
    setup.welcome(household.current, household.people)
    setup.choose_game("scopa")
    setup.seat(max(2, people))
    for seat, sitter in enumerate(setup.players):
        if seat >= people:
            setup.sit_character(seat, "")
        elif sitter.level:
            free = (each.player for each in setup.household if setup.seat_of(each.player) is None)
            setup.sit(seat, next(free, Player()))
    return setup


def dealt(services, setup, moves=0):
    setup.players = list(services.seats.from_setup(setup.players))
    services.preferences.change(last_game=setup.remembered())
    session = play_on(services.library.open(setup.start(services.library.maker)), moves)
    services.library.close(session)
    return session.saved


def with_names(services, *names):
    setup = new_game(services, len(names))
    for seat, name in enumerate(names):
        setup.set_name(seat, name)
    return setup


def typed(services, *names, moves=0):
    """A new name is a new player's, should the window ask."""
    return dealt(services, with_names(services, *names), moves)


def names(services):
    return [each.name for each in Services(services.home).household.people]


def counts(home):
    services = Services(home)
    services.histories.catch_up()
    people = services.household.everyone
    return {each.name: len(services.histories.of(each).latest(99)) for each in people}


def finished_ids(lists):
    count, page = lists.finished(0, 9)
    assert count == len(page)
    return {each.preview.id for each in page}


def seats(saved):
    return [(each.name, each.person) for each in saved.players if not each.level]


def test_a_lone_player_names_themselves_and_a_second_name_joins_them(services, first):
    assert seats(typed(services, "")) == [("", first)]
    assert services.seats.typed_over(with_names(services, "Ana").players) == 0
    services.household.rename(first, "Ana")  # the answer "That same player"
    assert seats(typed(services, "Ana")) == [("Ana", first)]
    assert seats(typed(services, "Ana", "")) == [("Ana", first), ("", GUEST)]
    assert names(services) == ["Ana"]
    assert services.seats.typed_over(with_names(services, "Ana", " Tom ").players) is None
    shared = typed(services, "Ana", " Tom ")
    tom = services.household.called("tom")
    assert seats(shared) == [("Ana", first), ("Tom", tom.id)]
    assert seats(typed(services, "TOM", "ana")) == [("Tom", tom.id), ("Ana", first)]
    assert seats(typed(services, "Ana", "Tom")) == seats(shared)
    assert seats(typed(services, "Ana", "ANA")) == [("Ana", first), ("ANA", GUEST)]
    assert names(services) == ["Ana", "Tom"]


def test_typing_over_a_name_takes_nothing_from_its_owner(services, ana):
    hers = typed(services, "Ana")
    assert services.seats.typed_over(with_names(services, "Tom").players) == 0
    his = typed(services, "Tom")
    assert (names(services), services.household.current.name) == (["Ana", "Tom"], "Tom")
    own = services.match_lists()
    assert [each.preview.id for each in own.unfinished()] == [his.id]
    services.household.switch(ana)
    assert [each.preview.id for each in own.unfinished()] == [hers.id]
    assert seats(dealt(services, new_game(services))) == [("Ana", ana)]


def test_seats_are_picked_among_the_household_or_left_to_a_guest(services, first):
    tom = services.household.add("Tom")
    setup = new_game(services, 3)
    assert [each.person for each in setup.players] == [first, tom.id, ""]
    setup.sit(0, tom.player)
    setup.sit(2, Player("Zio", person=GUEST))
    setup.set_portrait(0, "portrait-9")
    saved = dealt(services, setup, 36)
    expected = [("Tom", tom.id), ("", first), ("Zio", GUEST)]
    assert seats(saved) == seats(services.library.rematch(saved)) == expected
    assert names(services) == ["", "Tom"]
    assert services.household.find(tom.id).portrait == "portrait-9"


def test_a_match_started_without_new_game_is_the_current_person_s(services):
    tom = services.household.add("Tom")
    services.household.switch(tom.id)
    setup = Setup.at_once(services.preferences.current().last_game, "escoba")
    assert seats(setup.start(services.library.maker)) == [("Tom", tom.id)]


def test_a_renamed_person_s_match_is_still_the_same_match(services, ana, tmp_path):
    library, before = services.library, typed(services, "Ana", moves=3)
    write_match(export := tmp_path / "later.scopa", advanced(before, 4))
    services.household.rename(ana, "Anita")
    assert seats(library.unfinished()[0].preview) == [("Anita", ana)]
    session = play_on(library.open(before), 1)
    assert seats(session.saved) == [("Anita", ana)]
    library.close(session)
    assert library.open_file(export).id == before.id
    (only,) = whole(library.unfinished())
    assert (seats(only), only.match.record.move_count) == ([("Anita", ana)], 7)
    assert not services.take_notices()


@pytest.mark.parametrize(
    "stranger",
    [
        Player("Bob"),
        *(Player(name, person=mark) for name in ("Bob", "") for mark in (FIRST, "b0" * 8)),
    ],
)
def test_a_friend_s_file_makes_no_person_and_takes_nothing_over(services, ana, tmp_path, stranger):
    hers, library = typed(services, "Ana"), services.library
    services.household.add("Tom")
    friend = replace(new_match(9, "scopa", Seating(2)), players=(stranger, COMPUTER))
    write_match(tmp_path / "bob.scopa", friend)
    session = library.open(library.open_file(tmp_path / "bob.scopa"))
    own = services.match_lists()
    assert [seats(each.preview) for each in own.unfinished()] == [
        [(stranger.name, GUEST)],
        seats(hers),
    ]
    assert own.to_continue(own.unfinished()).preview.id == hers.id
    play_on(session)
    assert counts(services.home) == {"Ana": 0, "Tom": 0}
    assert finished_ids(own) == {friend.id}


def test_the_archive_follows_the_person_and_nothing_is_out_of_reach(services, ana):
    ids = [typed(services, *table, moves=36).id for table in (["Ana"], ["Tom"], ["Tom", "Ana"], [])]
    household, own = services.household, services.match_lists()
    assert finished_ids(own) == set(ids[1:])
    household.remove(household.current.id)
    assert finished_ids(own) == {ids[0], *ids[2:]}
    own.shows_everyone = True
    assert finished_ids(own) == set(ids)


def test_sifting_the_archive_opens_only_the_files_that_have_no_summary(services, ana, monkeypatch):
    for name in ("Ana", "Tom", "Tom"):
        typed(services, name, moves=36)
    with monkeypatch.context() as patch:
        patch.setattr(archive, "read_bytes", lambda path, limit: pytest.fail(path.name))
        assert Services(services.home).match_lists().finished(0, 0) == (2, [])
    services.home.index.unlink()
    assert services.match_lists().finished(0, 0) == (2, [])


def test_a_folder_of_the_first_release_is_shared_out(tmp_path):
    shutil.copytree(FIXTURES / "home-v1", tmp_path / "home", copy_function=shutil.copy)
    home = Home.at(tmp_path / "home")
    released = {path: path.read_bytes() for path in home.root.rglob("*.scopa")}
    services = Services(home)
    assert counts(home) == {"": 2, "Léa": 2, "Tom": 2}
    own = services.match_lists()
    found = {}
    for person in services.household.people:
        services.household.switch(person.id)
        moves = [each.moves for each in own.unfinished()]
        found[person.name] = moves, services.preferences.current().hints
    assert found == {"": ([], False), "Léa": ([10], False), "Tom": ([7], True)}
    assert {path: path.read_bytes() for path in released} == released
    play_on(services.library.open(own.unfinished()[0].read()))
    assert counts(home)["Tom"] == 3
    assert (own.unfinished(), services.take_notices()) == ([], [])
