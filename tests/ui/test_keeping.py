"""Named saves, names, transfers and backups, by clicks and keys."""

import shutil

import pygame
import pytest

from game.controller import histories
from game.model.home import Home
from game.ui.scenes.help.about import AboutScene
from game.ui.shell import waiting
from tests.storage.homes import counts, released
from tests.ui.tables import drop, moves_made, on_screen, play_to_move, session_of, type_and_enter

FAMILY = {"Léa": 7, "Tom": 3, "Mamie": 1}


def save_as(pilot, title):
    pilot.press(pygame.K_s, pygame.KMOD_CTRL)
    type_and_enter(pilot, title)


def type_in_seat(pilot, name):
    pilot.click("new", "name:0")
    pilot.press(pygame.K_a, pygame.KMOD_CTRL)
    pilot.send(pygame.TEXTINPUT, text=name)
    pilot.click("deal")


def names(pilot):
    return [each.name for each in pilot.app.services.household.people]


def test_before_and_after_are_both_kept_and_going_back_asks(launch):
    pilot = launch(settings={"speed": "none"})
    pilot.click("new", "players:2", "deal")
    play_to_move(pilot, 0)
    save_as(pilot, "Before")
    play_to_move(pilot, 2)
    save_as(pilot, "After")
    pilot.quit()
    pilot = launch()
    pilot.click("matches")
    assert "Before" in on_screen(pilot) and "After" in on_screen(pilot)
    pilot.click("moment:0.0")
    assert (moves_made(pilot), session_of(pilot).saved.aided) == (2, False)
    pilot.app.routes.menu()
    pilot.click("matches", "moment:0.1")
    assert "counts as an aid" in on_screen(pilot)
    pilot.click("answer:0")
    assert (moves_made(pilot), session_of(pilot).saved.aided) == (0, True)


def test_named_saves_stay_in_reach_when_their_match_is_deleted(launch):
    pilot = launch()
    pilot.click("new", "deal")
    save_as(pilot, "Before")
    pilot.app.routes.menu()
    pilot.click("matches", "delete:0")
    assert not pilot.scene.layer.find("open:0")
    pilot.click("moment:0.0")
    assert session_of(pilot)


@pytest.mark.parametrize(
    ("answer", "people", "seated", "keeps_her_match"),
    [
        (0, ["Léa", "Tom", "Mamie", "Leah"], "Leah", False),
        (1, ["Leah", "Tom", "Mamie"], "Leah", True),
        (2, ["Léa", "Tom", "Mamie"], "Léa", True),
    ],
)
def test_a_name_typed_over_one_s_own_is_a_question(
    launch, home, answer, people, seated, keeps_her_match
):
    released("home-v2", home.root)
    pilot = launch()
    type_in_seat(pilot, "Leah")
    assert "Who is Leah?" in on_screen(pilot)
    pilot.press(pygame.K_ESCAPE)
    assert names(pilot) == list(FAMILY)
    pilot.click("deal", f"answer:{answer}")
    services = pilot.app.services
    assert (names(pilot), services.household.current.name) == (people, seated)
    assert session_of(pilot).saved.players[0].name == "Leah"
    titles = [each.preview.title for each in services.history.unfinished()]
    assert ("Dimanche soir" in titles) is keeps_her_match


def test_a_visitor_s_name_takes_nothing_from_a_nameless_owner(launch):
    pilot = launch()
    pilot.click("new", "deal")
    mine = session_of(pilot).saved.id
    pilot.app.routes.menu()
    type_in_seat(pilot, "Marc")
    pilot.click("answer:0")
    services = pilot.app.services
    owner, marc = map(services.histories.of, services.household.people)
    assert [each.preview.id for each in owner.unfinished()] == [mine]
    assert (marc.person.name, len(marc.unfinished())) == ("Marc", 1)


def test_giving_and_merging_are_undone_under_players(launch, home):
    released("home-v2", home.root)
    pilot = launch()
    lea, tom, mamie = (f"who:{each.id}" for each in pilot.app.services.household.people)
    pilot.click("matches", "tab:archive", "give:0", mamie, "answer:0")
    assert counts(home) == {"Léa": 6, "Tom": 3, "Mamie": 2}
    pilot.click("back", "people", "merge", tom, mamie, "merge")
    assert list(counts(home)) == ["Léa", "Tom"]
    assert "Mamie was merged into Tom." in on_screen(pilot)
    for transfer in pilot.app.services.transfers.made():
        pilot.click(f"undo:{transfer.id}")
    assert counts(home) == FAMILY and pilot.widget(lea)


def test_a_match_that_cannot_be_counted_is_named_on_screen(launch, home):
    file = min(released("home-v2", home.root).archive.iterdir())
    file.write_bytes(file.read_bytes()[:-9])
    pilot = launch()
    for way in (["album"], ["matches", "tab:archive"]):
        pilot.click(*way)
        pilot.wait_for_input()
        pilot.click("uncounted")
        assert file.name in on_screen(pilot) and "cut short" in on_screen(pilot)
        pilot.app.routes.menu()


def test_a_backup_dropped_on_a_new_computer_s_welcome_is_restored(launch, home, tmp_path):
    released("home-v2", home.root)
    pilot = launch()
    pilot.app.shell.last_folder = tmp_path
    pilot.click("matches", "tab:backup", "back-up", "choose")
    (backup,) = tmp_path.glob("*.zip")
    assert backup.name in on_screen(pilot)
    pilot.quit()
    shutil.rmtree(home.root)
    pilot = launch(welcome=True)
    (cut := tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:5000])
    drop(pilot, cut)
    assert "nothing was restored" in on_screen(pilot)
    drop(pilot, backup)
    assert "Matches: 13" in on_screen(pilot)
    pilot.click("answer:0")
    assert (names(pilot), counts(home)) == (list(FAMILY), FAMILY)
    assert "Dimanche soir" in pilot.widget("continue").spoken()


def test_a_large_home_is_upgraded_behind_a_sign_before_anything_is_offered(
    launch, home, monkeypatch
):
    monkeypatch.setattr(histories, "_FEW", 0)
    monkeypatch.setattr(waiting, "_UNNOTICED", 0)
    released("home-v2", home.root)
    pilot = launch(welcome=True)
    assert (names(pilot), pilot.app.preferences.current().own_deck) == (list(FAMILY), "Nonna")
    assert "Dimanche soir" in pilot.widget("continue").spoken()
    pilot.quit()
    assert not launch().app.services.household.awaits_matches


def test_about_names_both_folders_where_there_are_two(launch, tmp_path):
    pilot = launch()
    two = Home(tmp_path / "data", tmp_path / "config", tmp_path / "logs")
    pilot.app.stack.push(AboutScene(pilot.app.shell, two))
    assert str(two.root) in on_screen(pilot) and str(two.settings_folder) in on_screen(pilot)
