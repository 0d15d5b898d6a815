from itertools import pairwise
from unittest.mock import Mock

import pygame
import pytest

from game.ui.draw.canvas import Canvas
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.theme import HIGH_CONTRAST, INK, PAPER, RED_INK, Palette
from game.ui.platform import speech
from game.ui.platform.audio import SOUNDS
from game.ui.platform.window import is_on_screen
from game.ui.scenes.options.settings import SettingsScene
from scripts.scenes.laying import setup_of
from tests.ui.tables import deal, on_screen

AA = 4.5


def contrast(one, other):
    def luminance(colour):
        linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("colours", [Palette(), HIGH_CONTRAST])
def test_text_on_panels_and_buttons_meets_wcag_aa(colours):
    grounds = (colours.panel, colours.well, colours.control, colours.control_hover)
    inks = (colours.text, colours.quiet, colours.accent, colours.warning, colours.focus)
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    pairs += [
        (colours.on_accent, g) for g in (colours.accent, colours.accent_hover, colours.warning)
    ]
    pairs += [(colours.on_accent, colours.chosen)]
    pairs += [(colours.text, g) for g in (colours.shaded, colours.selection)]
    pairs += [((255, 255, 255), side) for side in SIDE_COLOURS]
    pairs += [(INK, PAPER), (RED_INK, PAPER)]
    assert [pair for pair in pairs if contrast(*pair) < AA] == []


def test_the_arrow_keys_alone_reach_and_change_a_setting(launch):
    pilot = launch()
    pilot.press(pygame.K_DOWN)
    pilot.press(pygame.K_DOWN)
    for _ in range(6):
        if pilot.scene.layer.focused.key != "settings":
            pilot.press(pygame.K_RIGHT)
    pilot.press(pygame.K_RETURN)
    assert isinstance(pilot.scene, SettingsScene)
    for key in ("down", "down", "right", "return"):
        pilot.press(pygame.key.key_code(key))
    assert pilot.scene.paint(Canvas((1, 1))).focused.key == "speed:normal"
    pilot.press(pygame.K_RIGHT)
    pilot.press(pygame.K_RETURN)
    assert pilot.app.display.settings.speed == "fast"


def test_a_finger_scrolls_a_page_without_pressing_what_it_started_on(launch):
    pilot = launch(settings={"zoom": 150})
    pilot.click("new", "options", "tab:capturing")
    x, y = pilot.widget("free_capture:True").rect.center
    pilot.hover((x, y))
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True)
    pilot.hover((x, y - 40))
    pilot.send(pygame.MOUSEBUTTONUP, pos=(x, y - 40), button=1, touch=True)
    assert pilot.scene.layer.scroll.offset == 40
    assert "(changed)" not in on_screen(pilot)


def test_names_take_accents_dead_keys_and_pasting(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " Ña\tmé\n")
    pilot = launch()
    pilot.click("new", "seat:0", "name")
    for typed in ("Zoe", "\u0308", "-"):
        pilot.send(pygame.TEXTINPUT, text=typed)
    pilot.press(pygame.K_m)  # typing, not Mute
    pilot.press(pygame.K_v, pygame.KMOD_LCTRL)
    assert setup_of(pilot).players[0].name == "Zoë-Ña mé"
    assert not pilot.app.display.settings.muted
    pilot.press(pygame.K_ESCAPE)
    assert pilot.scene.layer.focused.key == "seat:0"


def test_the_window_comes_back_where_it_was_unless_that_monitor_is_gone(launch):
    pilot = launch(size=(1000, 700))
    pilot.quit()
    assert launch(size=None).app.display.theme.size == (1000, 700)
    on_the_second = (2100, 100, 1000, 700)
    assert is_on_screen(on_the_second, [(1920, 1080), (1920, 1080)])
    assert is_on_screen((-1500, 100, 1200, 800), [(1920, 1080), (1920, 1080)])
    assert not is_on_screen(on_the_second, [(1920, 1080)])
    assert not is_on_screen((100, -500, 1000, 700), [(1920, 1080)])


def test_without_a_voice_the_setting_says_so(launch, monkeypatch):
    monkeypatch.setattr(speech, "find_voice", lambda: None)
    pilot = launch()
    pilot.click("settings", "tab:access")
    assert "No voice is installed" in on_screen(pilot)


def test_a_turn_can_be_played_by_ear(launch, monkeypatch):
    heard = []
    voice = Mock(
        speak=lambda text, _hushed: heard.append(f"{voice.choose.call_args[0][0]}: {text}")
    )
    monkeypatch.setattr(speech, "find_voice", lambda: voice)
    pilot = launch(language="en", settings={"speech": True, "speed": "none"})
    deal(pilot, "scopa", "7D 9C 8C", "3S 4B 10S 10B")
    for key in (pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_RIGHT, pygame.K_RETURN):
        pilot.app.voice.speech.wait()
        pilot.press(key)
    pilot.wait_until(lambda: pilot.turn)
    pilot.app.voice.speech.wait()
    for words in (
        "en: Your turn.",
        "In your hand: the 7 of coins, the Knave of cups and the Knight of cups.",
        "On the table: the 3 of swords",
        "You: 0 points in the match",
        "The 7 of coins takes the 3 of swords and the 4 of batons.",
        "You take the 3 of swords and the 4 of batons with the 7 of coins.",
        "en: Aimé ",
    ):
        assert words in "\n".join(heard)


def test_a_sound_is_never_the_same_twice_running(launch):
    voice = launch().app.voice
    assert voice.device.open()
    for name in SOUNDS:
        heard = [voice.audio.next_variant(name) for _ in range(12)]
        assert len(set(heard)) > 1
        assert all(one is not other for one, other in pairwise(heard))
