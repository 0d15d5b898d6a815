import json
import shutil
from dataclasses import replace
from datetime import timedelta

import pytest

from game.controller.services import Services
from game.engine.seating import Seating
from game.model.home import Home
from game.model.ownership import FIRST
from game.model.people import Person
from game.model.saved import GUEST, Player
from game.problem import Problem
from game.storage.files.pending_notices import keep_pending
from game.storage.matches.archive import Archive
from tests.storage.samples import FIXTURES, advanced, new_match, shelve, told


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path)


def archive(home, *tables):
    """Each table is its people: names, as a released version wrote them, or whole players."""
    for table in tables:
        day = len(Archive(home).files()) + 1
        saved = advanced(new_match(day, "scopa", Seating(2)), 36)
        saved = replace(saved, updated=saved.updated + timedelta(days=day))
        people = [Player(each) if isinstance(each, str) else each for each in table]
        Archive(home).add(replace(saved, players=(*people, Player(level="casual"))[:2]))


def household_of(home):
    return Services(home).household


def counts(home):
    services = Services(home)
    services.histories.catch_up()
    people = services.household.everyone
    return {each.name: len(services.histories.of(each).latest(99)) for each in people}


def lose_spares(file):
    for spare in file.parent.glob(f"{file.stem}.*.bak"):
        spare.unlink()


def last_played_as(home, name):
    game = {"rules": "scopa", "players": [{"name": name}, {"level": "casual"}]}
    home.settings_file.write_text(json.dumps({"version": 1, "zoom": 150, "last_game": game}))


@pytest.mark.parametrize(
    ("last_name", "tables", "expected"),
    [
        ("", [], {"": 0}),
        ("", [[""], ["", ""]], {"": 2}),
        ("", [[""], ["LÉA"], ["Léa"], ["", "léa"], ["Léa", "Léa"]], {"": 2, "Léa": 4}),
        ("Tom", [["Ana"], [""]], {"": 1, "Ana": 1}),
        ("Tom", [["Ana"], ["tom"], [""], ["", "Ana"], ["", ""]], {"": 3, "Ana": 2, "tom": 1}),
        ("Tom", [["Ana"], ["tom"]], {"tom": 1, "Ana": 1}),
        ("", [["Ana"], ["Tom"], [""], ["ANA", "Tom"]], {"": 1, "ANA": 2, "Tom": 2}),
        ("", [["Ana"], ["Tom"], ["Tom"]], {"Ana": 1, "Tom": 2}),
    ],
)
def test_released_matches_go_to_people_by_their_names(home, last_name, tables, expected):
    last_played_as(home, last_name)
    archive(home, *tables)
    assert list(counts(home).items()) == list(expected.items())
    assert [each.name for each in household_of(home).people] == list(expected)
    last_played_as(home, "Someone else")
    assert counts(home) == expected


def test_a_guest_s_seat_is_nobody_s(home):
    archive(home, [Player("Ana", person=FIRST), Player("Zio", person=GUEST)])
    assert counts(home) == {"Ana": 1}


def test_released_settings_are_the_first_person_s_and_each_keeps_their_own(home):
    shutil.copy(FIXTURES / "settings-v1.json", home.settings_file)
    services = Services(home)
    released, first = services.preferences.current(), services.household.current
    tom = services.household.add("Tom")
    services.household.switch(tom.id)
    assert services.preferences.current().language == released.language
    assert not services.preferences.current().last_game.rules
    services.preferences.change(speed="none", hints=not released.hints)
    again = Services(home)
    assert (again.household.current, again.preferences.current().speed) == (tom, "none")
    again.household.switch(first.id)
    assert again.preferences.current() == released


def test_renaming_keeps_matches_and_removing_can_be_undone(home):
    archive(home, ["Ana"], ["Tom"])
    household = household_of(home)
    ana, tom = household.people
    household.rename(tom.id, "Thomas")
    newcomer = household.add("tom")
    archive(home, [newcomer.player], [newcomer.player])
    assert counts(home) == {"Ana": 1, "Thomas": 1, "tom": 2}
    household.switch(tom.id)
    household.remove(tom.id)
    assert [each.name for each in household_of(home).people] == ["Ana", "tom"]
    assert household.current.id == ana.id
    for refused in ("ANA", "thomas", " "):
        with pytest.raises(Problem):
            household.add(refused)
    household.restore(tom.id)
    assert len(household_of(home).people) == 3


