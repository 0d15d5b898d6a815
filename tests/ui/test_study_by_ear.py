"""Lessons, puzzles, analysis, the tour and the album, with a controller and a voice alone."""

import pygame
import pytest

from game.ui.platform.speech import Speech
from tests.storage.samples import advanced, new_match

BUTTONS = {
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "A": pygame.CONTROLLER_BUTTON_A,
    "Y": pygame.CONTROLLER_BUTTON_Y,
}


@pytest.fixture
def pilot(launch):
    return launch(settings={"speech": True, "speed": "none", "zoom": 150}, draws_every=50)


@pytest.fixture
def push(pilot, monkeypatch):
    """Pushes the buttons in turn, and gives what was said after the last."""
    said = []
    monkeypatch.setattr(Speech, "say", lambda self, text, interrupt=False: said.append(text))

    def push(buttons):
        for button in buttons.split():
            pilot.pass_time(1)
            pilot.wait_for_input()
            said.clear()
            pilot.send(pygame.CONTROLLERBUTTONDOWN, button=BUTTONS[button])
        pilot.pass_time(1)
        pilot.wait_for_input()
        pilot.pass_time(0.1)
        return " ".join(said)

    return push


def test_in_a_lesson_one_push_plays_a_card_and_takes_its_twin(pilot, push):
    pilot.click("learn")
    assert "the same number as one on the table" in push("A A A A")
    assert "4 of batons" in push("right")
    assert "You take the 4 of batons with the 4 of cups." in push("A")


def test_each_puzzle_is_read_out_and_its_panel_scrolls(pilot, push):
    pilot.click("today")
    pilot.scene.layer.focus(pilot.widget("daily:0"))
    first = push("A")
    assert "Dealer: " in first
    push("down")
    assert pilot.scene.layer.scroll.offset > 0
    push("Y")
    second = push("A")
    assert first.partition("In your hand: ")[2] != second.partition("In your hand: ")[2] != ""


def test_a_position_is_set_up_and_its_best_move_is_told_and_shown(pilot, push):
    pilot.click("learn", "tab:analyse", "position")
    assert "The ace of coins: In your hand" in push("right A")
    pilot.click("card:7D", "place:TABLE", "card:7C", "card:10S")
    pilot.wait_for_input()
    pilot.scene.layer.focus(pilot.widget("analyse"))
    assert "The 7 of coins takes the 7 of cups. Best move." in push("A")
    assert pilot.turn.suggestion == pilot.scene.analysis.options[0].move


def test_after_a_what_if_left_steps_back(pilot, push):
    pilot.app.routes.review(advanced(new_match(3, "scopa-italiana"), 36))
    pilot.wait_for_input()
    pilot.scene.analysis.go_to(32)
    assert "Best move." in push("down")
    assert "Move 33." in push("A left")


def test_players_are_added_without_typing_and_each_has_a_map_and_an_album(pilot, push):
    pilot.click("add-person")
    assert "Player 2 is playing" in push("A")
    pilot.click("people", "add")
    push("A")
    assert [each.name for each in pilot.app.services.household.people][1:] == [
        "Player 2",
        "Player 3",
    ]
    pilot.app.routes.tour()
    pilot.wait_until(lambda: pilot.scene.is_dialog)
    assert "I’ve drawn five invitations" in push("A")
    push("right A")
    assert "Pass the table before this one first." in push("right")
    assert "Play well with no aid" in push("left A")
    pilot.app.routes.album()
    page = push("right A")
    assert page.startswith("Player 3’s album.")
    assert "Charts" not in page
