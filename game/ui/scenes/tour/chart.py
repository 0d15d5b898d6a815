"""The painted map, the route across it, and the traveller."""

import math
import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.model.tour import stops
from game.resources import asset
from game.ui.draw.paper import draw_paper
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import INK, PAPER, RED_INK, Colour, Theme
from game.ui.people.medallions import medallion
from game.ui.scenes.tour.satchel import Satchel
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.layout import Padded

_RATIO = 1.6
_DESK: Colour = (0x3A, 0x26, 0x18)
# In shares of the map: the empty land that the tables may cover, and the size of a place's picture.
_SPARE = Rect(205, 800, 775, 175), 1000
_NEEDED_HEIGHT = 0.9
_PICTURE = (0.065, 0.15)
_BOW = 0.2  # of a leg's length


@cache
def _spots() -> dict[str, Vector2]:
    found = tomllib.loads(asset("tour", "stops.toml").read_text(encoding="utf-8"))
    return {place: Vector2(found[place]["x"], found[place]["y"]) for place in stops()}


@cached_surface(megabytes=36)
def _painting(size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(pygame.image.load(asset("tour", "map.jpg")), size)


def _along(start: Vector2, end: Vector2, share: float) -> Vector2:
    """Each leg bows towards the south, or else the west."""
    aside = (end - start).rotate(90) * _BOW
    bend = (start + end) / 2 + (aside if aside.y - aside.x > 0 else -aside)
    return start.lerp(bend, share).lerp(bend.lerp(end, share), share)


class Chart(Widget):
    """`travelled` says how many legs of the route lie behind the traveller."""

    def __init__(
        self,
        signs: Mapping[str, Widget],
        tables: Widget,
        heading: Widget,
        satchel: Satchel,
        portrait: str,
        travelled: Callable[[], float],
    ) -> None:
        self._signs = signs
        self._tables = Padded(tables, 9, 7)
        self._heading = heading
        self._satchel = satchel
        self._portrait = portrait
        self._travelled = travelled
        self._map = Rect()
        self._dots: list[tuple[float, Vector2]] = []
        super().__init__([self._tables, *signs.values(), heading, satchel])

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, margin = rect, theme.px(6)
        self._map = Rect(0, 0, round(1000 * _RATIO), 1000).fit(rect)
        spare, whole = _SPARE
        left, width = (round(self._map.width * each / whole) for each in (spare.x, spare.width))
        strip = Rect(self._map.x + left, 0, width, self._tables.height(theme, width))
        strip.bottom = self._map.bottom - margin
        if strip.top < self._map.y + self._map.height * spare.y / whole - 3 * margin:
            strip = Rect(margin, 0, rect.width - 2 * margin, 0)
            strip.height = self._tables.height(theme, strip.width)
            strip.bottom = rect.bottom - margin
            room = Rect(0, 0, rect.width, min(rect.height, strip.top / _NEEDED_HEIGHT))
            self._map = self._map.fit(room)
        self._tables.place(theme, strip)
        for place, sign in self._signs.items():
            box = Rect(0, 0, sign.width(theme), 0)
            box.height = sign.height(theme, box.width)
            x, y = self._on_map(_spots()[place])
            box.midtop = (round(x), round(y))
            sign.place(theme, box.clamp(Rect(margin, 0, rect.width - 2 * margin, strip.top - 2)))
        width = self._heading.width(theme)
        corner = (max(2 * margin, self._map.x + 3 * margin), self._map.y + 3 * margin)
        self._heading.place(theme, Rect(corner, (width, self._heading.height(theme, width))))
        width = self._satchel.width(theme)
        corner = (corner[0], self._heading.rect.bottom + margin)
        self._satchel.place(theme, Rect(corner, (width, self._satchel.height(theme, width))))
        self._dots = list(self._route(theme))

    def draw(self, paint: Paint) -> None:
        theme, canvas, travelled = paint.theme, paint.canvas, self._travelled()
        if not self._map.contains(self.rect):
            canvas.fill(self.rect, _DESK)
        canvas.image(_painting(self._map.size), self._map.topleft)
        for distance, spot in self._dots:
            is_behind = distance <= travelled
            dot = Rect((0, 0), [2 * theme.px(5 if is_behind else 3.5)] * 2)
            dot.center = (round(spot.x), round(spot.y))
            fill, rim = (RED_INK, PAPER) if is_behind else (PAPER, INK)
            canvas.box(dot, fill, dot.width, rim, theme.px(1.2))
        draw_paper(canvas, theme, self._tables.rect)
        super().draw(paint)
        self._draw_traveller(paint, travelled)
        self._satchel.draw_arriving(paint, self._signs)

    def _on_map(self, share: Vector2) -> Vector2:
        return share.elementwise() * Vector2(self._map.size) + self._map.topleft

    def _route(self, theme: Theme) -> Iterator[tuple[float, Vector2]]:
        """It passes behind the pictures."""
        across, high = Vector2(_PICTURE).elementwise() * Vector2(self._map.size)
        feet = map(self._on_map, _spots().values())
        pictures = [Rect(x - across, y - high, 2 * across, high) for x, y in feet]
        ends = [Vector2(sign.rect.center) for sign in self._signs.values()]
        for leg, (start, end) in enumerate(pairwise(ends)):
            count = max(1, round(start.distance_to(end) / theme.px(15)))
            for step in range(1, count):
                spot = _along(start, end, step / count)
                if not any(each.collidepoint(spot) for each in pictures):
                    yield leg + step / count, spot

    def _draw_traveller(self, paint: Paint, travelled: float) -> None:
        size = min(paint.theme.px(58), self._map.width // 16)
        rests = [self._rest(sign.rect, size) for sign in self._signs.values()]
        start, end = rests[math.floor(travelled)], rests[math.ceil(travelled)]
        spot = _along(start, end, travelled % 1)
        paint.canvas.centred(medallion(self._portrait, size, ring=RED_INK), (spot.x, spot.y))

    def _rest(self, sign: Rect, size: int) -> Vector2:
        """Beside the sign, on whichever side has room."""
        has_room = sign.left - size > self._map.left
        x = sign.left - size * 0.45 if has_room else sign.right + size * 0.45
        return Vector2(x, sign.centery - size * 0.3)
