"""Where everything lies on New game. Only the window and the zoom move the things on the cloth."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui.draw.scenery import Scenery, draw_scenery
from game.ui.draw.theme import Theme
from game.ui.widgets.base import Paint, Widget

_LOWEST, _TALLEST = 467, 700  # design units: the smallest window at 150%, and any at 100%
_WIDEST = 1040
_WIDEST_SEAT = 270
_FARTHEST_EDGE = 0.42  # of the window's height


@dataclass(frozen=True, slots=True)
class Room:
    """How much of it the window has, in design units."""

    theme: Theme

    def between(self, tight: float, ample: float) -> float:
        height = self.theme.size[1] / self.theme.unit
        width = self.theme.size[0] / self.theme.unit
        share = (min(height, width / 1.6) - _LOWEST) / (_TALLEST - _LOWEST)
        return tight + (ample - tight) * max(0, min(1, share))

    @property
    def is_ample(self) -> bool:
        return self.between(0, 1) > 0.8

    @property
    def gap(self) -> float:
        return self.between(10, 16)

    @property
    def names(self) -> float:
        """The height of the names that lie under the far edge."""
        return self.between(46, 74)


class LaidTable(Widget):
    def __init__(
        self,
        scenery: Scenery,
        back: Widget,
        chairs: tuple[Widget, Widget],
        far_seats: Sequence[Widget],
        rows: tuple[Widget, Widget, Widget],
    ) -> None:
        """`chairs` stand at the two ends of the far edge, and `rows` lie down the cloth."""
        super().__init__([chairs[0], *far_seats, chairs[1], *rows, back])
        self._scenery = scenery
        self._back = back
        self._chairs = chairs
        self._far_seats = far_seats
        self._rows = rows
        self._edge = 0

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, room, px = rect, Room(theme), theme.px
        margin, gap, names = px(room.between(8, 16)), px(room.gap), px(room.names)
        heights = [px(room.between(*each)) for each in ((100, 152), (68, 76), (84, 106))]
        needed = names + sum(heights) + 2 * gap + margin
        self._edge = min(rect.height - needed, round(rect.height * _FARTHEST_EDGE))
        width = min(px(_WIDEST), rect.width - 2 * px(12))
        y = self._edge + names + (rect.height - needed - self._edge) // 2
        for row, height in zip(self._rows, heights, strict=True):
            row.place(theme, Rect(rect.centerx - width // 2, y, width, height))
            y += height + gap
        wide = self._back.width(theme)
        self._back.place(theme, Rect(margin, margin, wide, self._back.height(theme, wide)))
        self._place_far_edge(theme, min(px(_WIDEST + 120), rect.width - 2 * margin), names)

    def _place_far_edge(self, theme: Theme, width: int, names: int) -> None:
        room = Room(theme)
        middle, wide = self.rect.centerx, theme.px(room.between(68, 112))
        top = self._edge - theme.px(room.between(72, 76))
        for side, chair in zip((-1, 1), self._chairs, strict=True):
            left = middle + (side * (width - wide) - wide) // 2
            chair.place(theme, Rect(left, top, wide, chair.height(theme, wide)))
        count = len(self._far_seats)
        pitch = min(theme.px(_WIDEST_SEAT), (width - 2 * wide) // count)
        for place, seat in enumerate(self._far_seats):
            height = min(seat.height(theme, pitch), self._edge + names - theme.px(4))
            left = middle + round((place - count / 2) * pitch)
            seat.place(theme, Rect(left, self._edge + names - height, pitch, height))

    def draw(self, paint: Paint) -> None:
        draw_scenery(paint.canvas, paint.theme, self._scenery, self._edge)
        super().draw(paint)
