"""A card that can take in several ways: by row, letter, key or arrow."""

import pygame
import pytest

from game.engine.cards import parse_card
from game.ui.cards.sprites import OUTLINES, Look
from game.ui.table.overlay.slip import Slip
from game.ui.table.turn.groups import badges
from tests.ui.tables import click_cards, deal, first_move, moves_made, slip_of
from tests.ui.test_only_on_purpose import press, wait

TWO = ("escoba", "2D 10C 9S", "1D 3C 9C 9B")  # the same sum twice, and two cards in both
FOUR = ("scopa", "10D 9C 9S", "4C 4B 6S 6C")
LARGE = {"zoom": 150, "high_contrast": True}


def chosen(launch, position, **settings):
    pilot = launch(settings=settings)
    table = deal(pilot, *position)
    click_cards(pilot, position[1].split()[0])
    return pilot, table, pilot.turn.selection.candidates


def slip(pilot):
    return next(each for each in pilot.scene.layer.root.walk() if isinstance(each, Slip))


def spot(pilot, way, number):
    if way == "row":
        return slip(pilot).rows[number].center
    turn, ratio = pilot.turn, pilot.scene.stage.layout.ratio
    drawn = badges(pilot.app.display.theme, ratio, turn.poses(), turn.groups())
    return next(tuple(map(round, centre)) for each, centre, _ in drawn if each == number)


def played(table):
    return table.activity.session.match.state.board.played[0].move


def assert_shows_only(pilot, move):
    turn, resting = pilot.turn, pilot.scene.stage.poses()
    outlined = {card: look for card, look in turn.looks().items() if look in OUTLINES}
    assert outlined == dict.fromkeys((move.card, *move.take), Look.PICKED)
    raised = {c for c in turn.selection.view.board.table if turn.poses()[c].y < resting[c].y}
    assert raised == set(move.take)


@pytest.mark.parametrize("way", ["row", "letter"])
@pytest.mark.parametrize(("position", "settings"), [(TWO, LARGE), (FOUR, {})])
def test_pointing_at_a_capture_shows_it_and_a_click_plays_it(launch, way, position, settings):
    pilot, table, moves = chosen(launch, position, **settings)
    spots = [spot(pilot, way, number) for number in range(len(moves))]
    for number, move in enumerate(moves):
        for _ in range(2):  # the card rises under the pointer
            pilot.hover(spots[number])
            assert_shows_only(pilot, move)
        assert slip_of(pilot).lit == number
    pilot.click_at(spots[-1])
    assert played(table) == moves[-1]


@pytest.mark.parametrize("way", ["row", "letter"])
def test_a_finger_takes_a_capture_with_one_tap(launch, way):
    pilot, table, moves = chosen(launch, TWO)
    press(pilot, "finger", spot(pilot, way, 1))
    assert played(table) == moves[1]


def test_a_letter_that_rises_from_under_the_pointer_is_still_clicked(launch):
    pilot, table, moves = chosen(launch, TWO)
    pilot.hover(spot(pilot, "row", 1))
    pose = pilot.turn.poses()[next(card for card in moves[0].take if card not in moves[1].take)]
    pilot.click_at((round(pose.x), round(pose.y + pose.height * 0.49) + 8))
    assert played(table) == moves[0]


def test_a_click_on_the_question_keeps_the_card(launch):
    pilot, table, _ = chosen(launch, TWO)
    pilot.click_at(slip(pilot).areas[0].center)
    assert (pilot.turn.selection.card, first_move(table)) == (parse_card("2D"), None)


@pytest.mark.parametrize("number", range(4))
def test_a_letter_key_plays_its_capture_wherever_the_key_lies(launch, number):
    pilot, table, moves = chosen(launch, FOUR)
    pilot.send(pygame.KEYDOWN, key=pygame.K_a + number, mod=0, scancode=pygame.KSCAN_Q)
    assert (len(moves), played(table)) == (4, moves[number])


def test_other_keys_play_nothing_and_c_is_the_memory_unless_a_capture_has_it(launch):
    pilot, table, _ = chosen(launch, TWO)
    pilot.press(pygame.K_a, pygame.KMOD_CTRL)
    pilot.send(pygame.KEYDOWN, key=pygame.K_q, mod=0, scancode=pygame.KSCAN_A)  # AZERTY
    pilot.press(pygame.K_d)
    pilot.press(pygame.K_c)
    assert pilot.scene is not table and first_move(table) is None


def test_whoever_uses_c_for_the_memory_is_shown_capture_c_first(launch):
    pilot, table, moves = chosen(launch, FOUR)
    for key in (pygame.K_ESCAPE, pygame.K_c, pygame.K_ESCAPE):
        pilot.press(key)
    click_cards(pilot, "10D")
    pilot.press(pygame.K_c)
    assert_shows_only(pilot, moves[2])
    pilot.press(pygame.K_c)
    assert played(table) == moves[2]


def test_a_press_straight_after_a_letter_does_nothing(launch):
    pilot, table, _ = chosen(launch, FOUR, speed="none")
    pilot.press(pygame.K_c)
    wait(pilot, 0.2)
    assert pilot.turn
    for key in (pygame.K_c, pygame.K_RETURN):
        pilot.press(key)
        assert (pilot.scene, moves_made(pilot)) == (table, 2) and not pilot.turn.selection.card


def test_a_letter_in_a_burst_of_presses_plays_nothing_and_says_so(launch):
    pilot, table, _ = chosen(launch, TWO)
    press(pilot, "mouse", pilot.spot_of(parse_card("2D")))
    pilot.press(pygame.K_b)
    assert first_move(table) is None and "Too many presses" in slip_of(pilot).text


def test_a_row_waits_for_whoever_confirms_each_move(launch):
    pilot, table, moves = chosen(launch, TWO, confirm_moves=True)
    pilot.click_at(spot(pilot, "row", 1))
    assert first_move(table) is None
    pilot.click("take")
    assert played(table) == moves[1]


@pytest.mark.parametrize("device", ["keys", "controller"])
@pytest.mark.parametrize("position", [TWO, FOUR, ("escoba", "2D 10C 9C", "4C 4S 4B 9S 9B")])
def test_each_arrow_shows_the_next_capture_and_only_that(launch, device, position):
    pilot, table, moves = chosen(launch, position, **LARGE)
    for move in (*moves, moves[0]):
        if device == "keys":
            pilot.press(pygame.K_RIGHT)
        else:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                pilot.send(kind, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
        assert_shows_only(pilot, move)
        crossed = {card for card, look in pilot.turn.looks().items() if look is Look.FADED}
        assert not crossed & set(pilot.turn.selection.pickable)
    pilot.press(pygame.K_LEFT)
    pilot.press(pygame.K_RETURN)
    assert played(table) == moves[-1]
