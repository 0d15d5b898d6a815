"""Named saves, names, transfers and backups, by clicks and keys."""

import shutil
from dataclasses import replace

import pygame
import pytest

from game.controller.matches import histories
from game.engine.replay import rewound
from game.model.home import Home
from game.storage.matches.save_file import read_match, write_match
from game.ui.scenes.help.about import AboutScene
from game.ui.shell import waiting
from scripts.scenes.laying import start
from tests.storage.homes import counts, opened, released
from tests.storage.samples import FIXTURES, new_match, play_on
from tests.ui.tables import drop, moves_made, on_screen, play_to_move, session_of, type_and_enter

FAMILY = {"Léa": 7, "Tom": 3, "Mamie": 1}


def save_as(pilot, title):
    pilot.press(pygame.K_s, pygame.KMOD_CTRL)
    type_and_enter(pilot, title)


def names(pilot):
    return [each.name for each in pilot.app.services.household.people]


def test_before_and_after_are_both_kept_and_going_back_asks(launch):
    pilot = launch(settings={"speed": "none"})
    start(pilot, players=2)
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
    start(pilot, name="Leah")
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
    start(pilot, name="Marc")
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
    drop(pilot, backup)
    assert "Everything in this backup is already here." in on_screen(pilot)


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


def test_named_saves_stay_under_their_own_row_after_going_back(launch, home):
    released("home-v2", home.root)
    pilot = launch(settings={"speed": "none"})
    library = pilot.app.services.library
    session = library.open(pilot.app.services.history.unfinished()[0].read())
    session.save_under_name("Before")
    library.close(play_on(session, 2))
    pilot.click("matches", "moment:0.0", "answer:0")
    pilot.app.routes.menu()
    pilot.click("matches")
    assert on_screen(pilot).count("Dimanche soir") == 2
    assert on_screen(pilot).count("has gone further") == 1
    assert pilot.scene.layer.find("moment:1.0") and not pilot.scene.layer.find("moment:0.0")


def test_the_second_ending_of_a_match_is_marked(launch):
    pilot = launch()
    library = pilot.app.services.library
    session = library.open(replace(new_match(1, "scopa"), title="Sunday"))
    session.save_under_name("Before")
    library.close(play_on(session))
    again = library.open_file(library.store.named()[0].path)
    library.close(play_on(library.open(again), style=1))
    pilot.click("matches", "tab:archive")
    words = on_screen(pilot)
    assert words.count("only the first ending counts") == 1
    assert words.index("only the first ending counts") < words.rindex("Sunday")


@pytest.mark.parametrize("name", ["Marc", ""])
def test_a_guest_s_matches_name_their_players(launch, home, name):
    opened(released("home-v2", home.root))
    won = read_match(max((FIXTURES / "home-v2-marc" / "archive").iterdir()))
    won = replace(won, players=(replace(won.players[0], name=name), *won.players[1:]))
    write_match(home.saves / "won.scopa", won)
    begun = replace(won, id="f" * 32, thinker_seed=1, match=rewound(won.match, 0)[0])
    write_match(home.saves / "begun.scopa", begun)
    pilot = launch()
    for way in (["matches"], ["tab:archive"]):
        pilot.click(*way)
        words = on_screen(pilot)
        assert words.count("A guest’s match") == 1
        assert f"{name or 'Guest'} and Aimé:" in words and "Your team wins" not in words


def test_only_one_s_own_win_is_you_win(launch, home):
    household = opened(released("home-v2", home.root)).household
    household.switch(household.called("Mamie").id)
    pilot = launch()
    pilot.click("matches", "tab:archive", "everyone:True")
    assert "Paul wins." in on_screen(pilot) and "You win!" not in on_screen(pilot)


@pytest.mark.parametrize(("typed", "people"), [("LÈA", 3), ("Lea", 3), ("Leah", 4)])
def test_the_name_question_can_be_cancelled_and_expects_a_rename_for_a_like_name(
    launch, home, typed, people
):
    released("home-v2", home.root)
    pilot = launch()
    start(pilot, name=typed)
    pilot.click("answer:3")
    assert names(pilot) == list(FAMILY)
    pilot.click("deal", "answer:0")
    assert (len(names(pilot)), pilot.app.services.household.current.name) == (people, typed)


def test_merging_two_who_have_played_each_other_warns(launch, home):
    released("home-v2", home.root)
    pilot = launch()
    lea, tom, mamie = (f"who:{each.id}" for each in pilot.app.services.household.people)
    pilot.click("people", "merge", tom, lea)
    assert "played 1 match against each other" in on_screen(pilot)
    pilot.click(mamie)
    assert "against each other" not in on_screen(pilot)


def test_a_match_can_go_to_a_guest_and_its_undo_says_which(launch, home):
    released("home-v2", home.root)
    pilot = launch()
    pilot.click("matches", "give:0", "guest")
    assert pilot.app.voice.toast == "Match given to a guest."
    assert "A guest’s match" in on_screen(pilot)
    pilot.click("back", "people")
    assert "from Léa to a guest" in on_screen(pilot) and "Dimanche soir" in on_screen(pilot)
    pilot.click(f"undo:{pilot.app.services.transfers.made()[0].id}")
    assert len(pilot.app.services.history.unfinished()) == 1


def test_damage_is_told_with_whose_file_it_was(launch, home):
    services = opened(released("home-v2", home.root))
    home.puzzles_of(services.household.current.id).write_bytes(b"")
    (home.folder_of(services.household.called("Tom").id) / "person.json").write_bytes(b"{")
    pilot = launch()
    assert "Tom: person.json was damaged" in on_screen(pilot)
    pilot.click("answer:0")
    pilot.app.routes.puzzles()
    pilot.pass_time(0)
    assert "Léa: puzzles.json was damaged" in on_screen(pilot)
