"""A keepsake's picture, and its pencilled outline while it is still to be earned."""

from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import Colour
from game.ui.widgets.base import Paint
from game.ui.widgets.pictures import Drawing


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
