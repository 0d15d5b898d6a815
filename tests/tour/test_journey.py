"""The tour's tables, and a person's way through them, by the controller."""

import json
import shutil

import pytest

from game.ai.players import LEVELS
from game.cli.main import main
from game.controller.ending.prizes import Picture
from game.controller.services import Services
from game.controller.tour.progress import Star
from game.model.characters import characters
from game.model.home import Home
from game.model.lessons import lessons
from game.model.places import places
from game.model.settings import FREE_BACKS
from game.model.tour import stops, table_after, tables
from game.resources import asset
from game.rulesets.catalogue import catalogue
from tests.tour.travelling import play_table, progress_of, review_finds, rewards_of

FIRST, SECOND, *_, LAST = tables().values()
SLOPPY = 9.0  # points lost a round


@pytest.fixture
def services(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOPA_HOME", str(tmp_path))
    monkeypatch.setattr("os.fsync", lambda file: None)
    review_finds(monkeypatch, SLOPPY)
    return Services(Home.at(tmp_path), seed=1)


def printed(capsys, command):
    assert main([command]) == 0
    return list(map(json.loads, capsys.readouterr().out.splitlines()))


def test_the_tables_rise_through_every_place_with_its_hosts(capsys):
    listed = printed(capsys, "tour")
    assert list(dict.fromkeys(each["place"] for each in listed)) == list(places())
    assert len(listed) == sum(len(stop.tables) for stop in stops().values())
    assert [each["rules"] for each in listed[:2]] == ["scopa", "escoba"]
    assert (listed[0]["level"], listed[-1]["level"]) == (LEVELS[0], LEVELS[-1])
    assert {each["players"] for each in listed} == {2, 3, 4, 5, 6}
    for table in tables().values():
        assert table.seating in catalogue()[table.rules_id].seatings
        assert table.place in {characters()[each].place for each in table.characters}
        assert len(set(table.characters)) == len(table.characters)
        assert table.behind < table.target
    assert all(asset("cards", "backs", f"{place}.svg").exists() for place in stops())


def test_a_host_teaches_each_game_where_it_is_first_played():
    firsts = {table.rules_id: table for table in reversed(tables().values())}
    assert len(firsts) >= 10
    for table in firsts.values():
        lesson = lessons()[table.lesson]
        assert (lesson.rules_id, len(lesson.steps)) == (table.rules_id, 2)
        assert characters()[lesson.teacher].place == table.place


def test_the_whole_tour(services, capsys):
    postcards, wins = [], 0
    for number, table in enumerate(tables().values(), 1):
        progress = progress_of(services)
        assert (progress.next_table, len(progress.open_tables)) == (table, number)
        for _ in range(3):
            saved = play_table(services, table)
            if (rewards := rewards_of(services, saved)).step:
                break
        wins += saved.match.winners == (0,)
        assert saved.match.totals_after(0)[1] == table.behind
        assert rewards.step.subject == (table_after(table).id if table is not LAST else "")
        postcards += [each.subject for each in rewards.prizes if each.picture is Picture.POSTCARD]
        assert services.backs() == [*FREE_BACKS, *postcards]
    assert (postcards, progress_of(services).next_table) == (list(places()), None)
    assert printed(capsys, "stats")[0]["people"][0]["stars"] == 2 * wins > len(tables())


def test_only_a_third_loss_opens_the_way_and_it_earns_no_star(services):
    steps = [rewards_of(services, play_table(services, FIRST, to_win=False)).step for _ in "123"]
    assert [step and step.subject for step in steps] == [None, None, SECOND.id]
    progress = progress_of(services)
    assert (progress.stars, progress.open_tables) == (0, [FIRST, SECOND])


@pytest.mark.parametrize(("over", "stars"), [(0, [Star.PLAYED_WELL]), (0.1, [])])
def test_a_loss_played_well_is_found_though_the_game_stopped_before_its_review(
    services, monkeypatch, over, stars
):
    review_finds(monkeypatch, FIRST.allowed_loss + over)
    play_table(services, FIRST, to_win=False)
    progress = progress_of(Services(services.home))
    assert (progress.stars_at(FIRST), SECOND in progress.open_tables) == (stars, bool(stars))


def test_each_star_is_announced_once_and_an_aided_win_earns_one(services):
    won = [
        [each.subject for each in rewards_of(services, play_table(services, FIRST, aided=a)).prizes]
        for a in (True, False, False)
    ]
    assert won == [[Star.WON], [Star.UNAIDED], []]


@pytest.mark.parametrize("lost", ["archive", "earned-v1"])
def test_stars_outlive_either_folder_and_are_one_persons(services, lost):
    play_table(services, FIRST)
    assert progress_of(services).stars == 2
    (folder,) = services.home.root.rglob(lost)
    shutil.rmtree(folder)
    assert progress_of(Services(services.home)).stars == 2
    services.household.switch(services.household.add("Léa").id)
    assert progress_of(services).open_tables == [FIRST]


def test_a_rematch_is_another_try_from_as_far_behind(services):
    table = next(each for each in tables().values() if each.behind)
    again = services.library.rematch(play_table(services, table, to_win=False))
    assert (again.occasion, again.match.totals) == (table.occasion, (0, table.behind))
