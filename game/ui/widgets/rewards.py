"""The pictures of keepsakes and of the tour's stars, and their outlines until they are earned."""

from collections.abc import Container
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.controller.tour.progress import Star
from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import Colour
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE
from game.ui.widgets.layout import Flow
from game.ui.widgets.pictures import Drawing, picture


def keepsake_picture(keepsake_id: str, size: float, *, is_earned: bool = True) -> Drawing:
    return earned_picture(asset("keepsakes", f"{keepsake_id}.svg"), size, is_earned=is_earned)


def earned_picture(file: Path, size: float, *, is_earned: bool = True) -> Drawing:
    def draw(paint: Paint, area: Rect) -> None:
        pencil = None if is_earned else paint.theme.colours.brass
        paint.canvas.centred(picture_of(file, min(area.size), pencil), area.center)

    return Drawing(size, size, draw)


@cached_surface(megabytes=12)
def picture_of(file: Path, pixels: int, pencil: Colour | None = None) -> Surface:
    picture = rasterised(file, (pixels, pixels))
    return outline_of(picture, pencil) if pencil else picture


def outline_of(picture: Surface, pencil: Colour) -> Surface:
    """Its ink lines in pencil, over a faint wash of its shape."""
    grey, alpha = pygame.transform.grayscale(picture), pygame.image.tobytes(picture, "RGBA")[3::4]
    strengths = bytes(max(22, 170 - 2 * max(0, shade - 30)) for shade in range(256))
    lines = pygame.image.tobytes(grey, "RGBA")[::4].translate(strengths)
    pixels = bytearray(bytes((*pencil, 0)) * len(alpha))
    pixels[3::4] = bytes(map(min, lines, alpha))
    return pygame.image.frombytes(bytes(pixels), picture.size, "RGBA")


_OUTLINE = (
    "M12 1.8 15.2 8.4 22.4 9.4 17.1 14.5 18.4 21.7 12 18.2 5.6 21.7 6.9 14.5 1.6 9.4 8.8 8.4Z"
)
_FACETS = (
    "M12 12.7V1.8L15.2 8.4ZM12 12.7 22.4 9.4 17.1 14.5ZM12 12.7 18.4 21.7 12 18.2Z"
    "M12 12.7 5.6 21.7 6.9 14.5ZM12 12.7 1.6 9.4 8.8 8.4Z"
)


@cached_surface(megabytes=1)
def star_picture(pixels: int, is_earned: bool = True) -> Surface:
    gold = f'<path d="{_OUTLINE}" fill="#ffd54a"/><path d="{_FACETS}" fill="#e9a61c"/>'
    svg = (
        f'<svg viewBox="0 0 24 24" width="24" height="24">{gold if is_earned else ""}'
        f'<path d="{_OUTLINE}" fill="none" stroke="{"#6b4310" if is_earned else "#a08f70"}" '
        'stroke-width="1.3" stroke-linejoin="round"/></svg>'
    )
    return rasterised(svg, (pixels, pixels))


def star(size: float, *, is_earned: bool = True) -> Widget:
    return picture(size, size, lambda area: star_picture(area[1], is_earned))


def three_stars(earned: Container[Star], size: float) -> Widget:
    return Flow([star(size, is_earned=each in earned) for each in Star], 2, CENTRE)
