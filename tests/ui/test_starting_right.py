"""A newcomer's one question, and how much the game then says."""

import pygame
import pytest

from game.controller.new_game.setup import Setup
from game.controller.services import Services
from game.i18n.language import LANGUAGES
from game.model.saved import Player
from game.ui.scenes.help.lessons import LessonOffer
from game.ui.scenes.household.welcome import Welcome
from tests.i18n.figures import figures_in
from tests.storage.homes import released
from tests.ui.tables import (
    deal,
    on_screen,
    play_to_move,
    session_of,
    slip_of,
    type_and_enter,
)

ANSWERS = [("new", "gentle", False), ("knows", "casual", False), ("club", "expert", True)]


def start_of(settings):
    return settings.experience, Setup(settings.last_game).level, settings.shows_figures


def add(pilot, name, **how):
    pilot.app.routes.add_person(**how)
    type_and_enter(pilot, name)
    return pilot.app.services.household.called(name)


@pytest.mark.parametrize("start", ANSWERS)
def test_the_answer_sets_the_level_the_lessons_and_the_words_once(launch, home, start):
    pilot = launch(welcome=True)
    pilot.click(f"experience:{start[0]}")
    assert isinstance(pilot.scene, LessonOffer) == (start[0] == "new")
    pilot.quit()
    again = launch(welcome=True)
    assert not again.scene.is_dialog
    assert start_of(again.app.preferences.current()) == start


def test_skipping_gives_plain_words_and_quitting_leaves_the_question_open(launch):
    launch(welcome=True).quit()
    pilot = launch(welcome=True)
    assert isinstance(pilot.scene, Welcome)
    pilot.press(pygame.K_ESCAPE)
    assert not pilot.scene.is_dialog
    assert start_of(pilot.app.preferences.current()) == ("knows", "casual", False)


def test_a_first_launch_straight_into_a_match_is_plain_and_asks_at_the_title(launch):
    pilot = launch(welcome=True, rules="scopa")
    assert not (pilot.scene.is_dialog or pilot.app.preferences.current().shows_figures)
    pilot.app.routes.menu()
    pilot.wait_until(lambda: isinstance(pilot.scene, Welcome))


@pytest.mark.parametrize("takes_over", [True, False])
def test_an_added_player_is_asked_and_offered_large_print(launch, home, takes_over):
    pilot = launch(welcome=True, settings={"volume": 12})
    pilot.click("experience:club")
    pilot.app.routes.menu()
    first = pilot.app.preferences.person
    mamie = add(pilot, "Mamie Marie-Jeanne", takes_over=takes_over)
    pilot.click("large_print")
    assert pilot.widget("large_print").is_chosen
    pilot.click("experience:new")
    assert isinstance(pilot.scene, LessonOffer) == takes_over
    stored = Services(home).preferences
    hers = stored.of(mamie)
    assert (start_of(hers), hers.is_large_print, hers.volume) == (ANSWERS[0], True, 12)
    assert (start_of(stored.of(first)), stored.of(first).is_large_print) == (ANSWERS[2], False)
    pilot.app.services.household.switch(mamie.id)
    pilot.wait_until(lambda: isinstance(pilot.scene, LessonOffer))
    for language in LANGUAGES:
        pilot.app.preferences.change(language=language)
        assert pilot.scene.layer.scroll.hidden == 0, language


def test_a_name_typed_in_a_seat_is_asked_on_first_having_the_title(launch):
    pilot = launch(welcome=True)
    pilot.click("skip")
    services = pilot.app.services
    services.seats.from_setup([services.household.current.player, Player(name="Léo")])
    pilot.pass_time(1)
    assert not pilot.scene.is_dialog
    services.household.switch(services.household.called("Léo").id)
    pilot.pass_time(1)
    assert "Welcome, Léo!" in on_screen(pilot)
    assert not pilot.app.preferences.current().shows_figures


@pytest.mark.parametrize("has_settings", [True, False])
@pytest.mark.parametrize("release", ["home-v1", "home-v2"])
def test_people_from_older_releases_keep_their_figures_unasked(launch, home, release, has_settings):
    released(release, home.root)
    for file in [] if has_settings else list(home.root.rglob("settings.json*")):
        file.unlink()
    pilot = launch(welcome=True)
    household = pilot.app.services.household
    for person in household.people:
        household.switch(person.id)
        pilot.pass_time(1)
        assert not isinstance(pilot.scene, Welcome)
        assert pilot.app.preferences.current().shows_figures


@pytest.mark.parametrize(("answer", "is_told"), [("new", True), ("club", False)])
def test_a_club_player_is_not_told_to_play_a_card(launch, answer, is_told):
    pilot = launch()
    pilot.app.preferences.set_experience(answer)
    deal(pilot, "scopa", "6D 9C 8C", "4S 2B 10S 10B")
    for seconds in (1.1, 20):
        pilot.pass_time(seconds)
        assert ("play a card" in slip_of(pilot).text) == is_told


@pytest.mark.parametrize("way", [("cards",), ("hint", "why")])
def test_one_click_shows_the_figures_until_that_screen_closes(launch, way):
    pilot = launch()
    deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B")
    for _ in range(2):
        for key in way[-1:] if pilot.scene.layer.find(way[-1]) else way:
            pilot.click(key)
            pilot.wait_for_input()
        assert not figures_in(on_screen(pilot))
        pilot.click("figures")
        assert figures_in(on_screen(pilot))
        pilot.press(pygame.K_ESCAPE)
    pilot.app.preferences.set_experience("club")
    pilot.click(way[-1])
    assert figures_in(on_screen(pilot)) and not pilot.scene.layer.find("figures")


def test_the_choice_in_settings_never_changes_the_cards_or_the_computers_play(launch):
    pilot = launch(rules="scopa", settings={"speed": "none"}, draws_every=200)
    dealt, records, chosen = session_of(pilot).saved, [], []
    for keys in (("experience:new",), ("experience:club",), ("shows_figures:False",)):
        pilot.app.routes.menu()
        pilot.app.routes.settings()
        pilot.click("tab:coach", *keys)
        settings = pilot.app.preferences.current()
        chosen.append((settings.experience, settings.shows_figures))
        maker = Services(pilot.app.services.home, seed=3).library.maker
        record = dealt.match.record
        pilot.start(maker.start(record.rules, record.seating, dealt.players))
        play_to_move(pilot, 16)
        records.append(session_of(pilot).match.record)
    assert chosen == [("new", False), ("club", True), ("club", False)]
    assert records[0].move_count >= 16 and records[0] == records[1] == records[2]


def test_an_empty_home_has_no_play_even_while_its_index_is_busy(home, monkeypatch):
    services = Services(home)
    monkeypatch.setattr(services.histories, "catch_up_if_quick", lambda: False)
    assert not services.has_played()
