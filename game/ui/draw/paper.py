"""Paper lying on the table: its soft shadow, its grain, and the frame printed on it."""

import random
from functools import cache

import pygame
from pygame import Rect, Surface

from game.ui.draw.canvas import Canvas
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import PAPER, SHADOW, Colour, Theme

_STRIP = 512  # pixels of a shadow's edge, or of grain, in one piece
_DARKEST = 120
_CORNER = (
    '<svg viewBox="0 0 24 24" width="24" height="24"><g fill="#{0}">'
    '<path d="M4 4Q13 5 15 15 5 13 4 4ZM7 3Q15 0 22 4 14 7 7 3ZM3 7Q0 15 4 22 7 14 3 7Z"/>'
    '<circle cx="17.5" cy="17.5" r="1.5"/></g></svg>'
)


def draw_shadow(canvas: Canvas, theme: Theme, area: Rect, lift: float = 5) -> None:
    """Only its rim is drawn, from small pieces, so it costs the same at any size."""
    if theme.high_contrast:
        return
    blur = theme.px(lift)
    reach = min(2 * blur, area.width // 2, area.height // 2)
    if reach < 2:
        return
    outer = area.inflate(reach, reach).move(0, round(reach * 0.3))
    inner, corners = outer.inflate(-2 * reach, -2 * reach), _shadow_corners(reach)
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
        x, y = inner.right if right else outer.x, inner.bottom if low else outer.y
        with canvas.clipped(Rect(x, y, reach, reach)):
            canvas.image(corners, (x - right * reach, y - low * reach))
    for far in (False, True):
        across = Rect(inner.x, inner.bottom if far else outer.y, inner.width, reach)
        down = Rect(inner.right if far else outer.x, inner.y, reach, inner.height)
        _tile(canvas, _shadow_edge(reach, far, upright=False), across)
        _tile(canvas, _shadow_edge(reach, far, upright=True), down)


def draw_paper(canvas: Canvas, theme: Theme, area: Rect, lift: float = 5) -> None:
    colours, radius = theme.colours, theme.px(5)
    draw_shadow(canvas, theme, area, lift)
    canvas.box(area, colours.panel, radius, colours.edge, theme.px(1))
    if not theme.high_contrast:
        _tile(canvas, _grain(), area.inflate(-radius, -radius))


def draw_frame(canvas: Canvas, theme: Theme, area: Rect) -> None:
    """A double rule with a leaf in each corner, just inside a sheet's edge."""
    colours = theme.colours
    if theme.high_contrast:
        return
    outer = area.inflate(-theme.px(12), -theme.px(12))
    inner = outer.inflate(-2 * theme.px(3.5), -2 * theme.px(3.5))
    canvas.box(outer, None, theme.px(3), colours.accent, theme.px(1.5))
    canvas.box(inner, None, theme.px(2), colours.edge, theme.px(1))
    size = theme.px(17)
    spots = inner.inflate(-size - theme.px(5), -size - theme.px(5))
    for turns, spot in enumerate(
        (spots.topleft, spots.bottomleft, spots.bottomright, spots.topright)
    ):
        canvas.centred(_leaf(size, colours.edge, turns), spot)


def draw_flourished_rule(canvas: Canvas, theme: Theme, line: Rect) -> None:
    """A rule along the top of `line`, broken by three dots."""
    colours, gap = theme.colours, theme.px(24)
    half = line.width // 2 - gap
    for x in (line.x, line.right - half):
        canvas.fill(Rect(x, line.y, half, theme.px(1)), colours.edge)
    for offset, size in ((-12, 4), (0, 8), (12, 4)):
        dot = Rect(0, 0, 2 * theme.px(size / 2), 2 * theme.px(size / 2))
        dot.center = (line.centerx + round(offset * theme.unit), line.y)
        canvas.box(dot, colours.accent, dot.width)


def draw_fold(canvas: Canvas, theme: Theme, line: Rect) -> None:
    """The shade where two pages meet, down the left of `line`."""
    if not theme.high_contrast:
        fold = _fold(theme.px(56))
        _tile(canvas, fold, line.inflate(fold.width, 0))
    canvas.fill(Rect(line.topleft, (theme.px(1), line.height)), theme.colours.edge)


@cached_surface(megabytes=1)
def _fold(width: int) -> Surface:
    strip = Surface((width, 1), pygame.SRCALPHA)
    for x in range(width):
        strip.set_at((x, 0), (96, 66, 24, round(64 * (1 - abs(2 * x / width - 1)) ** 2.5)))
    return pygame.transform.scale(strip, (width, _STRIP))


def _tile(canvas: Canvas, piece: Surface, area: Rect) -> None:
    with canvas.clipped(area):
        for x in range(area.left, area.right, piece.width):
            for y in range(area.top, area.bottom, piece.height):
                canvas.image(piece, (x, y))


@cache
def _grain() -> Surface:
    side = _STRIP // 2
    specks = pygame.image.frombytes(random.Random(0).randbytes(side * side), (side, side), "P")
    specks.set_palette([[max(0, c - (n % 3) - 3 * (n > 240)) for c in PAPER] for n in range(256)])
    grain = Surface((side, side))
    grain.blit(specks)
    return grain


@cached_surface(megabytes=2)
def _shadow_corners(reach: int) -> Surface:
    corners = Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    corners.fill((*SHADOW, 0))
    for radius in range(reach, 0, -1):
        depth = 1 - radius / reach
        alpha = round(_DARKEST * depth * depth * (3 - 2 * depth))
        pygame.draw.circle(corners, (*SHADOW, alpha), (reach, reach), radius)
    return corners


@cached_surface(megabytes=4)
def _shadow_edge(reach: int, far: bool, *, upright: bool) -> Surface:
    column = _shadow_corners(reach).subsurface((reach, reach * far, 1, reach))
    edge = pygame.transform.scale(column, (_STRIP, reach))
    return pygame.transform.rotate(edge, 90) if upright else edge


@cached_surface(megabytes=1)
def _leaf(pixels: int, colour: Colour, turns: int) -> Surface:
    svg = _CORNER.format(bytes(colour).hex())
    return pygame.transform.rotate(rasterised(svg, (pixels, pixels)), 90 * turns)
