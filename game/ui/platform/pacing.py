"""When the next frame is due: at the screen's rate while things move, and seldom at rest."""

import math
import time

import pygame

_USUAL_RATE, _FASTEST_RATE = 60, 144  # frames a second
_RESTING_FRAME = 1 / 8  # seconds; short enough to catch a blink
_LISTENING_STEP = 1 / 32
_ALERT_SECONDS = 0.5  # the rate stays high this long after anything happened
_WAKING = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION),
)


def frame_seconds() -> float:
    """One refresh of the fastest screen, or a whole number of them on a very fast one."""
    rate = max(pygame.display.get_desktop_refresh_rates(), default=0) or _USUAL_RATE
    return math.ceil(rate / _FASTEST_RATE) / rate


class Pacer:
    """pygame's own clock counts whole milliseconds, which no screen does."""

    def __init__(self) -> None:
        self._last = self._due = time.perf_counter()
        self._alert_until = self._last + _ALERT_SECONDS

    def wait(self, *, is_busy: bool, is_hidden: bool = False) -> float:
        """Sleep until the next frame, and give the seconds since the last."""
        now = time.perf_counter()
        if is_busy:
            self._alert_until = now + _ALERT_SECONDS
        if now < self._alert_until:
            # Counted from when the last was due, so that oversleeping does not add up.
            self._due = max(self._due + frame_seconds(), now)
            time.sleep(self._due - now)
        else:
            self._rest(_RESTING_FRAME if is_hidden else _LISTENING_STEP)
        before, self._last = self._last, time.perf_counter()
        return self._last - before

    def _rest(self, step: float) -> None:
        until = self._last + _RESTING_FRAME
        while (left := until - time.perf_counter()) > 0 and not pygame.event.peek(_WAKING):
            time.sleep(min(left, step))
        self._due = time.perf_counter()
