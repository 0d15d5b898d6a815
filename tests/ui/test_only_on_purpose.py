"""No card is played, and no button pressed, by an echo, a hurried press or a lost drag."""

import re
from dataclasses import replace

import pygame
import pytest

from game.engine.cards import parse_card
from game.engine.seating import Seating
from game.model.saved import Player
from game.rulesets.catalogue import Family, by_family, catalogue
from game.ui.scenes.play.result import ResultDialog
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.overlay.hand_over import HandOverDialog
from tests.storage.samples import finished
from tests.ui.tables import deal, first_move, moves_made, on_disk, slip_of, table_of

LAYS = ("scopa", "8C 8S 8B", "10C 10S 9S 9B")  # no card of this hand captures
DEVICES = ("mouse", "finger", "enter", "space", "controller")


def press(pilot, device, spot):
    if device in ("mouse", "finger"):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pilot.send(kind, pos=spot, button=1, touch=device == "finger")
    elif device == "controller":
        pilot.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
    else:
        pilot.press(pygame.K_RETURN if device == "enter" else pygame.K_SPACE)


def wait(pilot, seconds):
    """In small steps, and with the computer's thinking taking no game time."""
    for _ in range(round(seconds / 0.05)):
        session = getattr(getattr(pilot.scene, "activity", None), "session", None)
        if session and session.awaits_computer:
            pilot.wait_until(session.computer_move, step=0)
        pilot.pass_time(0.05)


def aimed_at_a_card(pilot, device):
    """A spot that still has a card of the hand under it once one has been played."""
    if device not in ("mouse", "finger"):
        pilot.press(pygame.K_RIGHT)
    hand = sorted(pilot.turn.selection.view.hand)
    return pilot.spot_of(hand[1])


def start(pilot, players, teams=0):
    rules = catalogue()["scopa"]
    seating = next(s for s in rules.seatings if (s.players, s.teams) == (len(players), teams))
    return pilot.start(pilot.app.services.library.maker.start(rules.rules, seating, players))


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(("gap", "presses", "played"), [(0.35, 2, 1), (0.35, 6, 1), (0.6, 2, 2)])
def test_quick_presses_play_one_card(launch, device, gap, presses, played):
    pilot = launch(settings={"speed": "none"})
    deal(pilot, *LAYS, other="1C 1S 1B")
    x, y = aimed_at_a_card(pilot, device)
    for number in range(presses):
        press(pilot, device, (x + 14 * (number % 2) * (device == "finger"), y))
        wait(pilot, gap)
    assert moves_made(pilot) == 2 * played


@pytest.mark.parametrize("device", DEVICES)
def test_a_quick_player_who_moves_from_card_to_card_is_never_slowed(launch, device):
    pilot = launch(settings={"speed": "none"})
    deal(pilot, *LAYS, other="1C 1S 1B")
    press(pilot, device, aimed_at_a_card(pilot, device))
    wait(pilot, 0.2)
    press(pilot, device, aimed_at_a_card(pilot, device))
    assert moves_made(pilot) == 3


@pytest.mark.parametrize("device", DEVICES)
def test_hurrying_shows_every_move(launch, device):
    pilot = launch()
    table = start(pilot, (Player(), *[Player(level="beginner")] * 3), teams=2)
    pilot.wait_until(lambda: pilot.turn)
    spot = aimed_at_a_card(pilot, device)
    pilot.hover(spot)
    table.activity.choose(pilot.turn.selection.view.legal_moves()[0])
    press(pilot, device, spot)
    shown = dict.fromkeys(range(1, 5), 0)
    while not pilot.turn:
        shown[moves_made(pilot)] += 1
        wait(pilot, 0.05)
    assert all(2 <= frames <= 32 for frames in shown.values()), shown


def hurried(pilot, device, gap):
    """Plays a card, then presses on the spot for a long while. Gives the spot."""
    deal(pilot, *LAYS, other="1C 1S 1B")
    spot = aimed_at_a_card(pilot, device)
    spot = (spot[0] + 20, spot[1])  # on a card, whether two are left or three
    pilot.hover(spot)
    press(pilot, device, spot)
    wait(pilot, 0.55)
    assert not pilot.turn
    for _ in range(round(9 / gap)):
        press(pilot, device, spot)
        wait(pilot, gap)
    return spot


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("gap", [0.3, 0.6, 1.4])
def test_a_run_of_presses_begun_out_of_turn_never_plays_and_a_pause_ends_it(launch, device, gap):
    pilot = launch()
    spot = hurried(pilot, device, gap)
    assert moves_made(pilot) == 2 and pilot.turn.selection.card is None
    assert "Stop for a moment, or move to another card" in slip_of(pilot).text
    wait(pilot, 1.55 - gap)
    assert "Stop for" not in slip_of(pilot).text
    press(pilot, device, spot)
    assert moves_made(pilot) == 3


