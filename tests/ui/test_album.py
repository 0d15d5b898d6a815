"""The album, and what the result says that a match earned."""

from dataclasses import replace

import pygame
import pytest

from game.controller.activities.signals import Result
from game.controller.album.statistics import DealtCount
from game.controller.ending.prizes import NextAction, Picture, Prize, Rewards
from game.controller.phrases import phrase
from game.engine.seating import Seating
from game.i18n.language import set_language
from game.model.keepsakes import keepsakes
from game.model.people import Person
from game.model.saved import Player
from game.model.summary import Outcome
from game.storage.matches.archive import Archive
from game.ui.draw.theme import Theme
from game.ui.scenes.album import charts
from game.ui.scenes.play.result import ResultDialog
from game.ui.widgets.layout import Space
from tests.storage.samples import advanced, finished, new_match
from tests.ui.tables import as_own, greedy, on_screen
from tests.ui.test_count import hidden_in


def test_a_first_match_earns_a_keepsake_that_is_then_in_the_album(launch):
    pilot = launch(settings={"speed": "none"})
    pilot.click("album")
    pilot.wait_for_input()
    assert "Play a match to its end. Not yet earned." in pilot.scene.layer.root.spoken()
    pilot.start(as_own(pilot, advanced(new_match(1, "scopa"), 32)))
    pilot.play_on(greedy, lambda: isinstance(pilot.scene, ResultDialog))
    pilot.wait_for_input()
    assert "New in the album. First sweep. First match." in pilot.scene.introduction()
    pilot.widget("album").action()  # and no frame has passed in which to hear from the archive
    assert "Play a match to its end. Earned." in pilot.scene.layer.root.spoken()


def test_someone_in_a_match_that_was_copied_in_joins_the_household(launch, home):
    pilot, saved = launch(), finished()
    household = pilot.app.services.household
    players = (Player(person=household.current.id), Player("Nonna"), *saved.players[2:])
    Archive(home).add(replace(saved, players=players))
    household.rename(household.current.id, "Léa")
    pilot.click("album", "tab:records")
    pilot.wait_for_input()
    assert [each.name for each in household.people] == ["Léa", "Nonna"]
    assert "Nonna" in on_screen(pilot)


def shown(pilot, saved, rewards, follow=print):
    result = Result(Outcome.LOST, print)
    dialog = ResultDialog(pilot.app.shell, result, saved, print, [lambda: rewards], follow)
    pilot.app.stack.push(dialog)
    pilot.wait_for_input()
    return dialog


def test_the_next_step_takes_the_focus_from_the_rematch(launch):
    pilot, step, followed = launch(), NextAction(phrase("Next"), "onward"), []
    shown(pilot, finished(), Rewards(step=step), followed.append)
    pilot.pass_time(1)
    pilot.press(pygame.K_RETURN)
    assert followed == [step]


@pytest.mark.parametrize("players", [2, 6])
def test_a_result_with_every_keepsake_fits_the_smallest_window(launch, players):
    pilot, people = launch(), tuple(Person(str(n), "Maximilien") for n in range(players))
    saved = advanced(new_match(1, "scopa", Seating(players)), 1000)
    prizes = [Prize(Picture.KEEPSAKE, k, phrase(v.name), people) for k, v in keepsakes().items()]
    dialog = shown(pilot, saved, Rewards(tuple(prizes)))
    for language in ("en", "fr", "it", "es"):
        set_language(language)
        assert hidden_in(dialog, Theme((960, 600), 1.5)) == []


def test_the_album_says_when_keepsakes_come(launch):
    pilot = launch()
    pilot.click("album")
    pilot.wait_for_input()
    assert "when a match is finished" in on_screen(pilot)


def test_one_round_makes_no_bars_in_plain_words_and_the_figures_are_a_click_away(launch, home):
    pilot = launch(draws_every=400)
    Archive(home).add(as_own(pilot, advanced(new_match(1, "scopa"), 99)))
    pilot.click("album")
    for tab, title in (("form", "Game by game"), ("charts", "Are the deals fair?")):
        pilot.wait_for_input()
        pilot.click(f"tab:{tab}")
        pilot.wait_for_input()
        assert title not in on_screen(pilot)
        pilot.click("figures")
        assert title in on_screen(pilot)
        pilot.click("figures")


def test_the_line_of_chance_stands_where_its_figure_says(monkeypatch):
    drawn = []
    monkeypatch.setattr(charts, "either", lambda figures, plain: plain)
    monkeypatch.setattr(
        charts, "bar", lambda share, mark, band: drawn.append((share, mark)) or Space()
    )
    assert "2; chance predicts 2" in charts._deal_row("", DealtCount(2, 1.5, 1), 4).spoken()
    assert drawn == [(0.5, 0.5)]
