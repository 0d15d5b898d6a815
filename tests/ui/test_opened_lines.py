"""A line of the count opens its rule, and offers other readings for the next match."""

from dataclasses import replace
from datetime import date

import pygame
import pytest

from game.engine.rules import UnderTen
from game.engine.seating import Seating
from game.i18n.rulebook import scored_categories
from game.model.tour import tables
from game.rulesets.catalogue import catalogue
from game.rulesets.house import house_changes
from game.rulesets.readings import RuleReading, other_readings, read_as
from game.ui.draw.theme import Theme
from game.ui.platform.presses import RUN_GAP
from game.ui.scenes.play.count_line import LineDialog
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.count.evidence import Chips, EntryCards
from game.ui.widgets.pictures import CardRow
from tests.ui.tables import as_own, on_screen, session_of
from tests.ui.test_count import EVERY_LINE, counted, pad, with_a_rout
from tests.ui.test_only_on_purpose import DEVICES, press

ITSELF = "reading:under_ten:itself"


def at_the_count(pilot, saved=None, *, waits=True):
    pilot.start(as_own(pilot, saved or counted("escoba", rounds=99)))
    pilot.wait_until(lambda: isinstance(pilot.scene, RoundScoreDialog), 0.1)
    if waits:
        pilot.wait_for_input()
        pilot.pass_time(1)
    return pilot.scene


def rules_in_play(pilot):
    return session_of(pilot).match.record.rules


def go_up(pilot, device, steps):
    pilot.app.display.uses_keys = True
    for _ in range(steps):
        if device == "controller":
            pilot.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
        else:
            pilot.press(pygame.K_UP)


@pytest.mark.parametrize("device", DEVICES)
def test_a_press_hurries_the_count_and_only_a_later_one_opens_a_line(launch, device):
    pilot = launch()
    count = at_the_count(pilot, waits=False)
    pilot.pass_time(1.1)
    spot = next(e for e in count.layer.root.walk() if getattr(e, "name", "") == "line:sweeps").rect
    for pause in (0.1, 0.7, 0.7) if device in ("mouse", "finger") else (0.1, 0.1):
        press(pilot, device, spot.center)
        pilot.pass_time(pause)
    assert (pilot.scene, count.is_busy) == (count, False)
    pilot.pass_time(RUN_GAP)
    if device not in ("mouse", "finger"):
        go_up(pilot, device, 2)
    press(pilot, device, spot.center)
    assert "1 point for each sweep" in on_screen(pilot)
    pilot.pass_time(1)
    press(pilot, device, pilot.widget("close").rect.center)
    assert pilot.scene is count


def test_a_click_just_too_late_to_hurry_opens_nothing(launch):
    pilot = launch()
    count = at_the_count(pilot, waits=False)
    pilot.wait_until(lambda: not count.is_busy, 0.1)
    pilot.click_at(pilot.widget("line:coins").rect.center)
    assert pilot.scene is count


def test_enter_still_goes_on_after_a_line_was_clicked(launch):
    pilot = launch()
    at_the_count(pilot)
    pilot.click("line:cards", "close", "line:coins")
    assert pilot.scene.title() == "Coins"
    pilot.press(pygame.K_ESCAPE)
    pilot.press(pygame.K_RETURN)
    assert pilot.widget("rematch")


def test_a_line_and_its_rule_are_spoken(launch, monkeypatch):
    pilot, said = launch(), []
    count = at_the_count(pilot, counted("escoba", seed=2))
    monkeypatch.setattr(pilot.app.voice.speech, "say", lambda text, **how: said.append(text))
    go_up(pilot, "keys", len(count._lines()) + 1)
    piles = list(map(len, session_of(pilot).match.state.board.piles))
    assert said[-1].startswith("Cards. ")
    assert all(f": {each}" in said[-1] for each in piles)
    pilot.press(pygame.K_RETURN)
    assert f"{max(piles)} beats {min(piles)}" in pilot.scene.introduction()
    pilot.click("others")
    pilot.scene.layer.focus(pilot.widget(ITSELF))
    pilot.pass_time(1)
    pilot.press(pygame.K_RETURN)
    assert "Chosen for your next match. Undo." in said[-1]


