"""Game controllers, as SDL's own virtual ones."""

import sys

import pygame
import pytest

from game.i18n.language import LANGUAGES, set_language
from game.ui.draw.font_files import font_path, has_letter
from game.ui.platform import screen_saver
from game.ui.platform.actions import Action
from game.ui.platform.pads import PadMake
from game.ui.shell.button_names import key_names, other_buttons
from tests.ui.tables import deal, first_move, misfits, on_screen, table_of
from tests.ui.virtual_pad import VirtualPad

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")
A, RIGHT = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_RIGHT
ACROSS = pygame.CONTROLLER_AXIS_LEFTX


@pytest.fixture
def pilot(launch, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pilot = launch(draws_every=999, language=None, settings={"speed": "none", "language": "en"})
    pilot.loop.pads.listen()
    return pilot


@pytest.fixture
def plug(pilot):
    pads = []

    def plug_in(name="Xbox One Controller"):
        pads.append(VirtualPad(name))
        pilot.pass_time(0.1)
        return pads[-1]

    yield plug_in
    for pad in pads:
        pad.unplug()
    pygame.display.set_allow_screensaver(True)


@pytest.fixture
def actions(pilot):
    pilot.scene.on_action = (seen := []).append
    return seen


def push(pilot, pad, button):
    for is_down in (True, False):
        pad.set(button, is_down)
        pilot.pass_time(0.6)


def wait(pilot, frames):
    """Says whether the loop would stay awake throughout."""
    awake = [pilot.loop.step(1 / 32) for _ in range(frames)]
    return all(awake)


def test_a_game_controller_deals_and_plays_and_the_slip_names_its_button(pilot, plug):
    pad = plug("PS5 Controller")
    push(pilot, pad, A)
    push(pilot, pad, A)
    pilot.wait_until(lambda: pilot.turn)
    second = sorted(pilot.turn.selection.view.hand)[1]
    push(pilot, pad, RIGHT)
    assert "and Cross plays" in pilot.turn.prompt()
    assert "Press Cross" in pilot.turn.prompt(is_spoken=True)
    while pilot.turn and not first_move(table_of(pilot)):
        push(pilot, pad, A)
    assert first_move(table_of(pilot)).split()[0] == str(second)


@pytest.mark.parametrize("by_stick", [False, True])
@pytest.mark.parametrize("ending", ["release", "unplugging", "focus", "another button"])
def test_a_held_direction_repeats_until(pilot, plug, actions, by_stick, ending):
    pad = plug()
    pad.tilt(ACROSS, 30000) if by_stick else pad.set(RIGHT, True)
    assert wait(pilot, 13)
    assert actions == [Action.RIGHT]
    assert wait(pilot, 8)
    assert actions == [Action.RIGHT] * 5
    {
        "release": lambda: (pad.tilt(ACROSS, 0), pad.set(RIGHT, False)),
        "unplugging": pad.unplug,
        "focus": lambda: pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST)),
        "another button": lambda: pad.set(A, True),
    }[ending]()
    assert not wait(pilot, 40)
    assert actions[5:] == [Action.ACCEPT] * (ending == "another button")


def test_a_stick_flicked_across_turns_round(pilot, plug, actions):
    pad = plug()
    for value in (30000, 15000, 31000, -15000, 30000, -30000):
        pad.tilt(ACROSS, value)
        wait(pilot, 1)
    assert actions == [Action.RIGHT, Action.RIGHT, Action.LEFT]


@pytest.mark.parametrize("ending", ["rest", "unplugging", "keyboard"])
def test_the_screen_stays_on_only_while_a_pad_is_in_use(pilot, plug, ending):
    pad = plug()
    assert pygame.display.get_allow_screensaver()
    push(pilot, pad, RIGHT)
    pilot.pass_time(240)
    assert not pygame.display.get_allow_screensaver()
    {
        "rest": lambda: pilot.pass_time(60),
        "unplugging": pad.unplug,
        "keyboard": lambda: pilot.press(pygame.K_LEFT),
    }[ending]()
    wait(pilot, 2)
    assert pygame.display.get_allow_screensaver()


def test_x11_is_nudged_and_never_suspended(monkeypatch):
    nudges, saver = [], screen_saver.ScreenSaver()
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame.display, "set_allow_screensaver", nudges.append)
    monkeypatch.setattr(screen_saver, "_x11_nudger", lambda: lambda: nudges.append(second))
    for second in range(20):
        saver.follow(1, is_held_off=3 <= second < 8)
    assert nudges == [3, 5, 7, 8]


def test_a_pad_is_known_by_its_name(pilot, plug):
    for name, make in {
        "DualSense Wireless Controller": PadMake.PLAYSTATION_5,
        "Mad Catz FightPad PRO (PS4)": PadMake.PLAYSTATION_4,
        "PS3 Controller": PadMake.PLAYSTATION_3,
        "Microsoft X-Box 360 pad": PadMake.XBOX_360,
        "Xbox Series X Controller": PadMake.XBOX,
        "Nintendo Switch Pro Controller": PadMake.NINTENDO,
        "Nintendo Switch Joy-Con (L/R)": PadMake.NINTENDO,
        "Nintendo Switch Joy-Con (L)": PadMake.UNKNOWN,
        "Logitech Dual Action": PadMake.UNKNOWN,
    }.items():
        pad = plug(name)
        assert pilot.app.display.pad is make, name
        pad.unplug()


def test_another_makers_pad_with_nintendos_letters_counts_as_nintendos(pilot, plug):
    pad = plug("8BitDo SN30 Pro")
    pad.map("a:b0,b:b1,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,")
    pad.unplug()
    plug("8BitDo SN30 Pro")
    assert pilot.app.display.pad is PadMake.NINTENDO


def test_the_keys_page_opens_on_the_pad_in_hand_and_says_its_buttons_in_words(pilot, plug):
    xbox, playstation = plug(), plug("PS4 Controller")
    push(pilot, playstation, pygame.CONTROLLER_BUTTON_BACK)
    said = pilot.scene.introduction()
    assert said.index("Square") < said.index("Shoulder buttons") < said.index("At the table")
    assert "L1" not in said
    push(pilot, xbox, RIGHT)
    assert "Square" not in pilot.scene.introduction()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_button_has_its_own_name_in_the_games_own_font(language):
    set_language(language)
    named = [[*key_names(make).values(), *other_buttons(make)] for make in PadMake]
    set_language("en")
    for names in named:
        assert len(set(names)) == len(names)
        assert all(has_letter(font_path("text"), letter) for letter in "".join(names))


@pytest.mark.parametrize("name", ["PS5 Controller", "Logitech Dual Action"])
@pytest.mark.parametrize("helps", [True, False])
def test_long_names_of_buttons_fit_the_slip(pilot, plug, name, helps):
    pad = plug(name)
    pilot.app.preferences.change(capture_help=helps)
    deal(pilot, "scopa", "7D 7C 7B", "3C 4S 5B 2C")
    for button in (RIGHT, A):
        push(pilot, pad, button)
        for language in LANGUAGES:
            pilot.app.preferences.change(language=language, zoom=150)
            pilot.pass_time(2)
            assert pilot.app.display.key_names["accept"] in on_screen(pilot)
            assert not misfits(pilot)
    assert pilot.turn.selection.card
