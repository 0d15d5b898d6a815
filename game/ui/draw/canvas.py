"""A frame as a list of blits and fills. Only what differs from the last frame is repainted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import Colour

_OPAQUE = 255
_MULTIPLY = -1
_SUPERSAMPLE = 4


class _Item(NamedTuple):
    source: Surface | Colour  # surfaces compare by identity, so they must never be drawn on again
    position: tuple[int, int]
    visible: tuple[int, ...]
    alpha: int


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.items: list[_Item] = []
        self._clip = Rect((0, 0), size)

    def image(self, surface: Surface, position: tuple[float, float], opacity: float = 1) -> None:
        area = surface.get_rect(topleft=(round(position[0]), round(position[1])))
        self._add(surface, area, round(_OPAQUE * min(1.0, max(0.0, opacity))))

    def centred(self, surface: Surface, centre: tuple[float, float], opacity: float = 1) -> None:
        corner = (centre[0] - surface.width / 2, centre[1] - surface.height / 2)
        self.image(surface, corner, opacity)

    def fill(self, area: Rect, colour: Colour) -> None:
        self._add(colour, area, _OPAQUE)

    def darken(self, level: int) -> None:
        self._add((level, level, level), self._clip, _MULTIPLY)

    def box(
        self,
        area: Rect,
        fill: Colour | None,
        radius: int,
        edge: Colour | None = None,
        line: int = 1,
    ) -> None:
        """A rounded box from four small corners and plain fills, cheap at any size."""
        self.items += _box(tuple(area), fill, radius, edge, line, tuple(self._clip))

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.clip(area)
        try:
            yield
        finally:
            self._clip = outer

    def shows(self, area: Rect) -> bool:
        return self._clip.colliderect(area)

    def _add(self, source: Surface | Colour, area: Rect, alpha: int) -> None:
        if alpha and (visible := area.clip(self._clip)):
            self.items.append(_Item(source, area.topleft, tuple(visible), alpha))


class Recording:
    """Part of a frame, listed once and used again for as long as what it shows stays the same."""

    def __init__(self) -> None:
        self._subject: tuple[object, ...] | None = None
        self._items: list[_Item] = []

    def play(self, canvas: Canvas, subject: tuple[object, ...], draw: Callable[[], None]) -> None:
        """`subject` must hold everything that `draw` depends on."""
        if subject == self._subject:
            canvas.items += self._items
            return
        start = len(canvas.items)
        draw()
        self._subject, self._items = subject, canvas.items[start:]


class Compositor:
    def __init__(self) -> None:
        self._shown: list[_Item] = []
        self._last: list[_Item] = []

    def forget(self) -> None:
        """The target's pixels can no longer be trusted."""
        self._shown = []

    def picture(self, size: tuple[int, int]) -> Surface:
        """The last frame, painted anew: a window that has changed size has lost it."""
        surface = Surface(size)
        for item in self._last:
            _paint(item, Rect(item.visible), surface)
        return surface

    def paint(self, canvas: Canvas, target: Surface) -> bool:
        """Bring `target` up to date, and say whether anything changed."""
        items = canvas.items
        damage = _merged([Rect(item.visible) for item in _changed(self._shown, items)])
        self._shown = self._last = items
        areas = [Rect(item.visible) for item in items]
        for region in damage:
            for index in region.collidelistall(areas):
                _paint(items[index], areas[index].clip(region), target)
        return bool(damage)


def _changed(old: list[_Item], new: list[_Item]) -> list[_Item]:
    if old == new:
        return []
    before, now = set(old), set(new)
    kept = before & now
    old_order, new_order = [i for i in old if i in kept], [i for i in new if i in kept]
    if len(old_order) != len(new_order):
        return old + new
    restacked = [a for a, b in zip(old_order, new_order, strict=True) if a != b]
    return [*(before ^ now), *restacked]


def _merged(areas: list[Rect]) -> list[Rect]:
    regions: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(regions)) >= 0:
            area = area.union(regions.pop(index))
        regions.append(area)
    return regions


def _paint(item: _Item, area: Rect, target: Surface) -> None:
    source = item.source
    if not isinstance(source, Surface):
        target.fill(source, area, pygame.BLEND_RGB_MULT if item.alpha == _MULTIPLY else 0)
        return
    part = area.move(-item.position[0], -item.position[1])
    if item.alpha == _OPAQUE:
        target.blit(source, area, part)
    else:
        source.set_alpha(item.alpha)
        target.blit(source, area, part)
        source.set_alpha(_OPAQUE)


@lru_cache(maxsize=512)
def _box(
    place: tuple[int, ...],
    fill: Colour | None,
    radius: int,
    edge: Colour | None,
    line: int,
    clip: tuple[int, ...],
) -> tuple[_Item, ...]:
    area, canvas = Rect(place), Canvas((0, 0))
    canvas._clip = Rect(clip)
    radius = min(radius, area.width // 2, area.height // 2)
    if radius < 1:
        return ()
    corners = _rounded(radius, fill, edge, line)
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
        x, y = area.right - radius if right else area.x, area.bottom - radius if low else area.y
        with canvas.clipped(Rect(x, y, radius, radius)):
            canvas.image(corners, (x - right * radius, y - low * radius))
    tall, wide = area.inflate(-2 * radius, 0), area.inflate(0, -2 * radius)
    if fill:
        canvas.fill(tall, fill)
        canvas.fill(Rect(area.x, wide.y, radius, wide.height), fill)
        canvas.fill(Rect(tall.right, wide.y, radius, wide.height), fill)
    if edge:
        for y in (area.top, area.bottom - line):
            canvas.fill(Rect(tall.x, y, tall.width, line), edge)
        for x in (area.left, area.right - line):
            canvas.fill(Rect(x, wide.y, line, wide.height), edge)
    return tuple(canvas.items)


@cached_surface(megabytes=4)
def _rounded(radius: int, fill: Colour | None, edge: Colour | None, line: int) -> Surface:
    big = radius * _SUPERSAMPLE
    disc = Surface((2 * big, 2 * big), pygame.SRCALPHA)
    rim = edge or fill or (0, 0, 0)
    disc.fill((*rim, 0))
    pygame.draw.circle(disc, rim, (big, big), big)
    if edge:
        pygame.draw.circle(disc, fill or (*rim, 0), (big, big), big - line * _SUPERSAMPLE)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))
