"""A control is seen to be pressed before it acts, whatever pressed it."""

import pygame
import pytest
from pygame.event import Event


def brightness(pilot, area):
    return sum(pygame.transform.average_color(pilot.app.window.surface, area)[:3])


def tap(pilot, widget):
    """Down and up within one frame."""
    finger = {"pos": widget.rect.center, "button": pygame.BUTTON_LEFT, "touch": True}
    pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, finger))
    pilot.send(pygame.MOUSEBUTTONUP, **finger)


def enter(pilot, widget):
    pilot.scene.layer.focus(widget)
    pilot.press(pygame.K_RETURN)


def controller(pilot, widget):
    pilot.scene.layer.focus(widget)
    pilot.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A, instance_id=0)


def escape(pilot, widget):
    pilot.press(pygame.K_ESCAPE)


@pytest.fixture
def pilot(launch):
    pilot = launch(draws_every=1)
    pilot.app.routes.about()
    pilot.pass_time(1)
    return pilot


@pytest.mark.parametrize("press", [tap, enter, controller, escape])
def test_the_window_shows_the_press_before_the_page_is_left(pilot, press, monkeypatch):
    page, back, shown = pilot.scene, pilot.widget("back"), []
    at_rest = brightness(pilot, back.rect)

    def show():
        shown.append((pilot.scene, brightness(pilot, back.rect) < 0.85 * at_rest))

    monkeypatch.setattr(pilot.app.window, "show", show)
    press(pilot, back)
    assert shown[0] == (page, True)
    assert pilot.scene is not page
    assert page.layer.pressed is None


def test_escape_presses_whichever_button_does_the_same(pilot, monkeypatch):
    pilot.app.routes.offer_lessons()
    pilot.pass_time(1)
    layer, pressed = pilot.scene.layer, []
    monkeypatch.setattr(pilot.app.window, "show", lambda: pressed.append(layer.pressed))
    pilot.press(pygame.K_ESCAPE)
    assert pressed[0].key == "skip"


def test_a_held_control_looks_pressed_until_the_pointer_slides_off(pilot):
    area = pilot.widget("back").rect
    at_rest = brightness(pilot, area)
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=area.center, button=pygame.BUTTON_LEFT)
    assert brightness(pilot, area) < 0.85 * at_rest
    pilot.hover((area.right + 50, area.centery))
    assert brightness(pilot, area) == at_rest


def test_a_control_let_go_of_under_a_dialog_does_not_stay_pressed(pilot):
    mouse = {"pos": pilot.widget("back").rect.center, "button": pygame.BUTTON_LEFT}
    pilot.send(pygame.MOUSEBUTTONDOWN, **mouse)
    pilot.app.routes.offer_lessons()
    pilot.send(pygame.MOUSEBUTTONUP, **mouse)
    pilot.app.stack.pop()
    pilot.hover(mouse["pos"])
    assert pilot.scene.layer.pressed is None
