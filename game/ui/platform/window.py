"""The system window: its size in real pixels, full screen, and where it sits."""

import sys

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.resources import asset

Placement = tuple[int, int, int, int]
SMALLEST_WINDOW = (960, 600)
_DESKTOP_SHARE = 0.82
_ROOMY = (1280, 720)  # a small screen gives up its margins to come near this
_MOST_OF_THE_WIDTH = 0.94
_BAR = 48  # a centred window leaves this for its title bar above, and for a taskbar below
_OVERHANG = 16  # a window snapped to an edge may reach a little past it
_SETTLE_SECONDS = 0.3
_ICON_SIZE, _DOCK_ICON_SIZE = (64, 64), (512, 512)


def is_on_screen(placement: Placement, desktops: list[tuple[int, int]]) -> bool:
    """Whether all four corners can be seen.

    SDL gives each monitor's size but not its place. The first is at the origin, and the others
    are taken to stand in a row on its right or its left, or in a column above or below it.
    """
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
    inner = Rect(placement).inflate(-2 * _OVERHANG, -2 * _OVERHANG)
    return all(
        any(screen.collidepoint(corner) for screen in screens)
        for corner in (inner.topleft, inner.topright, inner.bottomleft, inner.bottomright)
    )


def _default_size(desktop: tuple[int, int]) -> tuple[int, int]:
    height = round(desktop[1] * _DESKTOP_SHARE)
    width = min(round(desktop[0] * _DESKTOP_SHARE), height * 16 // 10)
    widest, tallest = round(desktop[0] * _MOST_OF_THE_WIDTH), desktop[1] - 2 * _BAR
    return max(width, min(widest, _ROOMY[0])), max(height, min(tallest, _ROOMY[1]))


def _icon() -> Surface:
    """On a Mac it takes the place of the application's icon in the Dock."""
    if sys.platform == "darwin":
        return pygame.image.load_sized_svg(asset("icon.svg"), _DOCK_ICON_SIZE)
    return pygame.transform.smoothscale(pygame.image.load(asset("icon.png")), _ICON_SIZE)


class GameWindow:
    def __init__(
        self, size: tuple[int, int] | None, remembered: Placement | None, *, maximised: bool = False
    ) -> None:
        """An asked-for `size` wins over what is remembered."""
        desktops = pygame.display.get_desktop_sizes()
        self._is_wayland = pygame.display.get_driver() == "wayland"
        maximised &= size is None
        position: tuple[int, int] | int = pygame.WINDOWPOS_CENTERED
        if size is None and remembered and is_on_screen(remembered, desktops):
            position, size = remembered[:2], remembered[2:]
        size = size or _default_size(desktops[0])
        size = (max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1]))
        is_dense = self._is_wayland or sys.platform == "darwin"
        self._window = pygame.Window(
            "Scopa", size, position, resizable=True, allow_high_dpi=is_dense
        )
        if isinstance(position, tuple) and not self._is_wayland:
            self._move_to(position)
        self._window.minimum_size = SMALLEST_WINDOW
        self._window.set_icon(_icon())
        self.is_full_screen = self.is_maximised = self._is_minimised = False
        self._normal = self._latest = self._placement()
        self._settled_for, self._shown_for = 0.0, _SETTLE_SECONDS
        self._typing_in: Rect | None = None
        pygame.key.stop_text_input()
        if maximised:
            self.is_maximised = True  # full screen may come before the news of it
            self._window.maximize()
        self._window.get_surface()  # fixes the pixel format that `convert` uses

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def normal_placement(self) -> Placement:
        """Where it is, or last was, when neither maximised, minimised nor full screen."""
        return self._placement() if self._is_normal else self._normal

    def follow(self, events: list[Event], seconds: float) -> None:
        """Once a frame. The new size may come before the news of a maximising, so it waits."""
        self._shown_for = 0.0 if self._is_minimised else self._shown_for + seconds
        for event in events:
            if event.type == pygame.WINDOWMINIMIZED:
                self._is_minimised, self._shown_for = True, 0.0
            elif event.type == pygame.WINDOWMAXIMIZED:
                self.is_maximised, self._is_minimised = True, False
            elif event.type == pygame.WINDOWRESTORED:
                # On X11 this comes twice on return from the taskbar, even to a maximised window.
                self.is_maximised &= self._shown_for < _SETTLE_SECONDS or self.is_full_screen
                self._is_minimised = False
        before, self._latest = self._latest, self._placement()
        is_still = self._is_normal and before == self._latest
        self._settled_for = self._settled_for + seconds if is_still else 0.0
        if self._settled_for >= _SETTLE_SECONDS:
            self._normal = self._latest

    def to_pixels(self, point: tuple[float, float]) -> tuple[int, int]:
        """On a high-density screen the pointer is reported in larger units than pixels."""
        return round(point[0] * self._density), round(point[1] * self._density)

    def accept_text(self, field: Rect | None) -> None:
        """Only while a field has the focus: an input method would swallow the letter keys."""
        area = Rect([round(each / self._density) for each in field]) if field else None
        if area == self._typing_in:
            return
        if area is None:
            pygame.key.stop_text_input()
        else:
            if self._typing_in is None:
                pygame.key.start_text_input()
            pygame.key.set_text_input_rect(area)
        self._typing_in = area

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self.is_full_screen:
            return
        self.is_full_screen = wanted
        if wanted:
            self._window.set_fullscreen(desktop=True)
            return
        self._window.set_windowed()
        # On X11, SDL forgets that the window was maximised, and where it stood before that.
        if pygame.display.get_driver() == "x11":
            self._move_to(self._normal[:2])
        if self.is_maximised:
            self._shown_for = 0.0
            self._window.maximize()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    @property
    def _density(self) -> float:
        return self.surface.width / self._window.size[0]

    @property
    def _is_normal(self) -> bool:
        return not (self.is_full_screen or self.is_maximised or self._is_minimised)

    def _move_to(self, position: tuple[int, int]) -> None:
        """On X11 a window is placed by its frame, and creeps down unless SDL has heard of that."""
        pygame.event.pump()
        self._window.position = position

    def _placement(self) -> Placement:
        """Wayland does not tell a window where it is."""
        x, y = (0, 0) if self._is_wayland else self._window.position
        return x, y, *self._window.size
