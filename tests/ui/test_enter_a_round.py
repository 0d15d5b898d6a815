"""Entering a real round by mouse, by typing, by controller and by ear."""

import pygame
import pytest

from game.engine.cards import Suit, parse_cards
from game.i18n.language import LANGUAGES
from game.ui.scenes.position.round_page import RoundPage
from game.ui.scenes.position.typing_cards import suit_letters
from game.ui.scenes.study.board.scene import BoardScene
from scripts.scenes.laying import pick_game


@pytest.fixture
def pilot(launch):
    pilot = launch()
    pilot.app.routes.enter_round()
    pilot.click("game")
    pick_game(pilot, "scopa-italiana")
    pilot.click("seating:0", "done", "name:1")
    pilot.send(pygame.TEXTINPUT, text="Marc")
    pilot.click("plus:0", "score:1")
    pilot.send(pygame.TEXTINPUT, text="9")
    pilot.click("done")
    return pilot


def typing(pilot, text):
    """The number row goes by position, as on a French keyboard, where it gives no digits."""
    for sign in text.lower().replace(" ", ""):
        place = pygame.KSCAN_1 + (int(sign) - 1) % 10 if sign.isdigit() else 0
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pilot.send(kind, key=pygame.K_AMPERSAND if place else ord(sign), mod=0, scancode=place)


def said(pilot):
    return pilot.scene.layer.root.spoken()


def test_cards_are_typed_and_a_slip_is_typed_over(pilot):
    typing(pilot, "1S 6B 3C 4D 7D 3C 10S 0B 5X 5C")
    assert [str(each.card) for each in pilot.scene.round_editor.course.moves] == [
        "7D",
        "10S",
        "10B",
        "5C",
    ]
    pilot.press(pygame.K_BACKSPACE)
    typing(pilot, "5D")
    assert pilot.scene.round_editor.entry.shown[-2:] == parse_cards("10B 5D")
    typing(pilot, "7D")
    assert "Move 1 already has the 7 of coins." in said(pilot)


@pytest.mark.parametrize("deck", ["auto", "french"])
def test_each_suit_has_a_plain_letter_of_its_own_in_every_language(launch, deck):
    app = launch().app
    for language in LANGUAGES:
        app.preferences.change(language=language, deck=deck)
        for game in ("scopa", "escoba", "chkobba"):
            letters = set(suit_letters(app.display.art(game).deck).values())
            assert len(letters) == len(Suit)
            assert all("A" <= each <= "Z" for each in letters)


def test_a_controller_picks_cards_and_a_capture_and_each_question_is_spoken(pilot):
    heard = []
    pilot.app.voice.speech.say = lambda text, **_: heard.append(text)
    typing(pilot, "1S 6B 3C 4D")
    pilot.app.display.uses_keys = True
    for button in [pygame.CONTROLLER_BUTTON_DPAD_RIGHT] * 6 + [pygame.CONTROLLER_BUTTON_A]:
        pilot.send(pygame.CONTROLLERBUTTONDOWN, button=button)
    assert "What did the 7 of coins take?" in heard[-1]
    assert "takes the ace of swords and the 6 of batons" in heard[-1]
    pilot.pass_time(1)
    pilot.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
    assert pilot.scene.round_editor.course.moves[0].take == parse_cards("1S 6B")
    assert heard[-1].endswith("Which card did Marc play?")
    assert pilot.scene.layer.focused.key == "card:7D"


def test_it_outlives_quitting_and_opens_on_the_board_with_its_score(pilot, launch):
    pilot.click("card:1S", "card:6B", "card:3C", "card:4D", "hand:0", "card:2S", "card:9B")
    pilot.click("card:8D", "card:2S", "card:10C")
    entry = pilot.scene.round_editor.entry
    pilot.quit()
    pilot = launch()
    pilot.app.routes.saved_matches()
    pilot.click("tab:entered")
    assert "Entered from real cards" in said(pilot)
    pilot.click("enter:0")
    assert isinstance(pilot.scene, RoundPage)
    assert pilot.scene.round_editor.entry == entry
    pilot.click("back", "open:0")
    assert isinstance(pilot.scene, BoardScene)
    pilot.wait_for_input()
    assert "1 move from this seat is judged" in said(pilot)
    assert pilot.scene.analysis.totals == (1, 9)
    pilot.scene.analysis.go_to(1)
    pilot.wait_for_input()
    pilot.scene.refresh()
    assert "Marc: this hand was not entered" in said(pilot)
    assert pilot.turn is None


def test_a_file_that_is_dropped_opens_on_the_board_and_is_never_played_on(pilot, tmp_path):
    typing(pilot, "1S 6B 3C 4D 2S")
    pilot.app.services.library.export(pilot.scene.round_editor.saved, tmp_path / "sent.scopa")
    pilot.app.routes.menu()
    pilot.send(pygame.DROPFILE, file=str(tmp_path / "sent.scopa"))
    pilot.send(pygame.DROPCOMPLETE)
    assert isinstance(pilot.scene, BoardScene)
    assert len(pilot.app.services.match_lists().entered()) == 1


def test_a_round_left_half_entered_is_offered_again(pilot):
    typing(pilot, "1S 6B 3C 4D 2S")
    entry = pilot.scene.round_editor.entry
    pilot.click("back")
    pilot.app.routes.enter_round()
    assert "1 move entered" in said(pilot) and "Marc" in said(pilot)
    pilot.click("answer:0")
    assert pilot.scene.round_editor.entry == entry
    pilot.click("back")
    pilot.app.routes.enter_round()
    pilot.click("answer:1", "done")
    assert not pilot.scene.round_editor.entry.shown
    assert [each.preview.entry for each in pilot.app.services.match_lists().entered()] == [entry]
