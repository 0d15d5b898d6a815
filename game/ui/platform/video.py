"""Starts SDL's video on the driver, and with the hints, that suit this desktop."""

import ctypes
import os
import sys

import pygame

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "1",  # on Nintendo's pads, A is the one marked A
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # or KDE stops compositing the whole desktop
    "SDL_IME_SHOW_UI": "1",  # the game draws no list of an input method's candidates
}
_DRIVER = "SDL_VIDEODRIVER"
_SCREENLESS_DRIVERS = ("offscreen", "dummy")
# On Wayland SDL shows every frame through EGL, and crashes without it.
_WAYLAND_DRAWING = ("libEGL.so.1", "libwayland-egl.so.1", "libGLESv2.so.2")
_WAYLAND_TITLE_BAR = "libdecor-0.so.0"  # GNOME draws none itself


def start_video() -> None:
    """Raises `pygame.error` if there is no screen, unless an invisible driver was asked for."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ[name] = "scopa"  # pygame has set it to the script's name
    if os.environ.get(_DRIVER):
        pygame.display.init()
    else:
        _start_best_driver()
    if pygame.display.get_driver() == "x11":
        # Without a GPU, showing a frame through OpenGL takes thirty times as long.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def preferred_drivers() -> str | None:
    """SDL would try X11 first, which a scaled Wayland desktop stretches and blurs."""
    if sys.platform != "linux" or not os.environ.get("WAYLAND_DISPLAY"):
        return None
    if not all(map(_loads, _WAYLAND_DRAWING)):
        return "x11"
    return "wayland,x11" if _loads(_WAYLAND_TITLE_BAR) else "x11,wayland"


def _start_best_driver() -> None:
    if drivers := preferred_drivers():
        os.environ[_DRIVER] = drivers
    try:
        pygame.display.init()
    finally:
        os.environ.pop(_DRIVER, None)  # programs started from the game make their own choice
    # SDL falls back on an invisible window, where the game would wait for ever.
    if pygame.display.get_driver() in _SCREENLESS_DRIVERS:
        raise pygame.error("no screen")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
