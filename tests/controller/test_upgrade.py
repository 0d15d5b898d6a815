"""Folders of earlier releases, alone and copied over one another."""

import errno
import json
import shutil
from dataclasses import replace

import pytest

from game.controller.services import Services
from game.controller.tour.progress import reviewed_progress
from game.model.home import Home
from game.model.ownership import FIRST
from game.model.saved import GUEST, Player
from game.storage.matches import archive
from game.storage.matches.save_file import read_match, write_match
from tests.storage.fake_disk import refusing_writes
from tests.storage.homes import (
    belongings,
    copy_over,
    counts,
    opened,
    played,
    released,
    reported,
)
from tests.storage.samples import FIXTURES, advanced, new_match, play_on, told
from tests.tour.travelling import review_finds

FAMILY = {"Léa": 7, "Tom": 3, "Mamie": 1}


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path / "here")


@pytest.fixture
def other(tmp_path):
    return Home.at(tmp_path / "there")


def first_is(home, name, *earlier, file="person.json"):
    """As 1.0.0 wrote it."""
    home.folder_of(FIRST).mkdir(parents=True, exist_ok=True)
    keys = [each.casefold() for each in (*earlier, name) if each]
    entry = {"version": 1, "changed": "2026-12-25T10:31:12Z", "name": name, "answers_to": keys}
    (home.folder_of(FIRST) / file).write_text(json.dumps(entry))


def stars(home):
    services = opened(home)
    histories = map(services.histories.of, services.household.people)
    return {each.person.name: reviewed_progress(each).stars for each in histories}


@pytest.mark.parametrize("name", ["home-v2", "home-v2-marc"])
def test_a_well_used_home_opens_whole_with_no_match_replayed_or_changed(home, monkeypatch, name):
    released(name, home.root)
    matches = {path: path.read_bytes() for path in home.root.rglob("*.scopa")}
    monkeypatch.setattr(archive, "decode", None)
    for _ in range(2):
        assert belongings(home) == reported(name)["people"]
    assert {path: path.read_bytes() for path in matches} == matches
    assert not home.folder_of(FIRST).exists()
    assert opened(home).take_notices() == []


def test_it_opens_whole_on_a_read_only_disk_too(home):
    released("home-v2", home.root)
    with refusing_writes(errno.EROFS):
        assert belongings(home) == reported("home-v2")["people"]
    assert belongings(home) == reported("home-v2")["people"]


def test_whoever_played_last_still_has_the_screen_the_deck_and_the_rules(home):
    services = opened(released("home-v2", home.root))
    assert services.household.current.name == "Léa"
    assert (services.preferences.current().own_deck, services.decks.names()) == ("Nonna", ["Nonna"])
    assert [each.name for each in services.house_sets.all()] == ["Chez Mamie"]
    assert [each.preview.owners for each in services.match_lists().deleted()] == [
        [services.household.current.id]
    ]


@pytest.mark.parametrize(("table", "nameless"), [(["", "Marc"], 13), (["Marc"], 12)])
def test_nameless_matches_never_go_to_a_name(home, table, nameless):
    for seed in range(12):
        played(home, seed, "")
    played(home, 12, *table)
    assert counts(home) == {"": nameless, "Marc": 1}


def test_the_oldest_release_s_seats_go_by_name_in_any_case_even_later(home):
    played(home, 1, "Léa", "tom")
    assert counts(home) == {"Léa": 1, "tom": 1}
    played(home, 2, "TOM", "LÉA")
    assert counts(home) == {"Léa": 2, "tom": 2}


def test_ids_differ_between_computers_and_agree_between_copies(home, other, tmp_path):
    played(home, 1, "Léa", "Tom")
    played(other, 2, "Léa", "Tom")
    copy_over(home, twin := Home.at(tmp_path / "twin"))
    here, there, again = ({e.id for e in opened(h).household.people} for h in (home, other, twin))
    assert (len(here), here & there, again) == (2, set(), here)
    assert opened(home).household.add("Zoé").id != opened(other).household.add("Zoé").id


