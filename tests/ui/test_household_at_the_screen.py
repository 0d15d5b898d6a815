import pygame
import pytest

from game.controller.people.household import Household
from game.i18n.language import LANGUAGES
from game.i18n.match_words import cast_of
from game.model.progress import Mark
from game.model.puzzles import book
from game.storage.files.documents import DocumentStore
from game.ui.table.overlay.hand_over import HandOverDialog
from game.ui.widgets.label import Label
from scripts.scenes.laying import lay_table, start
from tests.ui.tables import greedy, moves_made, on_screen, session_of, type_and_enter


def stored(home):
    """As another window would find it."""
    return Household(home, DocumentStore(home.damaged))


def at_the_screen(pilot):
    return pilot.app.services.household.current.id


def seen(pilot):
    return [seat for seat, hand in enumerate(session_of(pilot).sight().face_up) if hand]


def test_continue_and_settings_follow_one_click(launch):
    pilot = launch(settings={"speed": "none"})
    pilot.click("new", "deal")
    first, mine = at_the_screen(pilot), session_of(pilot).saved.id
    pilot.app.routes.menu()
    pilot.click("add-person")
    type_and_enter(pilot, "Tom")
    pilot.click("answer:0")
    assert pilot.app.preferences.current().speed == "normal"
    assert not pilot.scene.layer.find("continue")
    pilot.click("matches")
    assert not pilot.scene.layer.find("open:0")
    pilot.click("everyone:True")
    assert pilot.scene.layer.find("open:0")
    pilot.click("back", f"who:{first}", "continue")
    assert (session_of(pilot).saved.id, pilot.app.preferences.current().speed) == (mine, "none")


def test_a_nameless_player_who_adds_their_own_name_keeps_their_matches(launch, home):
    pilot = launch()
    pilot.click("new", "deal")
    pilot.app.routes.menu()
    first, portrait = at_the_screen(pilot), stored(home).current.portrait
    pilot.click("add-person")
    type_and_enter(pilot, "Sam")
    pilot.press(pygame.K_ESCAPE)
    assert [each.name for each in stored(home).everyone] == [""]
    pilot.click("done", "answer:1")
    assert [(e.id, e.name, e.portrait) for e in stored(home).everyone] == [(first, "Sam", portrait)]
    assert pilot.scene.layer.find("continue")


@pytest.mark.parametrize("trace", ["nothing", "a lesson", "a puzzle"])
def test_the_nameless_player_is_asked_about_only_if_they_have_something(launch, trace):
    pilot = launch(settings={"lessons_done": ("any",) if trace == "a lesson" else ()})
    if trace == "a puzzle":
        pilot.app.services.practice.mark(book()[0], Mark.MISSED)
    pilot.click("add-person")
    type_and_enter(pilot, "Sam")
    assert pilot.scene.is_dialog == (trace != "nothing")


def test_the_menu_invites_a_nameless_player_to_give_a_name(launch, home):
    pilot = launch()
    assert "Your name" in on_screen(pilot)
    pilot.click(f"who:{at_the_screen(pilot)}")
    type_and_enter(pilot, "Sam")
    assert [each.name for each in stored(home).everyone] == ["Sam"]
    assert "Your name" not in on_screen(pilot)


@pytest.mark.parametrize("size", [(960, 600), (960, 1000)])
@pytest.mark.parametrize("others", [0, 1, 5])
def test_the_menu_s_small_buttons_keep_their_words(launch, home, others, size):
    for number in range(others):
        stored(home).add(f"Mamie Jeanne {number}")
    pilot = launch(size=size, settings={"zoom": 150})
    for language in LANGUAGES:
        pilot.app.preferences.change(language=language)
        for key in ("people" if others else "add-person", "quit"):
            button = pilot.widget(key)
            assert any(isinstance(each, Label) for each in button.walk())
            assert button.rect.width >= button.width(pilot.app.display.theme)