@pytest.mark.parametrize("device", DEVICES)
def test_moving_to_another_card_ends_the_run(launch, device):
    pilot = launch()
    spot = hurried(pilot, device, 0.6)
    (other,) = set(pilot.turn.selection.view.hand) - {pilot.turn.card_at(spot)}
    if device not in ("mouse", "finger"):
        pilot.press(pygame.K_RIGHT)
    press(pilot, device, pilot.spot_of(other))
    assert moves_made(pilot) == 3


@pytest.mark.parametrize("device", ["mouse", "finger"])
def test_wandering_about_one_card_or_changing_device_does_not_end_the_run(launch, device):
    pilot = launch()
    x, y = hurried(pilot, device, 0.6)
    for each, down in ((device, 60), ("enter", 0), (device, -60), ("controller", 0), (device, 0)):
        pilot.hover((x, y + down))
        press(pilot, each, (x, y + down))
        wait(pilot, 0.6)
    assert moves_made(pilot) == 2


@pytest.mark.parametrize("device", DEVICES)
def test_a_run_plays_nothing_from_a_hand_that_was_dealt_during_it(launch, device):
    pilot = launch()
    deal(pilot, *LAYS, wait=False)
    spot = (480, 500)
    pilot.hover(spot)
    for _ in range(15):
        press(pilot, device, spot)
        wait(pilot, 0.6)
    assert pilot.turn.card_at(spot) and moves_made(pilot) == 0


@pytest.mark.parametrize("device", ["mouse", "enter"])
def test_after_hurrying_a_press_that_is_aimed_anew_plays_at_once(launch, device):
    pilot = launch()
    table = deal(pilot, *LAYS, wait=False)
    press(pilot, device, (480, 250))
    assert table.stage.is_busy
    pilot.wait_until(lambda: pilot.turn)
    press(pilot, device, aimed_at_a_card(pilot, device))
    assert moves_made(pilot) == 1


def test_a_held_key_plays_nothing(launch):
    pilot = launch()
    table = deal(pilot, *LAYS, wait=False)
    for _ in range(60):
        pilot.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        pilot.pass_time(0.1)
    assert pilot.turn and first_move(table) is None


def test_a_double_click_does_not_confirm_its_own_move(launch):
    pilot = launch(settings={"confirm_moves": True})
    table = deal(pilot, *LAYS)
    spot = aimed_at_a_card(pilot, "mouse")
    for gap, move in ((0, None), (0.3, None), (0.6, "8S")):
        wait(pilot, gap)
        press(pilot, "mouse", spot)
        assert first_move(table) == move


@pytest.mark.parametrize(
    ("device", "gap"), [*((each, 0.3) for each in DEVICES), ("mouse", 0.8), ("finger", 0.8)]
)
def test_two_presses_on_the_hand_over_show_the_hand_and_play_nothing(launch, device, gap):
    pilot = launch()
    table = start(pilot, (Player(), Player()))
    pilot.wait_until(lambda: isinstance(pilot.scene, HandOverDialog))
    spot = pilot.widget("answer:0").rect.center
    pilot.hover(spot)
    wait(pilot, 0.6)
    pilot.app.display.uses_keys = device not in ("mouse", "finger")
    for _ in range(2):
        press(pilot, device, spot)
        wait(pilot, gap)
    assert (len(table.stage.sight.face_up[0]), moves_made(pilot)) == (3, 0)


@pytest.mark.parametrize("gap", [0.2, 0.9, 1.4])
def test_presses_meant_to_hurry_uncover_no_hand(launch, gap):
    pilot = launch()
    table = start(pilot, (Player(), Player()))
    while not isinstance(pilot.scene, HandOverDialog):
        pilot.press(pygame.K_RETURN)
        wait(pilot, gap)
    for _ in range(12):
        pilot.press(pygame.K_RETURN)
        wait(pilot, gap)
    assert not any(table.stage.sight.face_up)


@pytest.mark.parametrize("device", DEVICES)
def test_a_shared_turn_is_two_presses_and_a_run_stops_at_the_next_hand_over(launch, device):
    pilot = launch(settings={"speed": "none"})
    table = start(pilot, (Player(), Player()))
    pilot.wait_until(lambda: isinstance(pilot.scene, HandOverDialog))
    wait(pilot, 2)
    pilot.app.display.uses_keys = device not in ("mouse", "finger")
    press(pilot, device, pilot.widget("answer:0").rect.center)
    wait(pilot, 0.6)
    selection = pilot.turn.selection
    card = pilot.turn.focus = next(
        c for c in selection.view.hand if len(selection.moves_of(c)) == 1
    )
    spot = pilot.spot_of(card)
    for _ in range(8):
        press(pilot, device, spot)
        assert moves_made(pilot) == 1
        wait(pilot, 0.6)
    assert not any(table.stage.sight.face_up)