@pytest.mark.parametrize("is_other_upgraded", [True, False])
@pytest.mark.parametrize("names", [("home-v2", "home-v2-marc"), ("home-v2-marc", "home-v2")])
def test_one_folder_copied_over_another_leaves_everyone_whole(
    home, other, monkeypatch, names, is_other_upgraded
):
    opened(released(names[0], home.root))
    released(names[1], other.root)
    if is_other_upgraded:
        opened(other)
    copy_over(other, home)
    found, expected = belongings(home), reported(names[0])["people"] | reported(names[1])["people"]
    if is_other_upgraded:  # one index has replaced the other, and reviews are made again
        for each in (*found.values(), *expected.values()):
            del each["reviewed"]
    assert found == expected


def test_two_nameless_owners_stay_two(home, other):
    for each, seeds in ((home, [1, 2]), (other, [3])):
        first_is(each, "")
        for seed in seeds:
            played(each, seed, Player(person=FIRST))
        opened(each)
    copy_over(other, home)
    services = opened(home)
    histories = map(services.histories.of, services.household.people)
    assert sorted(len(each.latest(9)) for each in histories) == [1, 2]


def test_folders_that_only_the_last_release_has_opened_are_told_apart_by_name(home):
    released("home-v2-marc", home.root)
    released("home-v2", home.root)
    assert counts(home) == FAMILY | {"Marc": 3}
    assert stars(home) == {"Léa": 5, "Tom": 1, "Mamie": 0, "Marc": 9}
    assert belongings(home)["Léa"]["kept"] == reported("home-v2")["people"]["Léa"]["kept"]


@pytest.mark.parametrize("names", [("home-v2", "home-v2-marc"), ("home-v2-marc", "home-v2")])
def test_the_summaries_and_a_mended_accent_keep_both_owners_whole(home, names):
    for name in names:
        released(name, home.root)
    assert "two computers" in told(opened(home))
    assert (counts(home), told(opened(home))) == (FAMILY | {"Marc": 3}, "")
    assert stars(home) == {"Léa": 5, "Tom": 1, "Mamie": 0, "Marc": 9}


def test_with_no_evidence_a_nameless_match_stays_and_the_household_is_told(home):
    released("home-v2", home.root)
    released("home-v2-marc", home.root)
    home.old_summaries.unlink()
    assert "Give to…" in told(opened(home))
    assert counts(home) == FAMILY | {"Léa": 6, "Marc": 4}


def test_a_nameless_owner_s_matches_from_another_computer_are_noticed(home):
    released("home-v2-marc", home.root)
    shutil.copy(min((FIXTURES / "home-v2" / "archive").iterdir()), home.archive)
    assert "two computers" in told(opened(home))


def test_every_document_has_a_spare_once_it_is_upgraded(home):
    opened(released("home-v2", home.root))
    for file in (*home.people.rglob("*.json"), home.heard):
        file.write_bytes(b"")
    assert belongings(home) == reported("home-v2")["people"]
    assert list(home.root.glob("heard.*.bak"))


def test_a_sync_tool_s_copy_of_the_first_person_is_someone_else_if_no_name_is_shared(home):
    first_is(home, "Anita", "Ana")
    first_is(home, "Ana", file="person (conflicted copy).json")
    first_is(home, "Marc", file="person.sync-conflict-1.json")
    played(home, 1, Player("Ana", person=FIRST))
    assert counts(home) == {"Anita": 1, "Marc": 0}


def test_opening_the_game_once_before_syncing_blanks_no_name(home, other):
    released("home-v2", home.root)
    opened(home)
    Services(other).preferences.change(tutorial_offered=True, window=(1, 2, 960, 600))
    copy_over(other, home)
    assert belongings(home) == reported("home-v2")["people"]


def test_a_name_that_the_last_release_blanked_is_found_again(home):
    played(home, 1, Player("Ana", person=FIRST))
    first_is(home, "")
    assert counts(home) == {"Ana": 1}


