"""How things are fixed to the album's pages."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from game.ui.draw.paper import draw_shadow
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import INK, Colour
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.facing_pages import FacingPages
from game.ui.widgets.layout import Column, Padded, Row, Space
from game.ui.widgets.sheets import Spread

_COVER: Colour = (0x28, 0x55, 0x9A)
_CORNER = (
    '<svg viewBox="0 0 10 10" width="10" height="10"><path d="M0 0H10L0 10Z" fill="#{}"/>'
    '<path d="M8.2.7.7 8.2" stroke="#fff" stroke-opacity=".35" stroke-width=".5"/></svg>'
)


class Mount(Padded):
    """A print held by four photo corners. An empty mount has only its corners, waiting."""

    def __init__(self, picture: Widget, margin: float = 6, *, is_filled: bool = True) -> None:
        super().__init__(picture, margin, margin)
        self._is_filled = is_filled

    def draw(self, paint: Paint) -> None:
        theme, canvas, colours = paint.theme, paint.canvas, paint.theme.colours
        if self._is_filled:
            draw_shadow(canvas, theme, self.rect, 3)
            canvas.box(self.rect, colours.control_hover, theme.px(2), colours.edge)
        else:
            canvas.box(self.rect, None, theme.px(2), colours.shaded)
        super().draw(paint)
        size = min(theme.px(24), self.rect.height // 5)
        spots = self.rect.inflate(theme.px(4) - size, theme.px(4) - size)
        colour = colours.brass if self._is_filled else colours.shaded
        corners = (spots.topleft, spots.bottomleft, spots.bottomright, spots.topright)
        for turns, spot in enumerate(corners):
            canvas.centred(_corner(size, colour, turns), spot)


class Bound(Widget):
    """A page whose sheet lies in the album's open cover."""

    def __init__(self, page: Widget) -> None:
        super().__init__([page])
        self._spread = next(each for each in page.walk() if isinstance(each, Spread))

    def draw(self, paint: Paint) -> None:
        theme, canvas = paint.theme, paint.canvas
        if not theme.high_contrast:
            cover = self._spread.sheet.inflate(theme.px(32), theme.px(16)).move(0, theme.px(2))
            draw_shadow(canvas, theme, cover, 10)
            canvas.box(cover, _COVER, theme.px(12), INK, theme.px(1.5))
            tooling = cover.inflate(-theme.px(10), -theme.px(10))
            canvas.box(tooling, None, theme.px(8), theme.colours.selection, theme.px(1))
        super().draw(paint)


class _Overleaf(FacingPages):
    """Under pages that already draw the fold."""

    def draw(self, paint: Paint) -> None:
        Column.draw(self, paint)


def spreads(first: Sequence[Widget], *others: Sequence[Widget], gap: float) -> Widget:
    """Each part starts on a left page."""
    return Column([FacingPages(first, gap), *(_Overleaf(each, gap) for each in others)], 22)


def rows_of(cells: Sequence[Widget], across: int, gap: float = 12) -> list[Widget]:
    filled = [*cells, *(Space() for _ in range(-len(cells) % across))]
    return [
        Row([cell.growing() for cell in filled[start : start + across]], gap, stretch=True)
        for start in range(0, len(filled), across)
    ]


@cached_surface(megabytes=1)
def _corner(pixels: int, colour: Colour, turns: int) -> Surface:
    svg = _CORNER.format(bytes(colour).hex())
    return pygame.transform.rotate(rasterised(svg, (pixels, pixels)), 90 * turns)