def test_a_reading_is_for_the_rematch_and_new_game_and_not_for_this_match_or_today(launch):
    pilot = launch()
    at_the_count(pilot)
    before = session_of(pilot).saved
    pilot.click("line:cards", "others", ITSELF, "close", "go-on")
    assert session_of(pilot).saved == before
    assert "Next match — Under ten: The side itself" in on_screen(pilot)
    pilot.wait_for_input()
    pilot.click("rematch")
    read = replace(before.match.record.rules, under_ten=UnderTen.ITSELF)
    assert rules_in_play(pilot) == read
    pilot.quit()
    pilot = launch()
    for choices in (["game:escoba"], []):
        pilot.app.routes.menu()
        pilot.click("new", *choices, "deal")
        assert rules_in_play(pilot) == read
    pilot.app.routes.menu()
    pilot.app.routes.play_day(date(2026, 3, 10))
    pilot.wait_until(lambda: pilot.turn)
    assert rules_in_play(pilot) == replace(catalogue()["escoba"].rules, target=0)


def test_the_rule_comes_with_its_values_and_other_readings_wait_to_be_asked_for(launch):
    pilot = launch(size=(1366, 768))
    at_the_count(pilot, counted("scopa"))
    pilot.click("line:primiera")
    values = next(each for each in pilot.scene.layer.root.walk() if isinstance(each, CardRow))
    assert values._captions[:3] == ("21", "18", "16")
    assert pilot.scene.introduction().count("courts") == 1
    assert "Play it so" not in on_screen(pilot)
    pilot.click("others")
    assert "Play it so" in on_screen(pilot) and not pilot.app.display.settings.readings


def test_undo_leaves_no_trace(launch):
    pilot = launch()
    at_the_count(pilot)
    pilot.click("line:cards", "others", ITSELF, ITSELF, "close", "go-on")
    assert pilot.app.display.settings.readings == {}
    assert "Next match" not in on_screen(pilot)


def test_the_usual_reading_is_offered_back_and_new_game_can_clear_it(launch):
    pilot = launch(settings={"readings": {"escoba": {"under_ten": "itself"}}})
    at_the_count(pilot, counted("escoba", under_ten="itself"))
    pilot.click("line:cards", "others", "reading:under_ten:all-opponents")
    assert pilot.app.display.settings.readings == {"escoba": {"under_ten": "all-opponents"}}
    pilot.click("reading:under_ten:all-opponents")
    assert pilot.app.display.settings.readings == {"escoba": {"under_ten": "itself"}}
    pilot.app.routes.menu()
    pilot.click("new", "game:escoba")
    pilot.scene.setup.clear_house_rules()
    pilot.click("deal")
    assert rules_in_play(pilot) == catalogue()["escoba"].rules
    assert pilot.app.display.settings.readings == {}


def test_the_tour_keeps_its_rules_and_nonsense_is_ignored(launch):
    library, table = launch().app.services.library, next(iter(tables().values()))
    saved, game = counted(table.rules.id, rounds=99), table.rules.id
    rules, readings = saved.match.record.rules, {game: {"re_bello": True, "ace": 7, "tea": "yes"}}
    assert library.rematch(saved, readings).match.record.rules == replace(rules, re_bello=True)
    on_tour = replace(saved, occasion=f"tour:{table.id}")
    assert library.rematch(on_tour, readings).match.record.rules == rules


@pytest.mark.parametrize("game", catalogue())
def test_each_reading_turns_its_one_switch_and_has_a_way_back(game):
    rule_set = catalogue()[game]
    for line in (None, *(each.category for each in counted(game).match.results[0].lines)):
        for reading in other_readings(line, rule_set.rules, 3):
            rules = read_as(rule_set.rules, {reading.key: reading.value})
            assert house_changes(rule_set, rules) == {reading.key: reading.value}
            shown = (None, *scored_categories(rules))
            back = RuleReading(reading.key, getattr(rule_set.rules, reading.key))
            assert any(back in other_readings(each, rules, 3) for each in shown), reading


@pytest.mark.parametrize("language", ["en", "fr", "it", "es"])
def test_an_opened_line_cuts_no_card_and_leaves_room_for_its_rule(launch, language):
    pilot, theme = launch(language=language), Theme((960, 600), 1.5)
    pilot.app.display.theme = theme
    tables_ = [("escoba", 2), ("escoba", 5), ("scopa-frac", 4), ("cirulla", 3), ("scopa-napola", 6)]
    for game, players in tables_:
        played = counted(game, Seating(players), rounds=2, target=51, **EVERY_LINE)
        for saved in (played, with_a_rout(played)):
            for category in (None, *(line.category for line in pad(pilot, saved)._lines())):
                pilot.app.routes.open_line(saved, category, is_lesson=False)
                layer = pilot.scene.layer
                assert isinstance(pilot.scene, LineDialog)
                assert not layer.scroll.hidden or layer.scroll.rect.height >= theme.px(100), game
                for each in layer.root.walk():
                    assert not each.overflows(theme), (game, category, each)
                    if isinstance(each, EntryCards | Chips):
                        assert each.rect.bottom <= layer.scroll.rect.top
                pilot.app.stack.scenes.pop()
