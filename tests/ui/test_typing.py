"""Editing keys, the selection and input methods in a text field."""

import sys
from types import SimpleNamespace

import pygame
import pytest
from pygame import Event

from game.ui.draw.text import Type
from game.ui.widgets import edited_line
from game.ui.widgets.edited_line import EditedLine
from game.ui.widgets.text_field import TextField

MODIFIERS = {
    **{"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT},
    **{"option": pygame.KMOD_LALT, "cmd": pygame.KMOD_LGUI},
}


def edited(text, keys, longest=40):
    """| is the caret, ^ the selection's other end, and a capital is typed."""
    field = TextField("name", "Name", "", longest=longest)
    field.line = EditedLine(text.replace("|", ""), text.index("|"), text.index("|"))
    for chord in keys.split():
        *held, key = chord.split("+")
        if key.isupper():
            field.insert(key)
        else:
            code = getattr(pygame, f"K_{key if len(key) == 1 else key.upper()}")
            assert field.press(Event(pygame.KEYDOWN, key=code, mod=sum(map(MODIFIERS.get, held))))
    marks = {field.line.anchor: "^", field.line.caret: "|"}
    return "".join(marks.get(at, "") + letter for at, letter in enumerate([*field.text, ""]))


@pytest.mark.parametrize(
    ("system", "before", "keys", "after"),
    [
        ("linux", "Zia Zoë |", "ctrl+backspace", "Zia |"),
        ("linux", "/home/zoe|", "ctrl+backspace ctrl+backspace", "/|"),
        ("linux", "|Zia Zoë", "ctrl+delete", "| Zoë"),
        ("linux", "|Zia Zoë", "ctrl+right ctrl+right ctrl+right ctrl+left", "Zia |Zoë"),
        ("linux", "|Zia", "backspace ctrl+backspace ctrl+left end delete ctrl+delete", "Zia|"),
        ("linux", "Zia Zoë|", "shift+left shift+left", "Zia Z|oë^"),
        ("linux", "Zia Zoë|", "ctrl+shift+left X", "Zia X|"),
        ("linux", "Zia |Zoë", "shift+end shift+home", "|Zia ^Zoë"),
        ("linux", "Zia |Zoë", "shift+end left", "Zia |Zoë"),
        ("linux", "Zia Z|oë", "shift+right ctrl+backspace", "Zia Z|ë"),
        ("linux", "Zia Zoë|", "ctrl+shift+left ctrl+x home ctrl+v", "Zoë|Zia "),
        ("linux", "|Zia Zoë", "ctrl+shift+right ctrl+c end ctrl+c ctrl+a ctrl+v", "Zia|"),
        ("linux", "|Zia", "ctrl+a ctrl+v", "^Zia|"),
        ("linux", "|علي حسن", "ctrl+left", "علي| حسن"),
        ("darwin", "Zia Zoë|", "option+backspace", "Zia |"),
        ("darwin", "Zia Zoë|", "option+shift+left", "Zia |Zoë^"),
        ("darwin", "Zia Z|oë", "cmd+backspace", "|oë"),
        ("darwin", "|Zia Zoë", "cmd+shift+right cmd+x cmd+v cmd+v cmd+left", "|Zia ZoëZia Zoë"),
    ],
)
def test_editing_keys(monkeypatch, system, before, keys, after):
    clipboard = [""]
    monkeypatch.setattr(edited_line, "sys", SimpleNamespace(platform=system, maxsize=sys.maxsize))
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    assert edited(before, keys) == after


def test_a_full_field_takes_as_much_as_the_selection_frees():
    assert edited("ab|cd", "shift+right XYZ", longest=4) == "abX|d"


def test_a_selection_across_two_directions_is_two_stretches():
    (_, latin_end), (arabic_start, arabic_end) = Type("text", 30).spans("Ana مريم", 2, 6)
    assert latin_end < arabic_end < arabic_start


@pytest.fixture
def pilot(launch):
    pilot = launch(draws_every=999)
    pilot.click("add-person")
    pilot.send(pygame.TEXTINPUT, text="Zia ")
    pilot.pass_time(1)
    return pilot


def compose(pilot, text, start=0, length=0):
    pilot.send(pygame.TEXTEDITING, text=text, start=start, length=length)


def longest_stroke(pilot, colour):
    pilot.loop.draw()
    picture = pilot.app.window.surface.subsurface(pilot.widget("name").rect)
    mask = pygame.mask.from_threshold(picture, colour, (1, 1, 1))
    rows = (
        "".join(str(mask.get_at((x, y))) for x in range(picture.width))
        for y in range(picture.height)
    )
    return max(len(stroke) for row in rows for stroke in row.split("0"))


def test_the_selection_is_drawn_and_outlasts_a_rebuilding(launch):
    pilot = launch(draws_every=999)
    pilot.click("new", "seat:0", "name")
    pilot.send(pygame.TEXTINPUT, text="Zia Maria")
    colour = pilot.app.display.theme.colours.selection
    pilot.press(pygame.K_LEFT, pygame.KMOD_LSHIFT)
    letter = longest_stroke(pilot, colour)
    pilot.press(pygame.K_LEFT, pygame.KMOD_LSHIFT | pygame.KMOD_LCTRL | pygame.KMOD_LALT)
    pilot.scene.refresh()
    assert 0 < 3 * letter < longest_stroke(pilot, colour)


def test_text_being_composed_is_underlined_and_not_yet_typed(pilot):
    ink, field = pilot.app.display.theme.colours.text, pilot.widget("name")
    assert longest_stroke(pilot, ink) < 20
    compose(pilot, "mari", 0, 4)
    compose(pilot, "anna", 4, 4)  # the rest of a long one
    assert (field.text, field.composing) == ("Zia ", "marianna")
    assert longest_stroke(pilot, ink) > 50
    pilot.send(pygame.TEXTINPUT, text="Marianna")
    assert (field.text, field.composing) == ("Zia Marianna", "")


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
@pytest.mark.parametrize("order", [1, -1])
def test_the_key_that_ends_a_composition_does_nothing_else(pilot, key, order):
    dialog = pilot.scene
    compose(pilot, "ma")
    ending = Event(pygame.TEXTEDITING, text="", start=0, length=0)
    for event in [Event(pygame.KEYDOWN, key=key), ending][::order]:
        pygame.event.post(event)
    pilot.send(pygame.KEYUP, key=key)
    assert pilot.scene is dialog
    pilot.press(key)
    assert pilot.scene is not dialog


def test_a_click_keeps_what_was_being_composed_and_leaving_the_window_frees_the_keys(pilot):
    field = pilot.widget("name")
    compose(pilot, "no")
    pilot.send(pygame.WINDOWFOCUSLOST)
    pilot.press(pygame.K_BACKSPACE)
    compose(pilot, "ma")
    pilot.click("done")
    assert field.text == "Ziama"