def test_two_windows_keep_each_other_s_people(home):
    one, other = household_of(home), household_of(home)
    tom = one.add("Tom")
    other.add("Ana")
    other.set_portrait(tom.id, "portrait-9")
    one.rename(tom.id, "Thomas")
    people = household_of(home).people
    assert [each.name for each in people] == ["", "Thomas", "Ana"]
    assert people[1].portrait == "portrait-9"


def test_of_a_sync_tool_s_copies_the_last_change_wins(home):
    household = household_of(home)
    household.rename(ana := household.current.id, "Ana")
    file = home.folder_of(ana) / "person.json"
    older = file.read_bytes()
    household.rename(ana, "Anita")
    file.rename(file.with_name("person (conflicted copy).json"))
    file.write_bytes(older)
    lose_spares(file)
    household = household_of(home)
    assert household.current.name == "Anita"
    household.rename(ana, "Nita")
    assert household_of(home).current.name == "Nita"


@pytest.mark.parametrize("damage", [b"", b'{"name": "To', b'{"name": 3}', b"\xff\xfe\x00"])
@pytest.mark.parametrize("has_spare", [True, False])
def test_a_damaged_person_is_set_aside_and_rebuilt(home, damage, has_spare):
    archive(home, ["Ana"], ["Tom"])
    household = household_of(home)
    tom = household.people[1]
    household.rename(tom.id, "Thomas")
    archive(home, [household.people[1].player])
    (file := home.folder_of(tom.id) / "person.json").write_bytes(damage)
    if not has_spare:
        lose_spares(file)
    assert "set aside" in str(Services(home).take_notices()[0])
    assert [each.read_bytes() for each in home.damaged.iterdir()] == [damage]
    assert counts(home) == {"Ana": 1, "Thomas": 2}
    assert not Services(home).take_notices()


def test_a_newer_version_s_person_is_never_rewritten(home):
    services = Services(home)
    ana = services.household.add("Ana")
    file = home.folder_of(ana.id) / "person.json"
    file.write_text(newer := '{"version": 2, "name": {"given": "Ana"}}')
    services.household.rename(ana.id, "Tom")
    assert file.read_text() == newer
    assert "newer version" in str(services.take_notices()[0])


def test_a_person_of_version_1_is_read(home):
    home.folder_of(FIRST).mkdir(parents=True)
    shutil.copy(FIXTURES / "person-v1.json", home.folder_of(FIRST) / "person.json")
    (lea,) = household_of(home).people
    assert lea == Person(lea.id, "Léa", "portrait-4", ("léa",), is_first=True)
    assert lea.id != FIRST and household_of(home).people == [lea]


def test_a_lone_player_s_unfinished_match_names_them(home):
    shelve(home, advanced(new_match()))
    assert [(e.is_first, e.name) for e in household_of(home).people] == [(True, "Niccolò")]


@pytest.mark.parametrize(("answer", "is_offered"), [("new", False), ("knows", True), (None, True)])
def test_only_someone_new_to_the_game_has_the_tutorial_to_come(home, answer, is_offered):
    services = Services(home)
    person = services.household.current
    services.preferences.welcome(person, answer)
    assert Services(home).preferences.current().tutorial_offered is is_offered


def test_a_folder_with_only_a_match_is_not_unused(home):
    assert Services(home).is_unused()
    shelve(home, advanced(new_match()))
    assert not Services(home).is_unused()


def test_what_the_command_line_met_is_told_once(home):
    keep_pending(home.untold, Problem("The disk was full."))
    services = Services(home)
    assert (told(services), told(services), told(Services(home))) == ("The disk was full.", "", "")


def test_someone_just_added_has_yet_to_be_asked_what_they_know(home):
    services = Services(home)
    assert services.preferences.of(services.household.add("Tom")).is_newcomer


def test_a_folder_with_only_a_setting_is_not_unused(home):
    services = Services(home)
    services.household.settings_of(services.household.current.id).change(lambda _: {"muted": True})
    assert not services.is_unused()
