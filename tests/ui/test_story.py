"""The tour's story and set pieces, through real input."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.ai.baselines import greedy_move
from game.i18n.language import LANGUAGES
from game.model.milestones import MilestoneKind
from game.model.set_pieces import set_pieces
from game.model.story import chapters
from game.model.tour import stops, tables
from game.ui.platform.presses import DOUBLE_CLICK
from game.ui.scenes.tour.farewells import PostcardDialog, TourFinale
from game.ui.scenes.tour.map import TourMap
from game.ui.scenes.tour.set_piece_card import SetPieceCard
from game.ui.scenes.tour.set_piece_table import SetPieceResult
from game.ui.scenes.tour.telling import StoryBook, Telling
from scripts.check_set_pieces import sure_moves
from tests.ui.test_tour import reach
from tests.ui.test_tutorial import QUICK


def words(pilot):
    return pilot.scene.layer.root.spoken()


def open_map(pilot):
    pilot.app.routes.tour()
    pilot.wait_for_input()


def press(pilot, key):
    pilot.pass_time(DOUBLE_CLICK + 1)
    pilot.press(key)


def test_enter_hears_the_opening_out_and_it_comes_back_only_when_asked_for(launch):
    pilot = launch(draws_every=50)
    open_map(pilot)
    for line in (*chapters()["opening"].lines, *chapters()["garden-arriving"].lines):
        assert line.says in words(pilot)
        press(pilot, pygame.K_RETURN)
    assert pilot.scene.layer.focused.key == "table:garden-1"
    open_map(pilot)
    pilot.click("story")
    assert not pilot.scene.layer.find("story:garden-leaving")
    pilot.click("story:garden-arriving", "go-on", "previous")
    assert "all this whispering" in words(pilot)
    press(pilot, pygame.K_ESCAPE)
    assert isinstance(pilot.scene, StoryBook)


def test_quitting_in_the_middle_does_not_bring_it_back(launch):
    pilot = launch(draws_every=50)
    open_map(pilot)
    assert isinstance(pilot.scene, Telling)
    pilot.quit()
    pilot = launch(draws_every=50)
    open_map(pilot)
    assert isinstance(pilot.scene, TourMap)


def test_a_folder_of_the_first_release_opens_on_the_map_with_its_stars(launch, home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "home-v2-marc", home.root)
    pilot = launch(draws_every=50)
    pilot.wait_for_input()
    open_map(pilot)
    assert "9 stars of 108" in pilot.scene.introduction()


def test_the_last_gift_leads_home_once_and_the_postcard_to_the_party_always(launch):
    pilot = launch(settings=QUICK, draws_every=50)
    earned = pilot.app.services.history.earned
    earned.keep(MilestoneKind.TABLE_WON.of(key) for key in tables())
    earned.keep(
        [
            MilestoneKind.CHAPTER_HEARD.of("opening"),
            *(MilestoneKind.POSTCARD_READ.of(place) for place in list(stops())[:-1]),
        ]
    )
    open_map(pilot)
    satchel = pilot.app.stack.visible()[0].layer.find("story").spoken()
    assert "Paco’s drum" in satchel and "cake" not in satchel
    assert pilot.scene.chapter.id == "buenos-aires-leaving"
    pilot.click("skip")
    reach(pilot, PostcardDialog)
    pilot.click("go-on")
    assert pilot.scene.chapter.id == "homecoming"
    pilot.click("skip")
    assert isinstance(pilot.scene, TourFinale)
    pilot.click("go-on")
    assert "Nélida’s cake" in pilot.widget("story").spoken()
    pilot.click("postcard", "go-on")
    assert isinstance(pilot.scene, TourFinale)


def test_a_set_piece_is_missed_tried_again_and_won_with_its_goal_in_view(launch, home):
    pilot, piece = launch(settings=QUICK, draws_every=50), set_pieces()["garden"]
    open_map(pilot)
    pilot.click("skip", "stop:naples", "challenge:naples")
    assert not pilot.scene.layer.find("play")
    pilot.click("back", "stop:garden", "challenge:garden", "play")

    def play(choose):
        def move(turn):
            assert piece.goal in words(pilot)
            return choose(turn.selection.view)

        pilot.play_on(move, lambda: isinstance(pilot.scene, SetPieceResult))

    assert piece.clue not in words(pilot)
    play(greedy_move)
    assert pilot.scene.title() == "Not this time"
    press(pilot, pygame.K_RETURN)
    assert piece.clue in words(pilot)
    play(lambda view: sure_moves(piece, view)[0])
    assert pilot.scene.title() == "Challenge won!"
    pilot.click("map")
    assert "Challenge won!" in pilot.widget("challenge:garden").spoken()
    assert "0 stars of 108" in pilot.scene.introduction()
    assert not list(home.root.rglob("*.scopa"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("zoom", [100, 150])
def test_all_that_a_host_says_is_in_sight_without_scrolling(launch, language, zoom):
    app = launch(language=language, settings={"zoom": zoom}, draws_every=10_000).app
    shell, person_tour = app.shell, app.services.person_tour()
    dialogs = [Telling(shell, [each]) for each in chapters().values()]
    for piece in set_pieces().values():
        dialogs.append(SetPieceCard(shell, piece, person_tour, app.preferences, True))
        dialogs += [SetPieceResult(shell, piece, is_won, print, print) for is_won in (False, True)]
    for dialog in dialogs:
        dialog.refresh()
    assert [each.introduction() for each in dialogs if each.layer.scroll.hidden] == []
