"""Tells a press that is meant from one that is not, for mouse, finger, keys and controller.

A press with the same aim as the last, and soon after it, is an *echo* and is dropped. Presses that
follow each other closely are a *run*. Once a press of a run has fallen outside the player's turn,
the rest arrive but are not *deliberate*: they can work a button, but never play a card or uncover a
hand. A pause ends the run, and so does moving to something else.
"""

import math
from collections.abc import Callable

from game.ui.platform.actions import Action, Pointer, Touch

DOUBLE_CLICK, RUN_GAP = 0.5, 1.5  # seconds
_PRESSES = (Action.ACCEPT, Action.PICK)
_SAME_SPOT, _SAME_SPOT_BY_FINGER = 12, 30  # design units

Device = Action | Touch


class Presses:
    def __init__(self) -> None:
        self.is_turn = False  # whether a person is being asked for a card, or to show their hand
        self.is_deliberate = True  # of the press being handled
        self.has_moved = True  # whether the pointer did, between the last press and this one
        self._is_moved = True  # since the last press
        self._now = 0.0
        self._spot = (0, 0)  # where the pointer last came to rest
        self._echoing: set[Device] = set()
        self._echoes_until = 0.0
        self._burst_until = 0.0
        self._is_held = False
        self._last_press = -math.inf
        self._pressed_at = self._pressed_before = self._spot  # the pointer, at the last two presses
        self._is_out_of_turn = False  # a press of this run was
        self._reach = 0.0

    @property
    def is_in_a_run(self) -> bool:
        """Whether a press now would not be deliberate."""
        is_running = self._is_out_of_turn and self._now - self._last_press <= RUN_GAP
        return is_running or self.has_dropped_an_echo

    @property
    def has_dropped_an_echo(self) -> bool:
        """Just now."""
        return self._now < self._burst_until

    def update(self, seconds: float) -> None:
        self._now += seconds

    def admit_pointer(self, pointer: Pointer, unit: float) -> bool:
        """`unit` is the pixels to a design unit."""
        self._reach = unit * (_SAME_SPOT_BY_FINGER if pointer.is_finger else _SAME_SPOT)
        has_moved = math.dist(self._spot, pointer.position) > self._reach
        if has_moved and pointer.touch is not Touch.CANCEL:
            self._spot, self._burst_until, self._is_moved = pointer.position, 0.0, True
            self._echoing.discard(Touch.PRESS)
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
        if action in _PRESSES or self._is_an_echo(action):
            return self._admit(action)
        self.allow_repeat()
        return True

    def aim(self, pointer: Pointer, target_at: Callable[[tuple[int, int]], object]) -> None:
        """Ends the run if the pointer has moved to another target, not the target under it."""
        is_press, now = pointer.touch is Touch.PRESS, pointer.position
        if is_press or (pointer.touch is Touch.MOVE and not pointer.is_finger):
            before = self._pressed_before if is_press else self._pressed_at
            if math.dist(before, now) > self._reach and target_at(now) not in (
                None,
                target_at(before),
            ):
                self.end_run()

    def end_run(self) -> None:
        self.is_deliberate, self._is_out_of_turn, self._burst_until = True, False, 0.0

    def allow_repeat(self) -> None:
        """The next press is meant, however soon it comes."""
        self._echoing.clear()
        self._burst_until = 0.0

    def hold_off(self) -> None:
        """Something new lies under the pointer, and a press already on its way is not for it."""
        self._expect_echo({Touch.PRESS, *_PRESSES})
        self.is_turn = self._is_out_of_turn = True

    def expect_echo_of_a_letter(self, usual: Action | None) -> None:
        """A letter has played a card. Neither it again, nor an Enter to confirm it, is meant."""
        self._expect_echo({*_PRESSES, usual} if usual else {*_PRESSES})

    def _admit(self, device: Device) -> bool:
        is_meant = not self.is_in_a_run
        is_running = self._now - self._last_press <= RUN_GAP
        self._is_out_of_turn = (self._is_out_of_turn and is_running) or not self.is_turn
        self._last_press, self.has_moved, self._is_moved = self._now, self._is_moved, False
        self._pressed_before, self._pressed_at = self._pressed_at, self._spot
        if self._is_an_echo(device):
            self._burst_until = self._now + DOUBLE_CLICK
            return False
        self.is_deliberate = is_meant
        self._expect_echo({device})
        return True

    def _is_an_echo(self, device: Device) -> bool:
        return device in self._echoing and self._now < self._echoes_until

    def _expect_echo(self, devices: set[Device]) -> None:
        self._echoing, self._echoes_until = devices, self._now + DOUBLE_CLICK
