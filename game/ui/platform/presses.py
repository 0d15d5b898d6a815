"""Tells a press that is meant from one that is not, for mouse, finger, keys and controller.

A press with the same aim as the last, and soon after it, is an *echo* and is dropped. A press
that follows an echo, or that was not aimed anew after hurrying, arrives but is not *deliberate*:
it can work a button, but it never plays a card or uncovers a hand.
"""

import math

from game.ui.platform.actions import Action, Pointer, Touch

DOUBLE_CLICK = 0.5  # seconds
_PRESSES = (Action.ACCEPT, Action.PICK)
_SAME_SPOT, _SAME_SPOT_BY_FINGER = 12, 30  # design units

Device = Action | Touch


class Presses:
    def __init__(self) -> None:
        self.is_deliberate = True  # of the press being handled
        self._now = 0.0
        self._spot = (0, 0)  # where the pointer last came to rest
        self._echoing: set[Device] = set()
        self._echoes_until = 0.0
        self._burst_until = 0.0
        self._is_wary = False
        self._is_held = False

    def update(self, seconds: float) -> None:
        self._now += seconds

    def admit_pointer(self, pointer: Pointer, unit: float) -> bool:
        """`unit` is the pixels to a design unit."""
        reach = unit * (_SAME_SPOT_BY_FINGER if pointer.is_finger else _SAME_SPOT)
        has_moved = math.dist(self._spot, pointer.position) > reach
        if has_moved and pointer.touch is not Touch.CANCEL:
            self._spot = pointer.position
            self._echoing.discard(Touch.PRESS)
            self.aim_anew()
        if pointer.touch is Touch.PRESS:
            self._spot = pointer.position
            self._is_held = self._admit(Touch.PRESS)
            return self._is_held
        if pointer.touch is Touch.RELEASE and self._is_held:
            # Buttons and cards act on release, so a slow click has its echo that much later.
            self._is_held = False
            self._echoes_until = max(self._echoes_until, self._now + DOUBLE_CLICK)
        return True

    def admit_action(self, action: Action) -> bool:
        if action in _PRESSES:
            return self._admit(action)
        self.allow_repeat()
        return True

    def aim_anew(self) -> None:
        """The pointer or the focus has moved."""
        self.is_deliberate, self._is_wary, self._burst_until = True, False, 0.0

    def allow_repeat(self) -> None:
        """The next press is meant, however soon it comes."""
        self._echoing.clear()
        self._burst_until = 0.0

    def distrust(self) -> None:
        """That press was to hurry things along, and the next may be too."""
        self._is_wary = True

    def hold_off(self) -> None:
        """Something has come up by itself, where a press may already be on its way."""
        self._expect_echo({Touch.PRESS, *_PRESSES}, DOUBLE_CLICK * (2 if self._is_wary else 1))
        self._is_wary = False

    def _admit(self, device: Device) -> bool:
        in_burst = self._now < self._burst_until
        if device in self._echoing and self._now < self._echoes_until:
            self._burst_until = self._now + DOUBLE_CLICK
            return False
        self.is_deliberate, self._is_wary = not (in_burst or self._is_wary), False
        self._expect_echo({device}, DOUBLE_CLICK)
        return True

    def _expect_echo(self, devices: set[Device], seconds: float) -> None:
        self._echoing, self._echoes_until = devices, self._now + seconds