def test_an_old_copy_of_the_folder_put_back_adds_nobody(home):
    services = opened(released("home-v2", home.root))
    services.household.rename(services.household.current.id, "Léa B.")
    released("home-v2", home.root)
    assert counts(home) == {"Léa B.": 7, "Tom": 3, "Mamie": 1}


@pytest.mark.parametrize("kept", [0, 0.5, 0.95])
@pytest.mark.parametrize("has_spare", [True, False])
@pytest.mark.parametrize("name", ["Ana", "Tom"])
def test_someone_renamed_whose_file_is_cut_short_stays_one(home, name, has_spare, kept):
    played(home, 1, "Ana")
    played(home, 2, "Tom")
    household = opened(home).household
    household.rename(household.called(name).id, "Renamed")
    played(home, 3, (person := household.called("Renamed")).player)
    file = home.folder_of(person.id) / "person.json"
    file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    for spare in () if has_spare else file.parent.glob("person.*.bak"):
        spare.unlink()
    assert counts(home) == {"Tom" if name == "Ana" else "Ana": 1, "Renamed": 2}


@pytest.mark.parametrize("kept", [0, 0.5, 0.8])
def test_an_unreadable_owner_keeps_every_seat_whatever_its_name(home, kept):
    played(home, 1, "Ana")
    played(home, 2, Player("Nita", person=FIRST), "Bob")
    played(home, 3, Player("Anita", person=FIRST))
    first_is(home, "Anita", "Ana", "Nita")
    file = home.folder_of(FIRST) / "person.json"
    file.write_bytes(cut := file.read_bytes()[: int(kept * file.stat().st_size)])
    assert counts(home) == {"Anita": 3, "Bob": 1}
    assert [each.read_bytes() for each in home.damaged.iterdir()] == [cut]


@pytest.mark.parametrize("is_upgraded", [True, False])
@pytest.mark.parametrize("file_name", ["from Marc.scopa", "{id}.scopa"])
@pytest.mark.parametrize("person", [FIRST, "0123456789abcdef"])
def test_a_friend_s_tour_win_copied_into_saves_is_a_guest_s(
    home, monkeypatch, is_upgraded, file_name, person
):
    review_finds(monkeypatch, 9)
    released("home-v2", home.root)
    if is_upgraded:
        opened(home)
    won = read_match(max((FIXTURES / "home-v2-marc" / "archive").iterdir()))
    won = replace(won, players=(replace(won.players[0], person=person), *won.players[1:]))
    write_match(home.saves / file_name.format(id=won.id), won)
    for _ in range(2):  # among the saves, and then in the archive
        assert (counts(home), stars(home)["Léa"]) == (FAMILY, 5)
        opened(home).library.unfinished()
    (archived,) = home.archive.glob(f"*{won.id}*")
    assert read_match(archived).players[0].person == GUEST


def test_a_nameless_friend_s_match_stays_a_guest_s_to_its_end(home):
    released("home-v2", home.root)
    library = opened(home).library
    friend = advanced(new_match(1, "scopa"), 4)
    friend = replace(friend, players=(Player(person=FIRST), *friend.players[1:]))
    write_match(home.saves / f"{friend.id}.scopa", friend)
    (listed,) = (each for each in library.unfinished() if each.preview.id == friend.id)
    assert play_on(library.open(listed.read())).match.is_over
    assert counts(home) == FAMILY


def test_people_are_found_again_in_the_matches_if_their_whole_folder_is_lost(home):
    household = opened(home).household
    household.rename(household.current.id, "Ana")
    played(home, 1, household.current.player, household.add("Tom").player)
    assert counts(home) == {"Ana": 1, "Tom": 1}
    shutil.rmtree(home.people)
    assert counts(home) == {"Ana": 1, "Tom": 1}


def test_an_edited_outer_settings_file_is_still_the_first_person_s(home):
    opened(released("home-v2", home.root))
    home.settings_file.write_text('{"version": 1, "zoom": 125}')
    services = opened(home)
    assert services.preferences.current().zoom == 125
    services.preferences.change(volume=3)
    assert json.loads(home.settings_file.read_bytes())["volume"] == 3
