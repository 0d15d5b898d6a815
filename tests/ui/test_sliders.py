"""The volume sliders, without a pointer."""

import pygame
import pytest


def keyboard(pilot, way):
    pilot.press(pygame.key.key_code(way))


def pad(pilot, way):
    button = getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{way.upper()}")
    pilot.send(pygame.CONTROLLERBUTTONDOWN, button=button)


def stick(pilot, way):
    is_across = way in ("left", "right")
    axis = pygame.CONTROLLER_AXIS_LEFTX if is_across else pygame.CONTROLLER_AXIS_LEFTY
    for value in (-30000 if way == "left" else 30000, 0):
        pilot.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)


@pytest.mark.parametrize("push", [keyboard, pad, stick])
def test_both_volumes_are_reached_set_and_stored(launch, push):
    pilot = launch(settings={"volume": 90, "music_volume": 10})
    pilot.click("settings", "tab:sound")
    for way in ("down", "right", "right", "right", "left", "down", "left", "left", "left", "right"):
        push(pilot, way)
    assert pilot.scene.layer.focused.key == "music_volume"
    pilot.quit()
    settings = launch().app.display.settings
    assert (settings.volume, settings.music_volume) == (95, 5)
