"""The window and the keyboard on desktops that these tests can only imitate."""

import os
import sys
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect, Surface
from pygame.event import Event

from game.ui.harness.pilot import go_headless
from game.ui.platform import devices, pacing, video, window
from game.ui.platform.actions import Action
from game.ui.platform.window import GameWindow
from game.ui.scenes.help import keys
from tests.ui.tables import on_screen

MAC = SimpleNamespace(platform="darwin", maxunicode=sys.maxunicode)


@pytest.fixture
def open_window(monkeypatch):
    go_headless()
    video.start_video()
    pygame.event.clear()
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    opened = []
    yield lambda *given: opened.append(GameWindow(*given)) or opened[-1]
    for each in opened:
        each.close()


@pytest.mark.parametrize(
    ("display", "missing", "drivers"),
    [
        ("wayland-0", "", "wayland,x11"),
        ("wayland-0", "libdecor-0.so.0", "x11,wayland"),
        ("wayland-0", "libEGL.so.1", "x11"),
        ("", "", None),
    ],
)
def test_wayland_comes_first_only_with_its_libraries(monkeypatch, display, missing, drivers):
    environment, asked = {"WAYLAND_DISPLAY": display}, []
    monkeypatch.setattr(video, "os", SimpleNamespace(environ=environment))
    monkeypatch.setattr(video, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(video, "_loads", lambda library: library != missing)
    monkeypatch.setattr(
        pygame.display, "init", lambda: asked.append(environment.get("SDL_VIDEODRIVER"))
    )
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(pygame.error, match="no screen"):
        video.start_video()
    assert asked == [drivers]
    assert "SDL_VIDEODRIVER" not in environment


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1280, 720), (1203, 624)),
        ((1366, 768), (1280, 672)),
        ((1920, 1080), (1417, 886)),
        ((3840, 2160), (2833, 1771)),
    ],
)
def test_a_small_screen_is_nearly_filled_and_a_large_one_is_not(desktop, size):
    assert window._default_size(desktop) == size


def test_the_compositor_is_left_on(open_window):
    assert os.environ["SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR"] == "0"


def test_at_scale_two_the_pointer_and_the_field_change_units(open_window, monkeypatch):
    asked, areas, real = {}, [], pygame.Window
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "wayland")
    monkeypatch.setattr(pygame, "Window", lambda *given, **how: asked.update(how) or real(*given))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", areas.append)
    monkeypatch.setattr(GameWindow, "surface", Surface((1920, 1200)))
    dense = open_window((960, 600), None)
    dense.accept_text(Rect(200, 100, 400, 60))
    assert asked["allow_high_dpi"]
    assert dense.to_pixels((30, 40)) == (60, 80)
    assert areas == [Rect(100, 50, 200, 30)]


@pytest.mark.parametrize("remembered", [(503, 194, 2833, 1771), (100, 600, 1000, 700)])
def test_a_window_that_no_longer_fits_gives_the_default(open_window, remembered):
    default = open_window(None, None).normal_placement
    assert open_window(None, remembered).normal_placement == default
    assert open_window(None, (90, 80, 1000, 700)).normal_placement == (90, 80, 1000, 700)


def test_a_maximised_window_reopens_so_and_keeps_its_earlier_size(launch, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    pilot = launch(draws_every=999)
    pilot.app.window.resize((1000, 700))
    pilot.pass_time(0.1)
    pilot.pass_time(0.5)
    pilot.app.window.resize((1024, 768))
    pilot.pass_time(0.1)  # the size arrives first
    for kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, *[pygame.WINDOWRESTORED] * 2):
        pilot.send(kind)
    pilot.quit()
    maximised = []

    class Watched(pygame.Window):
        def maximize(self):
            maximised.append(self.size)

    monkeypatch.setattr(pygame, "Window", Watched)
    launch(size=None)
    assert maximised == [(1000, 700)]


@pytest.mark.parametrize("maximised", [False, True])
def test_leaving_full_screen_brings_the_window_back_as_it_was(open_window, monkeypatch, maximised):
    asked = []
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")

    class Forgetful(pygame.Window):
        def set_windowed(self):
            self.position = (1, 39)

        def maximize(self):
            asked.append(self.position)

    monkeypatch.setattr(pygame, "Window", Forgetful)
    opened = GameWindow(None, (90, 80, 1000, 700), maximised=maximised)
    asked.clear()
    monkeypatch.setattr(Forgetful, "set_fullscreen", lambda *_, **how: None)
    opened.set_full_screen(True)
    opened.follow([Event(pygame.WINDOWRESTORED)], 1)
    opened.set_full_screen(False)
    opened.follow([Event(pygame.WINDOWRESTORED)], 0.02)
    found = opened.normal_placement, opened.is_maximised
    opened.close()
    assert found == ((90, 80, 1000, 700), maximised)
    assert asked == [(90, 80)] * maximised