@pytest.mark.parametrize("device", ["mouse", "finger"])
def test_a_press_on_the_backs_shows_the_hand_and_its_run_plays_nothing(launch, device):
    pilot = launch(settings={"speed": "none"})
    table = start(pilot, (Player(), Player()))
    pilot.wait_until(lambda: isinstance(pilot.scene, HandOverDialog))
    wait(pilot, 2)
    pilot.hover((0, 0))
    for _ in range(5):
        press(pilot, device, table.stage.layout.hand.centre)
        wait(pilot, 0.7)
    assert pilot.turn and not pilot.turn.selection.card and moves_made(pilot) == 0
    table.activity.choose(pilot.turn.selection.view.legal_moves()[0])
    wait(pilot, 0.6)
    press(pilot, device, table.stage.layout.hand.centre)
    assert not any(table.stage.sight.face_up) and "Wait a moment" in slip_of(pilot).text
    wait(pilot, 1.6)
    press(pilot, device, table.stage.layout.hand.centre)  # without having moved
    assert table.stage.sight.face_up[pilot.turn.selection.view.seat] and moves_made(pilot) == 1


@pytest.mark.parametrize("device", DEVICES)
def test_a_press_dropped_as_the_backs_appear_is_told(launch, device):
    pilot = launch()
    table = start(pilot, (Player(), Player()))
    pilot.hover(spot := table.stage.layout.hand.centre)
    pilot.wait_until(lambda: isinstance(pilot.scene, HandOverDialog), 0.1)
    press(pilot, device, spot)
    assert not any(table.stage.sight.face_up) and "Wait a moment" in slip_of(pilot).text


@pytest.mark.parametrize(
    ("third", "asked"), [(Player(level="casual"), r"Player \d"), (Player(), "Everyone else")]
)
def test_one_other_person_is_asked_by_name_to_look_away(launch, third, asked):
    pilot = launch(settings={"speed": "none"})
    start(pilot, (Player(), Player(), third))
    pilot.wait_until(lambda: isinstance(pilot.scene, HandOverDialog))
    assert re.fullmatch(rf".* to (Player \d)\. (?!\1){asked}, look away\.", slip_of(pilot).text)


def test_with_open_hands_a_late_click_never_plays_the_next_persons_card(launch):
    pilot = launch(settings={"speed": "none"})
    maker = pilot.app.services.library.maker
    saved = maker.start(catalogue()["scopa"].rules, Seating(2), (Player(), Player()))
    table = pilot.start(replace(saved, open_to_all=True))
    pilot.wait_until(lambda: pilot.turn)
    spot = table.stage.layout.hand.centre
    press(pilot, "mouse", spot)
    if not moves_made(pilot):
        table.activity.choose(pilot.turn.selection.candidates[0])
    for _ in range(3):
        wait(pilot, 3)
        press(pilot, "mouse", spot)
    assert moves_made(pilot) == 1 and "move to a card first" in slip_of(pilot).text
    pilot.hover((0, 0))
    press(pilot, "mouse", spot)
    assert moves_made(pilot) == 2 or pilot.turn.selection.card


@pytest.mark.parametrize("device", DEVICES)
def test_a_double_press_deletes_one_match(launch, device):
    pilot = launch()
    pilot.click("new", "deal", "menu", "home", "new", "deal", "menu", "home", "matches")
    wait(pilot, 1)
    pilot.scene.layer.focus(button := pilot.widget("delete:0"))
    for _ in range(2):
        press(pilot, device, button.rect.center)
        wait(pilot, 0.1)
    assert len(on_disk(pilot)) == 1


@pytest.mark.parametrize("device", DEVICES)
def test_a_double_press_on_result_stays_on_the_winner(launch, device):
    pilot = launch()
    pilot.start(finished())
    pilot.wait_until(lambda: isinstance(pilot.scene, RoundScoreDialog) and not pilot.scene.is_busy)
    spot = pilot.widget("go-on").rect.center
    for _ in range(2):
        press(pilot, device, spot)
        wait(pilot, 0.1)
    assert isinstance(pilot.scene, ResultDialog)


@pytest.mark.parametrize("device", ["mouse", "enter"])
def test_a_button_that_steps_may_be_pressed_quickly(launch, device):
    pilot = launch()
    pilot.click("learn", "rules")
    wait(pilot, 1)
    pilot.scene.layer.focus(spinner := pilot.widget("game"))
    for _ in range(3):
        press(pilot, device, spinner.rect.center)
    assert by_family()[Family.SCOPA][3].name in pilot.scene.title()


@pytest.mark.parametrize(
    "loss", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, "outside"]
)
def test_a_drag_that_loses_the_window_goes_back_to_the_hand(launch, loss):
    pilot = launch()
    table, card = deal(pilot, *LAYS), parse_card("8S")
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=pilot.spot_of(card), button=1)
    pilot.hover((480, 250))
    if loss == "outside":
        pilot.hover((-40, 250))
        pilot.send(pygame.MOUSEBUTTONUP, pos=(-40, 250), button=1)
    else:
        pilot.send(loss)
    pilot.send(pygame.MOUSEBUTTONUP, pos=(200, 250), button=1)
    wait(pilot, 0.5)
    assert first_move(table_of(pilot)) is None
    assert pilot.turn.poses() == table.stage.poses()
