"""A newcomer is told how to take and how to win before their first card, and nobody else is."""

from datetime import date

import pygame
import pytest

from game.i18n.language import LANGUAGES
from game.rulesets.catalogue import catalogue
from game.storage.matches.archive import Archive
from game.ui.scenes.play.how_to_win import HowToWin
from scripts.scenes.laying import start
from tests.storage.samples import advanced, new_match
from tests.ui.tables import as_own, misfits, on_screen, session_of
from tests.ui.test_tutorial import QUICK, learn_until

NEW = QUICK | {"experience": "new", "tutorial_offered": True, "lessons_done": ("scopa-taking",)}
AN_ESCOBA_DAY = date(2026, 3, 10)


def is_told(pilot):
    return isinstance(pilot.scene, HowToWin)


def test_the_first_match_shows_what_scores_once(launch):
    pilot = launch(settings=NEW)
    start(pilot, "scopa", 2)
    for words in (
        "Scopa: how to win",
        "most points wins",
        "Seven of coins",
        "Primiera",
        "whole table",
    ):
        assert words in on_screen(pilot)
    assert "most cards" not in on_screen(pilot) and not pilot.scene.layer.find("lesson")
    pilot.press(pygame.K_ESCAPE)
    pilot.wait_until(lambda: pilot.turn)
    pilot.quit()
    pilot = launch()
    start(pilot, "scopa", 2)
    assert not is_told(pilot)


def test_another_way_of_capturing_is_announced_and_its_lesson_leads_back_to_the_match(launch):
    pilot = launch(settings=NEW, draws_every=50)
    pilot.app.routes.play_day(AN_ESCOBA_DAY)
    pilot.wait_until(lambda: is_told(pilot))
    assert pilot.scene.title() == "A different game: make 15"
    assert "5 + 6 + 4 = 15" in on_screen(pilot)
    pilot.click("lesson")
    learn_until(pilot, lambda: is_told(pilot))
    assert "escoba-taking" in pilot.app.display.settings.lessons_done
    assert pilot.scene.title() == "Escoba: how to win"
    pilot.click("play")
    pilot.wait_until(lambda: pilot.turn)
    assert session_of(pilot).saved.occasion and not session_of(pilot).saved.aided


@pytest.mark.parametrize("experience", ["knows", "club"])
def test_whoever_knows_the_game_goes_straight_to_the_table(launch, experience):
    pilot = launch(settings={"experience": experience})
    start(pilot, "escoba", 2)
    assert not is_told(pilot)


def test_a_way_of_capturing_that_was_played_is_not_explained(launch, home):
    pilot = launch(settings=NEW)
    Archive(home).add(as_own(pilot, advanced(new_match(1, "escoba"), 999)))
    pilot.app.services.histories.catch_up()
    start(pilot, "escoba", 2)
    assert not is_told(pilot)


def test_it_fits_the_smallest_window_in_every_game_and_the_main_two_need_no_scrolling(launch):
    pilot = launch(settings=NEW | {"zoom": 150}, draws_every=500)
    for game, rule_set in catalogue().items():
        saved = as_own(pilot, new_match(1, game, rule_set.seatings[0]))
        pilot.app.routes.play_match(saved, pilot.app.routes.menu)
        for language in LANGUAGES if game in ("scopa", "escoba") else ["fr"]:
            pilot.app.preferences.change(language=language)
            assert is_told(pilot) and not misfits(pilot), (game, language)
            assert game not in ("scopa", "escoba") or not pilot.scene.layer.scroll.hidden, language
