"""The tour, through real input."""

import pygame
import pytest

from game.controller.tour.progress import Star, star_at
from game.model.tour import stops, tables
from game.storage.matches.save_file import write_match
from game.ui.opening import open_path
from game.ui.scenes.play.result import ResultDialog
from game.ui.scenes.tour.farewells import PostcardDialog
from game.ui.scenes.tour.map import TourMap
from game.ui.scenes.tour.table_card import TableCard
from game.ui.scenes.tour.telling import Telling
from game.ui.table.count.cells import Total
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.scene import TableScene
from tests.tour.travelling import review_finds, rigged
from tests.ui.tables import play_to_move
from tests.ui.test_tutorial import QUICK, learn_until


def play_until(pilot, kind):
    pilot.play_on(lambda turn: rigged(turn.selection.view), lambda: isinstance(pilot.scene, kind))
    pilot.wait_for_input()


def reach(pilot, kind):
    pilot.wait_until(lambda: isinstance(pilot.scene, kind))


def test_one_place_with_a_quit_in_the_middle(launch, monkeypatch):
    monkeypatch.setattr("game.controller.play.session.choose_move", lambda view, *_: rigged(view))
    monkeypatch.setattr("os.fsync", lambda file: None)
    review_finds(monkeypatch, 0.0)
    pilot = launch(settings={**QUICK, "place": "tunis"}, draws_every=200)
    pilot.click("tour", "skip", "table:garden-2")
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

    reach(pilot, Telling)
    pilot.click("skip")
    reach(pilot, PostcardDialog)
    pilot.click("use-back", "go-on")
    reach(pilot, Telling)
    pilot.click("skip")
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
    pilot.click("tour", "skip", "table:garden-1", "play")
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


def two_moves_in(launch):
    """The pilot, back at the menu, with the match as it was dealt and as it now stands."""
    pilot = launch(settings=QUICK, draws_every=200)
    dealt = pilot.app.services.person_tour().start(stops()["garden"].tables[0])
    table = pilot.start(dealt)
    table.activity.session.save_under_name("Start")
    play_to_move(pilot, 2)
    pilot.app.routes.menu()
    return pilot, dealt, table.activity.saved


def by_its_named_save(pilot, dealt, folder):
    pilot.app.routes.saved_matches()
    pilot.click("moment:0.0")


def by_a_file(pilot, dealt, folder):
    write_match(folder / "start.scopa", dealt)
    open_path(pilot.app.shell, pilot.app.services, folder / "start.scopa")


def by_its_deal_code(pilot, dealt, folder):
    record, maker = dealt.match.record, pilot.app.services.library.maker
    twin = maker.start(record.rules, record.seating, dealt.players, deal_code=record.deal_code)
    pilot.app.routes.play_match(twin, pilot.app.routes.menu)


@pytest.mark.parametrize("see_the_cards", [by_its_named_save, by_a_file, by_its_deal_code])
def test_seeing_a_tables_cards_again_asks_before_it_costs_the_stars(
    launch, tmp_path, see_the_cards
):
    pilot, dealt, latest = two_moves_in(launch)
    for answer, is_aided in (("answer:0", False), ("answer:1", True)):
        see_the_cards(pilot, dealt, tmp_path)
        assert "“On your own” and “Like an Expert”" in pilot.scene.text
        pilot.click(answer)
        assert pilot.app.services.library.store.marked(latest).aided == is_aided
        assert (
            any(isinstance(each, TableScene) for each in pilot.app.shell.stack.scenes) == is_aided
        )


def test_an_aid_asks_nothing_once_the_tables_stars_are_earned(launch):
    pilot = launch(settings=QUICK, draws_every=200)
    pilot.app.services.history.earned.keep(star_at(tables()["garden-1"], star) for star in Star)
    pilot.start(pilot.app.services.person_tour().start(stops()["garden"].tables[0]))
    pilot.wait_until(lambda: pilot.turn)
    pilot.click("hint")
    pilot.wait_until(lambda: pilot.turn.suggestion)
    assert pilot.scene.activity.saved.aided


def test_the_third_star_is_explained_in_words_with_the_figures_a_click_away(launch, monkeypatch):
    review_finds(monkeypatch, 9.0)
    pilot = launch(settings=QUICK, draws_every=200)
    pilot.start(pilot.app.services.person_tour().start(stops()["garden"].tables[0]))
    play_until(pilot, ResultDialog)
    assert "The third star needs fewer mistakes." in pilot.scene.layer.root.spoken()
    pilot.click("figures")
    assert "Your mistakes cost 9.0 points" in pilot.scene.layer.root.spoken()
