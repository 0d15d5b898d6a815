"""New game's faces and places, the first game offered, and the sliders."""

import json

import pygame
import pytest

from game.model.places import Felt
from game.model.settings import PLAIN
from game.storage.files import atomic
from game.ui.widgets.label import Label
from scripts.scenes.laying import lay_table
from tests.ui.tables import session_of
from tests.ui.test_everyone_can_play import AA, contrast


def keys_like(pilot, prefix):
    return [each.key for each in pilot.scene.layer.root.walk() if each.key.startswith(prefix)]


@pytest.mark.parametrize(
    ("language", "lesson", "game"),
    [
        ("fr", "scopa", "scopa"),
        ("it", "scopa", "scopa-italiana"),
        ("es", "escoba", "escoba-espanola"),
    ],
)
def test_each_language_is_offered_its_own_game_first(launch, language, lesson, game):
    pilot = launch(welcome=True, language=language)
    pilot.click("experience:new")
    assert keys_like(pilot, "lesson:")[0] == pilot.scene.layer.focused.key == f"lesson:{lesson}"
    pilot.click("skip", "new")
    assert keys_like(pilot, "game:")[0] == f"game:{game}"
    pilot.click("deal")
    assert session_of(pilot).match.record.rules.id == game


def test_the_first_launch_has_a_card_played_in_three_clicks(launch):
    pilot = launch(welcome=True)
    pilot.click("experience:knows", "deal")
    pilot.wait_until(lambda: pilot.turn)
    card = pilot.turn.selection.view.hand[0]
    pilot.click_at(pilot.spot_of(card))
    assert card not in session_of(pilot).match.state.hands[0]


def test_escape_closes_the_welcome_to_the_menu(launch):
    pilot = launch(welcome=True)
    pilot.press(pygame.K_ESCAPE)
    assert pilot.scene.layer.focused.key == "new"


def test_the_place_follows_the_game_until_one_is_picked(launch):
    pilot = launch()
    lay_table(pilot, "scopa-italiana")
    pilot.click("options")
    assert pilot.widget("place").spoken() == "Place: Naples"
    pilot.click("place", "place:tunis", "done", "game:escoba", "options")
    assert pilot.widget("place").spoken() == "Place: Tunis"
    pilot.click("back", "back", "settings", "tab:place", "felt:wine")
    settings = pilot.app.display.settings
    assert (settings.place, settings.felt) == (PLAIN, Felt.WINE)


@pytest.mark.parametrize("key", ["volume", "music_volume"])
@pytest.mark.parametrize("is_finger", [False, True])
def test_a_slider_follows_a_drag_and_is_stored_once(launch, home, monkeypatch, key, is_finger):
    pilot, writes, write = launch(), [], atomic.write_atomically
    pilot.click("settings", "tab:sound")

    def noting_changes(path, data):
        before = json.loads(home.settings_file.read_bytes())
        writes.append({k: v for k, v in json.loads(data).items() if before.get(k) != v})
        write(path, data)

    monkeypatch.setattr(atomic, "write_atomically", noting_changes)
    slider = pilot.widget(key)
    track, y = slider.track, slider.rect.centery
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=(track.right, y), button=1, touch=is_finger)
    for x in range(track.right, track.x + track.width // 5, -3):
        pilot.hover((x, y + 60))
    assert (slider.value, writes) == (20, [])
    pilot.send(pygame.MOUSEBUTTONUP, pos=(x, y + 60), button=1, touch=is_finger)
    assert writes == [{key: 20}]
    assert getattr(pilot.app.display.settings, key) == 20


def test_the_arrows_move_a_slider_and_it_says_its_value(launch):
    pilot = launch(settings={"volume": 90})
    pilot.click("settings", "tab:sound")
    pilot.scene.layer.focus(pilot.widget("volume"))
    pilot.app.display.uses_keys = True
    for key in (*[pygame.K_RIGHT] * 3, pygame.K_LEFT):
        pilot.press(key)
    assert pilot.app.display.settings.volume == 95
    assert pilot.scene.layer.focused.spoken() == "Volume: 95%"


@pytest.mark.parametrize(
    "keys", [(), ("new",), ("settings",), ("learn", "rules"), ("today",), ("matches",)]
)
def test_no_words_lie_on_bare_cloth(launch, keys):
    """Ink is only measured against paper, so every label must have some under it."""
    pilot = launch(size=(1366, 768))
    pilot.click(*keys)
    pilot.loop.draw()
    screen, colours = pilot.app.window.surface, pilot.app.display.theme.colours
    labels = [each for each in pilot.scene.layer.root.walk() if isinstance(each, Label)]
    shown = [each for each in labels if screen.get_rect().inflate(0, -30).contains(each.rect)]
    assert shown
    for label in shown:
        pixels = [
            tuple(screen.get_at((x, label.rect.top)))
            for x in range(label.rect.left, label.rect.right)
        ]
        ground = max(set(pixels), key=pixels.count)
        assert contrast(getattr(colours, label.tone), ground) >= AA, label.text
