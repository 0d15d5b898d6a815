"""Keeps the screen on for someone whom the desktop cannot hear, as none listens to a pad."""

import ctypes
import os
from collections.abc import Callable
from functools import cache

import pygame

_NUDGE_SECONDS = 2.0
_XLIB = "libX11.so.6"  # spelt out in the call, PyInstaller would ship the builder's copy


class ScreenSaver:
    def __init__(self) -> None:
        self._is_held_off = False
        self._until_nudge = 0.0

    def follow(self, seconds: float, *, is_held_off: bool) -> None:
        """Once a frame."""
        has_changed, self._is_held_off = is_held_off != self._is_held_off, is_held_off
        self._until_nudge -= seconds
        if not (has_changed or (is_held_off and self._until_nudge <= 0)):
            return
        self._until_nudge = _NUDGE_SECONDS
        # Where D-Bus has no screen saver, SDL suspends X11's own and never lets it resume.
        if pygame.display.get_driver() == "x11" and not os.environ.get("WAYLAND_DISPLAY"):
            _x11_nudger()()
        elif has_changed:
            pygame.display.set_allow_screensaver(not is_held_off)


@cache
def _x11_nudger() -> Callable[[], object]:
    """What it gives restarts the server's count of idle time, as a key would."""
    try:
        xlib = ctypes.CDLL(_XLIB)
    except OSError:
        return lambda: None
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(xlib.XOpenDisplay(None))
    return lambda: server and (xlib.XResetScreenSaver(server), xlib.XFlush(server))
