"""The tour, through real input."""

import pygame

from game.model.tour import stops
from game.ui.scenes.play.result import ResultDialog
from game.ui.scenes.tour.farewells import PostcardDialog
from game.ui.scenes.tour.map import TourMap
from game.ui.scenes.tour.table_card import TableCard
from game.ui.table.count.cells import Total
from game.ui.table.count.dialog import RoundScoreDialog
from tests.tour.travelling import review_finds, rigged
from tests.ui.test_tutorial import QUICK, learn_until


def play_until(pilot, kind):
    pilot.play_on(lambda turn: rigged(turn.selection.view), lambda: isinstance(pilot.scene, kind))
    pilot.wait_for_input()


def reach(pilot, kind):
    pilot.wait_until(lambda: isinstance(pilot.scene, kind))


def test_one_place_with_a_quit_in_the_middle(launch, monkeypatch):
    monkeypatch.setattr("game.controller.session.choose_move", lambda view, *_: rigged(view))
    monkeypatch.setattr("os.fsync", lambda file: None)
    review_finds(monkeypatch, 0.0)
    pilot = launch(settings={**QUICK, "place": "tunis"}, draws_every=200)
    pilot.click("tour", "table:garden-2")
    assert not pilot.scene.layer.find("play")
    pilot.click("back", "table:garden-1")
    assert pilot.scene.layer.focused.key == "lesson"
    pilot.click("lesson")
    learn_until(pilot, lambda: isinstance(pilot.scene, TableCard))
    assert pilot.scene.layer.focused.key == "play"

    for table in stops()["garden"].tables:
        reach(pilot, TableCard)
        assert pilot.scene.table == table
        pilot.click("play")
        assert pilot.app.display.place(pilot.scene.rules_id, pilot.scene.place_id).id == "garden"
        if table.behind:
            assert pilot.scene.stage.roster.totals == (0, table.behind)
            play_until(pilot, RoundScoreDialog)
            totals = [each for each in pilot.scene.layer.root.walk() if isinstance(each, Total)]
            assert [each.text.split(" + ")[0] for each in totals] == ["0", str(table.behind)]
            pilot.quit()
            pilot = launch(draws_every=200)
            pilot.click("continue")
        play_until(pilot, ResultDialog)
        assert "Like an Expert" in pilot.scene.layer.root.spoken()
        pilot.click("tour")

    reach(pilot, PostcardDialog)
    pilot.click("use-back", "go-on")
    reach(pilot, TableCard)
    assert pilot.scene.table.id == "naples-1"
    assert pilot.app.display.art().deck.back.stem == "garden"
    pilot.click("play")
    pilot.wait_for_input()
    pilot.click("menu", "home")
    assert isinstance(pilot.scene, TourMap)
    pilot.click("table:naples-1")
    assert pilot.widget("play").text == "Continue"
    pilot.press(pygame.K_ESCAPE)
    pilot.click("back", "settings", "tab:cards")
    assert pilot.widget("back:garden").selected
    assert not pilot.scene.layer.find("back:naples")


def test_a_back_that_is_not_earned_or_not_known_falls_back(launch):
    pilot = launch()
    for back in ("naples", "../purple"):
        pilot.app.preferences.change(back=back)
        assert pilot.app.display.art().deck.back.stem == "red"


def test_the_first_aid_at_a_table_asks_before_it_costs_the_star(launch):
    pilot = launch(settings=QUICK, draws_every=200)
    pilot.click("tour", "table:garden-1", "play")
    pilot.wait_until(lambda: pilot.turn)
    activity = pilot.scene.activity
    pilot.click("hint")
    assert "On your own" in pilot.scene.text
    pilot.click("answer:0")
    assert not activity.saved.aided
    pilot.click("hint", "answer:1")
    pilot.wait_until(lambda: pilot.turn.suggestion)
    assert activity.saved.aided
    pilot.click("cards")
    assert "Still unseen" in pilot.scene.layer.root.spoken()