def test_alt_enter_is_f11_and_presses_nothing_however_long_it_is_held(launch):
    pilot = launch(draws_every=999)
    pilot.click("add-person")
    pilot.pass_time(1)
    dialog = pilot.scene
    for modifiers in (pygame.KMOD_LALT, pygame.KMOD_LALT, 0):
        pilot.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=modifiers)
    assert pilot.app.window.is_full_screen
    pilot.press(pygame.K_KP_ENTER, pygame.KMOD_RALT)
    assert not pilot.app.window.is_full_screen
    assert pilot.scene is dialog


@pytest.mark.parametrize(
    ("letter", "place", "action"),
    [
        ("я", pygame.KSCAN_Z, Action.UNDO),
        ("ئ", pygame.KSCAN_Z, Action.UNDO),
        ("z", pygame.KSCAN_W, Action.UNDO),  # AZERTY
        ("à", pygame.KSCAN_Z, None),  # BÉPO, which has its Z elsewhere
    ],
)
def test_undo_is_found_in_any_alphabet(open_window, letter, place, action):
    event = Event(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=pygame.KMOD_LCTRL)
    assert devices.Devices().key_action(devices.in_latin_letters(event), False) is action


def test_the_keypad_counts_like_the_number_row():
    places = (pygame.KSCAN_KP_ENTER, pygame.KSCAN_KP_1, pygame.KSCAN_KP_0, pygame.KSCAN_KP_PERIOD)
    numbers = [devices.number_key(Event(pygame.KEYDOWN, scancode=each)) for each in places]
    assert numbers == [None, 0, 9, None]


def test_text_input_is_on_only_in_a_field_where_letters_are_no_shortcuts(launch, monkeypatch):
    pilot, calls = launch(draws_every=999), []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    russian_m = {"key": ord("ь"), "scancode": pygame.KSCAN_M}
    pilot.click("add-person")
    field = pilot.widget("name").rect
    pilot.send(pygame.KEYDOWN, **russian_m)
    pilot.send(pygame.KEYUP, **russian_m)
    assert not pilot.app.display.settings.muted
    pilot.press(pygame.K_TAB)  # this dialog takes a name wherever the focus is
    assert calls == ["on", field]
    pilot.press(pygame.K_ESCAPE)
    pilot.send(pygame.KEYDOWN, **russian_m)
    assert calls == ["on", field, "off"]
    assert pilot.app.display.settings.muted


def test_a_mac_gets_a_large_icon_and_its_own_keys(launch, monkeypatch):
    for module in (window, keys, devices):
        monkeypatch.setattr(module, "sys", MAC)
    assert window._icon().size == (512, 512)
    pilot = launch(draws_every=999, settings={"full_screen": True})
    pilot.press(pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert not pilot.app.window.is_full_screen
    pilot.press(pygame.K_F1)
    words = set(on_screen(pilot).split())
    assert {"Cmd+Z", "Cmd+O", "Ctrl+Cmd+F"} <= words
    assert not {"Ctrl+Z", "F11"} & words


@pytest.fixture
def clock(monkeypatch):
    """Time that passes only in sleep, which always lasts a little too long."""
    fake = SimpleNamespace(now=0.0, perf_counter=lambda: fake.now)
    fake.sleep = lambda seconds: setattr(fake, "now", fake.now + seconds + 0.0005)
    monkeypatch.setattr(pacing, "time", fake)
    return fake


@pytest.mark.parametrize(("screen", "frames"), [(0, 60), (60, 60), (144, 144), (240, 120)])
def test_frames_keep_to_the_refresh_rate(clock, monkeypatch, screen, frames):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [screen])
    pacer = pacing.Pacer()
    assert sum(pacer.wait(is_busy=True) for _ in range(frames)) == pytest.approx(1, abs=0.001)


def test_a_tap_ends_the_rest_and_is_still_there_to_be_read(open_window, clock):
    pacer = pacing.Pacer()
    clock.now = 1
    pacer.wait(is_busy=False)
    assert pacer.wait(is_busy=False) > 0.08
    sleep, tap = clock.sleep, Event(pygame.MOUSEBUTTONDOWN, pos=(1, 2))
    clock.sleep = lambda seconds: (sleep(seconds), pygame.event.post(tap))
    assert pacer.wait(is_busy=False) < 0.035
    assert [each.pos for each in pygame.event.get(tap.type)] == [(1, 2)]


@pytest.mark.parametrize(("is_hidden", "longest"), [(False, 1 / 32), (True, 1 / 8)])
def test_a_hidden_window_listens_for_no_tap(open_window, clock, is_hidden, longest):
    pacer, naps, sleep = pacing.Pacer(), [], clock.sleep
    clock.now = 1
    pacer.wait(is_busy=False)
    clock.sleep = lambda seconds: (sleep(seconds), naps.append(seconds))
    pacer.wait(is_busy=False, is_hidden=is_hidden)
    assert max(naps) == pytest.approx(longest)
