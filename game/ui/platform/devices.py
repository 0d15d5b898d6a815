"""Turns keys into actions."""

import sys

import pygame
from pygame.event import Event

from game.ui.platform.actions import DIRECTIONS, REPEAT_DELAY, REPEAT_GAP, Action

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
_WITH_ALT = dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), Action.FULL_SCREEN)
_REPEATING = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.PAGE_UP, Action.PAGE_DOWN}
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_LAST_LATIN_LETTER = 0x24F


def number_key(event: Event) -> int | None:
    """0 to 9 for the keys 1 to 0 of the number row or the keypad."""
    scancode: int = getattr(event, "scancode", 0)
    places = (scancode - one for one in (pygame.KSCAN_1, pygame.KSCAN_KP_1))
    return next((place for place in places if 0 <= place < 10), None)


def letter_key(event: Event) -> int | None:
    """0 to 25 for the keys A to Z, unless they are part of a shortcut."""
    is_alone = not getattr(event, "mod", 0) & (COMMAND_KEYS | pygame.KMOD_ALT)
    return event.key - pygame.K_a if is_alone and pygame.K_a <= event.key <= pygame.K_z else None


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
        self._held: set[int] = set()
        pygame.key.set_repeat(REPEAT_DELAY, REPEAT_GAP)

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
            action = _WITH_ALT.get(event.key)
        if action and modifiers & pygame.KMOD_SHIFT:
            action = {Action.NEXT: Action.PREVIOUS, Action.UNDO: Action.REDO}.get(action, action)
        # A held Enter must not skip an animation and then go on to play a card.
        return None if repeated and action not in _REPEATING else action
