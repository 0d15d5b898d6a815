"""Merging people and giving matches away, with what they earned, and back again."""

import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.coach.review import Grade
from game.controller.background import Work
from game.controller.tour.progress import reviewed_progress
from game.model.home import Home
from game.model.saved import GUEST, Listed, Player
from tests.storage.homes import belongings, copy_over, counts, opened, played, released
from tests.storage.samples import FIXTURES, play_on

FAMILY = {"Léa": 7, "Tom": 3, "Mamie": 1}


@pytest.fixture
def home(tmp_path):
    return released("home-v2", tmp_path / "home")


def finished(services, occasion):
    return next(
        e for e in services.match_lists().finished(0, 99)[1] if e.preview.occasion == occasion
    )


def stars(services, name):
    services.histories.catch_up()
    return reviewed_progress(services.histories.of(services.household.called(name))).stars


def test_merged_people_have_everything_of_both_and_part_as_they_were(home):
    before, services = belongings(home), opened(home)
    services.transfers.merge(services.household.called("Tom"), into=services.household.current)
    # The match between them counts once.
    assert counts(home) == {"Léa": 9, "Mamie": 1}
    one, lea, tom = belongings(home)["Léa"], before["Léa"], before["Tom"]
    assert set(one["kept"]) >= {*lea["kept"], *tom["kept"]}
    assert one["marks"].keys() == {*lea["marks"], *tom["marks"]}
    assert (one["mistakes"], one["unfinished"]) == (lea["mistakes"] + tom["mistakes"], 2)
    for each in services.history.unfinished():
        services.library.close(play_on(services.library.open(each.read()), 0))
    services.transfers.undo(*services.transfers.made())
    after = belongings(home)
    for each in (before, after):
        del each["Léa"]["lessons_done"]
    assert (counts(home), after, services.transfers.made()) == (FAMILY, before, [])


@pytest.mark.parametrize("way", ["merge", "gift"])
def test_mistakes_leave_with_their_match(home, monkeypatch, way):
    monkeypatch.setattr(
        "game.coach.review.review_move",
        lambda *_: SimpleNamespace(grade=Grade.MISTAKE, cost=1),
    )
    services = opened(home)
    lea, _, mamie = services.household.people
    services.household.switch(mamie.id)

    def mistakes():
        services.practice.gather_mistakes(work := Work(), lambda: None)
        while work.is_running and work.ends_within(60):
            work.poll()
        return {each.key for each in services.practice.progress().mistakes}

    own = mistakes()
    new = played(home, 9999, lea.player)
    if way == "merge":
        services.transfers.merge(lea, into=mamie)
    else:
        services.transfers.give(Listed.of(new), 0, mamie)
    assert mistakes() > own != set()
    assert new.origin in services.practice.progress().rounds_reviewed
    services.transfers.undo(*services.transfers.made())
    assert mistakes() == own


def test_merging_whoever_has_the_screen_hands_it_to_the_one_who_stays(home):
    services = opened(home)
    services.transfers.merge(services.household.current, into=services.household.called("Mamie"))
    assert (services.household.current.name, services.preferences.current().zoom) == ("Mamie", 150)


def test_stars_and_keepsakes_follow_a_match_there_and_back(home):
    before, services = belongings(home), opened(home)
    for occasion in ("tour:garden-1", "day:2027-01-01"):
        services.transfers.give(finished(services, occasion), 0, services.household.called("Mamie"))
    assert counts(home) == {"Léa": 5, "Tom": 3, "Mamie": 3}
    assert (stars(services, "Léa"), stars(services, "Mamie")) == (2, 3)
    assert ["keepsake-daily" in belongings(home)[e]["kept"] for e in FAMILY] == [False, False, True]
    for transfer in services.transfers.made():
        services.transfers.undo(transfer)
    assert (counts(home), belongings(home)) == (FAMILY, before)


def test_decisions_outlast_the_index_a_cut_file_and_an_old_copy(home, tmp_path):
    services = opened(home)
    copy_over(home, old := Home.at(tmp_path / "old"))
    mamie = services.household.called("Mamie")
    services.transfers.give(finished(services, "tour:garden-2"), 0, mamie)
    expected = {"Léa": 6, "Tom": 3, "Mamie": 2}
    for harm in (
        home.index.unlink,
        lambda: home.transfers.write_bytes(home.transfers.read_bytes()[:99]),
        lambda: copy_over(old, home),
    ):
        harm()
        assert (counts(home), stars(opened(home), "Léa")) == (expected, 3)


def test_all_the_matches_under_one_name_can_go_at_once(tmp_path):
    """The last release gave the nameless owner's matches to a visitor."""
    home = Home.at(tmp_path)
    household = opened(home).household
    household.rename(household.current.id, "Marc")
    for seed, name in enumerate(["", "", "Marc", ""]):
        played(home, seed, name)
    services = opened(home)
    latest = services.match_lists().finished(0, 1)[1][0]
    alike = services.transfers.alike(latest, 0)
    services.transfers.give(latest, 0, services.household.add("Ana"), alike)
    assert counts(home) == {"Marc": 1, "Ana": 3}


def test_a_guest_s_seat_can_be_given_to_someone(home):
    played(home, 9999, Player("Zio", person=GUEST))
    services = opened(home)
    latest = services.match_lists().finished(0, 1)[1][0]
    services.transfers.give(latest, 0, services.household.called("Tom"))
    assert counts(home) == FAMILY | {"Tom": 4}
    services.transfers.undo(*services.transfers.made())
    assert counts(home) == FAMILY


def test_an_unfinished_match_comes_back_even_after_it_was_played_on(home):
    services = opened(home)
    (hers,) = services.history.unfinished()
    services.transfers.give(hers, 0, mamie := services.household.called("Mamie"))
    (given,) = services.histories.of(mamie).unfinished()
    services.library.close(play_on(services.library.open(given.read()), 1))
    assert services.history.unfinished() == []
    services.transfers.undo(*services.transfers.made())
    assert [each.moves for each in services.history.unfinished()] == [hers.moves + 1]


def test_two_computers_that_merge_two_people_each_way_still_have_one(home, tmp_path):
    opened(home)
    copy_over(home, other := Home.at(tmp_path / "other"))
    for each, names in ((home, ("Tom", "Mamie")), (other, ("Mamie", "Tom"))):
        services = opened(each)
        services.transfers.merge(*map(services.household.called, names))
    copy_over(other, home)
    assert sorted(counts(home).values()) == [4, 7]


def test_a_keepsake_earned_again_after_its_match_was_given_away_is_shown(home):
    services = opened(home)
    daily = finished(services, "day:2027-01-01")
    services.transfers.give(daily, 0, services.household.called("Mamie"))
    again = replace(daily.read(), id="f" * 32, thinker_seed=1)
    services.library.store.archive.add(replace(again, players=daily.preview.players))
    assert "keepsake-daily" in belongings(home)["Léa"]["kept"]


def test_transfers_of_version_1_are_read(home):
    opened(home)
    shutil.copy(FIXTURES / "seats-v1.json", home.transfers)
    assert counts(home) == {"Léa": 6, "Tom": 5}
