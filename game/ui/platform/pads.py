"""Turns game controllers' events into actions, and knows which pad is in hand."""

import re
from enum import Enum

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.platform.actions import DIRECTIONS, REPEAT_DELAY, REPEAT_GAP, Action
from game.ui.platform.screen_saver import ScreenSaver

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.ACCEPT,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.PICK,
    pygame.CONTROLLER_BUTTON_Y: Action.HINT,
    pygame.CONTROLLER_BUTTON_START: Action.MENU,
    pygame.CONTROLLER_BUTTON_BACK: Action.HELP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Action.FIRST,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Action.LAST,
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
}
_STICK_PUSHED, _STICK_RELEASED = 20000, 10000
_PLUGGING = (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED)
_PUTTING_DOWN = (pygame.WINDOWFOCUSLOST, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_IN_USE_SECONDS = 300  # after its last press


class PadMake(Enum):
    """What to look for in SDL's name for a pad, as pygame does not pass on its type."""

    PLAYSTATION_5 = r"\bps5|dualsense"
    PLAYSTATION_4 = r"\bps4|dualshock ?4"
    PLAYSTATION_3 = r"\bps[1-3]\b|playstation|dualshock"
    XBOX_360 = r"x-?box ?360|xinput"
    XBOX = r"x-?box|steam"
    NINTENDO = r"nintendo(?!.*\([lr]\))|switch pro"  # a lone Joy-Con is held on its side
    UNKNOWN = ""


def make_of(pad: controller.Controller) -> PadMake:
    try:
        name, mapping = f"{pad.name} {pad.as_joystick().get_name()}".lower(), pad.get_mapping()
    except (pygame.error, UnicodeError):
        return PadMake.UNKNOWN
    make = next(each for each in PadMake if re.search(each.value, name))
    # SDL marks the other pads that are lettered as Nintendo's, whose A is on the right.
    is_lettered_so = "USE_BUTTON_LABELS" in mapping.get("hint", "")
    return PadMake.NINTENDO if make is PadMake.UNKNOWN and is_lettered_so else make


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}  # a pad reports only while it is kept
        self._makes: dict[int, PadMake] = {}
        self._in_hand: int | None = None
        self._pushed: dict[tuple[int | None, int], Action] = {}  # by pad and axis
        self._held: Action | None = None
        self._now = self._repeats_at = self._in_use_until = 0.0
        self._screen_saver = ScreenSaver()

    @property
    def make(self) -> PadMake:
        """Of the pad last used, or else of the first that is plugged in."""
        first = next(iter(self._makes.values()), PadMake.UNKNOWN)
        return first if self._in_hand is None else self._makes[self._in_hand]

    @property
    def is_held(self) -> bool:
        return self._held is not None

    def listen(self) -> None:
        try:
            controller.init()
        except pygame.error:
            return  # the keyboard and mouse still work
        self._open_all()

    def update(self, seconds: float) -> None:
        """Once a frame, before its events."""
        self._now += seconds
        self._screen_saver.follow(seconds, is_held_off=self._now < self._in_use_until)

    def action(self, event: Event) -> Action | None:
        """Give it every event."""
        pad, action = getattr(event, "instance_id", None), None
        if event.type in _PLUGGING:
            self._open_all()
        elif event.type in _PUTTING_DOWN:
            self._put_down()
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            action = _BUTTONS.get(event.button)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._let_go(pad, _BUTTONS.get(event.button))
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            action = self._tilt(pad, event.axis, event.value)
        if action and pad in self._open:
            # As on a keyboard, any other press ends the repeating.
            self._in_hand, self._held = pad, action if action in DIRECTIONS else None
            self._repeats_at = self._now + REPEAT_DELAY / 1000
            self._in_use_until = self._now + _IN_USE_SECONDS
        return action

    def repeated(self) -> Action | None:
        """The direction that is still held after a frame's events, if it is due again."""
        if self._now < self._repeats_at:
            return None
        self._repeats_at = self._now + REPEAT_GAP / 1000
        return self._held

    def _tilt(self, pad: int | None, axis: int, value: int) -> Action | None:
        way, before = _STICK[axis][value > 0], self._pushed.get((pad, axis))
        if before and (way is not before or abs(value) < _STICK_RELEASED):
            self._let_go(pad, self._pushed.pop((pad, axis)))
        if abs(value) <= _STICK_PUSHED or way is before:
            return None
        self._pushed[pad, axis] = way
        return way

    def _let_go(self, pad: int | None, action: Action | None) -> None:
        if (pad, action) == (self._in_hand, self._held):
            self._held = None

    def _put_down(self) -> None:
        self._held, self._in_use_until = None, 0.0

    def _open_all(self) -> None:
        if not controller.get_init():
            return
        try:
            indices = filter(controller.is_controller, range(controller.get_count()))
            pads = map(controller.Controller, indices)
            self._open = {pad.as_joystick().get_instance_id(): pad for pad in pads}
            self._makes = {number: make_of(pad) for number, pad in self._open.items()}
        except pygame.error:
            self._open, self._makes = {}, {}  # unplugged while being opened
        if self._in_hand not in self._open:
            self._in_hand = None
            self._put_down()
