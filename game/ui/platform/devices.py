"""Turns keys and game-controller events into actions."""

import sys

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.platform.actions import DIRECTIONS, Action

# Latin letters go by what is printed on the key, and the number row by position: on AZERTY
# it types & é " without Shift.
_KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_PAGEUP: Action.PAGE_UP,
    pygame.K_PAGEDOWN: Action.PAGE_DOWN,
    pygame.K_HOME: Action.FIRST,
    pygame.K_END: Action.LAST,
    pygame.K_TAB: Action.NEXT,
    pygame.K_RETURN: Action.ACCEPT,
    pygame.K_KP_ENTER: Action.ACCEPT,
    pygame.K_SPACE: Action.PICK,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_F1: Action.HELP,
    pygame.K_F2: Action.READ_HAND,
    pygame.K_F3: Action.READ_TABLE,
    pygame.K_F4: Action.READ_SCORE,
    pygame.K_F8: Action.SPEECH,
    pygame.K_F11: Action.FULL_SCREEN,
    pygame.K_h: Action.HINT,
    pygame.K_r: Action.RULES,
    pygame.K_c: Action.MEMORY,
    pygame.K_m: Action.MUTE,
}
_SHORTCUTS = {
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_s: Action.SAVE_AS,
    pygame.K_o: Action.OPEN,
}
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
_REPEATING = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.PAGE_UP, Action.PAGE_DOWN}
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_LAST_LATIN_LETTER = 0x24F


def number_key(event: Event) -> int | None:
    """0 to 9 for the keys 1 to 0 of the number row or the keypad."""
    scancode: int = getattr(event, "scancode", 0)
    places = (scancode - one for one in (pygame.KSCAN_1, pygame.KSCAN_KP_1))
    return next((place for place in places if 0 <= place < 10), None)


def in_latin_letters(event: Event) -> Event:
    """A letter of another alphabet counts as the one that QWERTY has in its place."""
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    is_foreign = event.key == pygame.K_UNKNOWN or _LAST_LATIN_LETTER < event.key <= sys.maxunicode
    if is_foreign and 0 <= place <= pygame.K_z - pygame.K_a:
        return Event(event.type, {**event.dict, "key": pygame.K_a + place})
    return event


def is_mac_full_screen_key(event: Event) -> bool:
    modifiers = getattr(event, "mod", 0)
    has_both = bool(modifiers & pygame.KMOD_CTRL and modifiers & pygame.KMOD_GUI)
    return sys.platform == "darwin" and has_both and event.key == pygame.K_f


class Devices:
    def __init__(self) -> None:
        self._pads: dict[int, controller.Controller] = {}  # a pad reports only while it is held
        self._pushed: set[int] = set()
        self._held: set[int] = set()
        pygame.key.set_repeat(400, 60)

    def listen_for_controllers(self) -> None:
        try:
            controller.init()
        except pygame.error:
            return  # the keyboard and mouse still work
        self._open_pads()

    def is_repeat(self, event: Event) -> bool:
        """Whether this key press is only a key being held. Call it once for every key event."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            return False
        repeated = event.key in self._held
        self._held.add(event.key)
        return repeated

    def key_action(self, event: Event, repeated: bool) -> Action | None:
        modifiers = getattr(event, "mod", 0)
        action = (_SHORTCUTS if modifiers & COMMAND_KEYS else _KEYS).get(event.key)
        if modifiers & pygame.KMOD_ALT:
            return None
        if action and modifiers & pygame.KMOD_SHIFT:
            action = {Action.NEXT: Action.PREVIOUS, Action.UNDO: Action.REDO}.get(action, action)
        # A held Enter must not skip an animation and then go on to play a card.
        return None if repeated and action not in _REPEATING else action

    def controller_action(self, event: Event) -> Action | None:
        if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self._open_pads()
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            return _BUTTONS.get(event.button)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            if abs(event.value) < _STICK_RELEASED:
                self._pushed.discard(event.axis)
            elif abs(event.value) > _STICK_PUSHED and event.axis not in self._pushed:
                self._pushed.add(event.axis)
                return _STICK[event.axis][bool(event.value > 0)]
        return None

    def _open_pads(self) -> None:
        if not controller.get_init():
            return
        try:
            indices = filter(controller.is_controller, range(controller.get_count()))
            self._pads = {index: controller.Controller(index) for index in indices}
        except pygame.error:
            self._pads = {}  # unplugged while being opened