def test_continue_gives_no_score_for_a_single_round_that_is_not_yet_counted(launch):
    pilot = launch()
    pilot.click("new", "game:scopa", "deal")
    pilot.app.routes.menu()
    assert "Your team · " in pilot.widget("continue").spoken()
    start(pilot, "escoba", 2)
    pilot.app.routes.menu()
    assert "You:\N{NO-BREAK SPACE}0" in pilot.widget("continue").spoken()


def test_people_are_renamed_removed_and_brought_back(launch, home):
    tom = stored(home).add("Tom").id
    pilot = launch()
    pilot.click("people", f"edit:{at_the_screen(pilot)}")
    type_and_enter(pilot, "tom")
    assert "already called Tom" in on_screen(pilot)
    pilot.press(pygame.K_BACKSPACE)
    pilot.click("face:portrait-7")
    type_and_enter(pilot, "ni")
    pilot.click(f"remove:{tom}", "answer:1")
    assert [(e.name, e.portrait) for e in stored(home).people] == [("toni", "portrait-7")]
    pilot.click(f"restore:{tom}", f"who:{tom}")
    assert stored(home).current.name == "Tom"


def test_another_window_s_change_waits_for_the_menu(launch, home):
    other = stored(home)
    first, tom = other.current.id, other.add("Tom").id
    other.switch(tom)
    pilot = launch()
    pilot.click("new", "deal")
    other.remove(tom)
    pilot.play_on(greedy, lambda: moves_made(pilot) >= 5)
    assert at_the_screen(pilot) == tom
    pilot.app.routes.menu()
    assert at_the_screen(pilot) == first
    assert not pilot.scene.layer.find(f"who:{tom}")


def test_partners_with_open_hands_see_each_other_s_cards_and_no_more(launch):
    pilot = launch(settings={"speed": "none"})
    lay_table(pilot, "scopa", 2)
    pilot.click("options")
    assert not any(map(pilot.scene.layer.find, ("hands:partners", "shared_undo:True")))
    start(pilot, "scopa", 4, people=[2], options=["hands:partners"])
    for _ in range(2):
        pilot.wait_until(lambda: pilot.turn or pilot.scene.is_dialog)
        assert pilot.turn, "partners need no hand-over"
        assert seen(pilot) == [0, 2]
        pilot.play(greedy(pilot.turn))
    pilot.wait_until(lambda: pilot.turn)
    pilot.press(pygame.K_F2)
    assert " shows " in pilot.app.voice.toast
    rematch = pilot.app.services.library.rematch(session_of(pilot).saved)
    assert session_of(pilot).saved.aided and rematch.aided and rematch.open_hands
    pilot.app.routes.menu()
    start(pilot, people=[1])
    pilot.wait_until(lambda: isinstance(pilot.scene, HandOverDialog))
    assert seen(pilot) == []
    pilot.click("answer:0")
    assert seen(pilot) in ([0, 2], [1, 3])


def test_a_shared_match_may_allow_undo(launch):
    pilot = launch(settings={"speed": "none"})
    start(pilot, "scopa", 2, people=[1], options=["shared_undo:True"])
    pilot.play_on(greedy, lambda: pilot.turn and moves_made(pilot) == 3)
    session = session_of(pilot)
    assert not session.saved.aided
    pilot.click("undo")
    assert (moves_made(pilot), seen(pilot), session.saved.aided) == (2, [], True)
    pilot.wait_until(lambda: isinstance(pilot.scene, HandOverDialog))
    pilot.click("answer:0")
    assert seen(pilot) == [session.to_move]


def test_the_nameless_first_person_has_one_number_in_any_seat(launch, home):
    household = stored(home)
    household.switch(household.add("Player 2").id)
    pilot = launch(settings={"speed": "none"})
    lay_table(pilot, "scopa", 4, people=[2, 1])
    offered = [pilot.widget(f"seat:{seat}").spoken() for seat in range(3)]
    pilot.click("deal")
    names = cast_of(session_of(pilot).saved).names[:3]
    assert names == ("Player 2", "Player 3", "Player 1")
    assert all(name in words for name, words in zip(names, offered, strict=True))
