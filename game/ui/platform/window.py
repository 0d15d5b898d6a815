"""The system window: its size in real pixels, full screen, and where it sits."""

import os
import sys

import pygame
from pygame import Rect, Surface

from game.resources import asset

Placement = tuple[int, int, int, int]
SMALLEST_WINDOW = (960, 600)
_DESKTOP_SHARE = 0.82
_TITLE_BAR = 32
_ICON_PIXELS = 64


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "scopa"  # pygame has set it to the script's name
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # Without a GPU, showing a frame through OpenGL takes thirty times as long.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def is_on_screen(placement: Placement, desktops: list[tuple[int, int]]) -> bool:
    """Whether the title bar can be reached.

    SDL gives each monitor's size but not its place. The first is at the origin, and the others
    are taken to stand in a row on its right or its left, or in a column above or below it.
    """
    x, y, width, _ = placement
    handle = Rect(x + width // 2 - 50, y - _TITLE_BAR // 2, 100, _TITLE_BAR)
    main, *others = desktops
    screens = [Rect((0, 0), main)]
    span = screens[0].copy()
    for size in others:
        corners = (
            (span.right, 0),
            (span.left - size[0], 0),
            (0, span.bottom),
            (0, span.top - size[1]),
        )
        screens += [Rect(corner, size) for corner in corners]
        span.inflate_ip(2 * size[0], 2 * size[1])
    return handle.collidelist(screens) >= 0


class GameWindow:
    def __init__(self, size: tuple[int, int] | None, remembered: Placement | None) -> None:
        """An asked-for `size` wins over the remembered placement."""
        desktops = pygame.display.get_desktop_sizes()
        position: tuple[int, int] | int = pygame.WINDOWPOS_CENTERED
        if size is None and remembered:
            position = remembered[:2] if is_on_screen(remembered, desktops) else position
            widest, tallest = map(max, zip(*desktops, strict=True))
            size = (min(remembered[2], widest), min(remembered[3], tallest))
        if size is None:
            height = round(desktops[0][1] * _DESKTOP_SHARE)
            size = (min(round(desktops[0][0] * _DESKTOP_SHARE), height * 16 // 10), height)
        size = (max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1]))
        self._window = pygame.Window(
            "Scopa", size, position, resizable=True, allow_high_dpi=sys.platform == "darwin"
        )
        if isinstance(position, tuple):
            # On X11 a new window is placed by its frame, and would creep down at each launch.
            pygame.event.pump()
            self._window.position = position
        self._window.minimum_size = SMALLEST_WINDOW
        icon = pygame.image.load(asset("icon.png"))
        self._window.set_icon(pygame.transform.smoothscale(icon, (_ICON_PIXELS, _ICON_PIXELS)))
        self._window.get_surface()  # fixes the pixel format that `convert` uses
        self.is_full_screen = False

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def placement(self) -> Placement:
        return (*self._window.position, *self._window.size)

    def to_pixels(self, point: tuple[float, float]) -> tuple[int, int]:
        """On a high-density screen the pointer is reported in larger units than pixels."""
        scale = self.surface.width / self._window.size[0]
        return round(point[0] * scale), round(point[1] * scale)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self.is_full_screen:
            return
        self.is_full_screen = wanted
        if wanted:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
