"""Which chapter is due, and what is kept of the story and the set pieces."""

import pygame
import pytest

from game.cli.main import main
from game.controller.backup.restoring import restore_file
from game.controller.services import Services
from game.controller.tour.person_tour import story_so_far
from game.model.characters import characters
from game.model.home import Home
from game.model.milestones import MilestoneKind
from game.model.set_pieces import set_pieces
from game.model.story import arrival_at, chapters, gift_of, parting_from, things
from game.model.tour import stops, tables
from game.resources import asset

PIECE = set_pieces()["garden"]


@pytest.fixture
def services(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOPA_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("os.fsync", lambda file: None)
    return Services(Home.at(tmp_path / "home"), seed=1)


def win(services, count):
    services.history.earned.keep(MilestoneKind.TABLE_WON.of(key) for key in list(tables())[:count])


def listen(services):
    person_tour = services.person_tour()
    due = person_tour.story_due(person_tour.kept())
    person_tour.hear(due)
    return [each.id for each in due]


def test_both_hosts_speak_on_arriving_and_leaving_and_every_thing_has_a_picture():
    for place in stops():
        hosts = {key for key, each in characters().items() if each.place == place}
        assert set(arrival_at(place).cast) == set(parting_from(place).cast) == hosts
    assert all(line.who in each.cast for each in chapters().values() for line in each.lines)
    assert len(set(map(gift_of, stops()))) == len(stops())
    files = sorted(asset("tour", "things").iterdir())
    assert {file.stem for file in files} == things()
    for file in files:
        picture = pygame.image.load_sized_svg(file, (64, 64))
        assert pygame.mask.from_surface(picture).count() > 600, file.name


def test_the_whole_tour_tells_each_chapter_once_and_in_order(services):
    heard = []
    for count in range(len(tables()) + 1):
        win(services, count)
        heard += listen(services) + listen(services)
        person_tour = services.person_tour()
        for place in person_tour.unread_postcards(person_tour.kept()):
            person_tour.read_postcard(place)
        heard += listen(services)
    assert heard == list(chapters())[:-1]  # the map adds the homecoming
    assert story_so_far(services.person_tour().kept()) == list(chapters().values())


@pytest.mark.parametrize(("won", "to_hear_again"), [(3, 2), (14, 6), (36, 14)])
def test_nothing_is_due_to_someone_who_got_there_without_the_story(services, won, to_hear_again):
    win(services, won)
    person_tour = services.person_tour()
    for place in person_tour.kept().finished_places:
        person_tour.read_postcard(place)
    assert listen(services) == []
    assert story_so_far(person_tour.kept()) == list(chapters().values())[:to_hear_again]


def test_they_are_told_the_reason_with_their_first_chapter_and_never_a_backlog(services):
    win(services, 18)
    assert listen(services) == []
    for place in ("garden", "naples"):
        services.person_tour().read_postcard(place)
    assert listen(services) == ["opening", "genoa-leaving"]


def test_a_pennant_is_one_person_s_and_follows_a_merge_and_a_backup(services, tmp_path):
    household = services.household
    household.rename(household.current.id, "Léa")
    first, other = household.current, household.add("Marc")
    household.switch(other.id)
    services.person_tour().keep_win(PIECE)
    listen(services)
    household.switch(first.id)
    assert not services.person_tour().has_won(PIECE)
    services.transfers.merge(other, first)
    assert services.person_tour().has_won(PIECE)

    assert main(["backup", str(tmp_path / "all.zip")]) == 0
    new = Services(Home.at(tmp_path / "new"), seed=1)
    restore_file(new, tmp_path / "all.zip", lambda share: None)
    new.refresh()
    new.household.switch(first.id)
    assert [new.person_tour().has_won(each) for each in set_pieces().values()] == [True] + [
        False
    ] * 5
    assert listen(new) == []


def test_a_pennant_is_no_star_opens_nothing_and_is_not_on_the_command_line(services, capsys):
    def printed():
        assert [main([command]) for command in ("tour", "puzzles", "stats")] == [0, 0, 0]
        return capsys.readouterr().out

    win(services, 1)
    before = printed(), services.person_tour().kept()
    for piece in set_pieces().values():
        services.person_tour().keep_win(piece)
    assert (printed(), services.person_tour().kept()) == before
