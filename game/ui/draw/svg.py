"""Rasterises the game's own drawings, among them those in `assets/things/`."""

import io
from pathlib import Path

import pygame
from pygame import Surface

from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import SHADOW


def rasterised(drawing: Path | str, size: tuple[float, float]) -> Surface:
    """A file or SVG text, as large as fits in `size`. Safe in any thread."""
    source = io.BytesIO(drawing.encode()) if isinstance(drawing, str) else drawing
    return in_screen_order(pygame.image.load_sized_svg(source, size))


def in_screen_order(picture: Surface) -> Surface:
    """With its bytes in the order that blits several times faster."""
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


@cached_surface(megabytes=4)
def thing_picture(name: str, height: int) -> Surface:
    thing = rasterised(asset("things", f"{name}.svg"), (2 * height, height))
    blur = max(1, height // 28)
    whole = Surface((thing.width + 6 * blur, thing.height + 6 * blur), pygame.SRCALPHA)
    whole.blit(thing, (3.3 * blur, 4 * blur))
    whole.fill((0, 0, 0, 130), special_flags=pygame.BLEND_RGBA_MULT)
    whole.fill(SHADOW, special_flags=pygame.BLEND_RGB_ADD)
    whole = pygame.transform.box_blur(whole, blur)
    whole.blit(thing, (3 * blur, 3 * blur))
    return whole
