"""Tips on buttons that show only a symbol, and buttons that cannot be pressed."""

import pygame
import pytest

from game.ui.draw.canvas import Canvas, Compositor
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import Label
from tests.ui.tables import deal
from tests.ui.test_everyone_can_play import contrast


@pytest.fixture
def pilot(launch):
    pilot = launch(settings={"speed": "none"})
    deal(pilot, "scopa-italiana", "7D 2C 3S", "1B 9C 10S 8B")
    return pilot


@pytest.fixture
def drawn(pilot, monkeypatch):
    """Gives the buttons and labels of a fresh frame, in the order in which they are drawn."""
    seen = []
    for kind in (Button, Label):
        monkeypatch.setattr(
            kind, "draw", lambda self, paint, draw=kind.draw: (seen.append(self), draw(self, paint))
        )

    def frame():
        seen.clear()
        pilot.scene.layer.root.draw(pilot.scene.paint(Canvas(pilot.app.display.theme.size)))
        return seen

    return frame


def has_tip(widgets, button):
    return any(isinstance(each, Label) and each.text == button.text for each in widgets)


def test_a_tip_is_drawn_over_every_button(pilot, drawn):
    pilot.hover(pilot.widget("menu").rect.center)
    assert has_tip(drawn()[-1:], pilot.widget("menu"))


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda pilot: pilot.press(pygame.K_RIGHT),
        lambda pilot: pilot.press(pygame.K_m),
        lambda pilot: pilot.send(
            pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT
        ),
        lambda pilot: (pilot.app.routes.settings(), pilot.app.stack.pop()),
    ],
    ids=["arrow", "mute", "controller", "covered"],
)
def test_a_tip_goes_until_the_pointer_moves_again(pilot, drawn, interrupt):
    button = pilot.widget("menu")
    for _ in range(2):
        pilot.hover(button.rect.center)
        assert has_tip(drawn(), button)
        interrupt(pilot)
        assert not has_tip(drawn(), button)


def test_a_click_puts_a_tip_away_until_the_pointer_has_left(pilot, drawn):
    pilot.scene.activity.back = lambda: None
    pilot.scene.refresh()
    pilot.click("menu")
    button = pilot.widget("menu")
    pilot.hover(button.rect.move(1, 1).center)
    assert not has_tip(drawn(), button)
    pilot.hover((480, 300))
    pilot.hover(button.rect.center)
    assert has_tip(drawn(), button)


def test_the_focus_shows_a_tip(pilot, drawn):
    pilot.press(pygame.K_TAB)
    assert has_tip(drawn(), pilot.scene.layer.focused)


def test_a_disabled_button_is_dim_in_high_contrast(pilot):
    pilot.app.preferences.change(high_contrast=True)
    theme = pilot.app.display.theme

    def brightest(action):
        button, canvas = Button("Undo", action, "undo", symbol="undo"), Canvas(theme.size)
        button.place(theme, pygame.Rect(0, 0, 140, 44))
        button.draw(pilot.scene.paint(canvas))
        picture = pygame.Surface(theme.size)
        Compositor().paint(canvas, picture)
        colours = {picture.get_at((x, y))[:3] for x in range(140) for y in range(44)}
        return max(contrast(colour, theme.colours.panel) for colour in colours)

    assert 4.5 <= brightest(None) < brightest(print) / 3
