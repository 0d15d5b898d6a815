"""Rasterises the game's own drawings."""

import io
from pathlib import Path

import pygame
from pygame import Surface


def rasterised(drawing: Path | str, size: tuple[float, float]) -> Surface:
    """A file or SVG text, as large as fits in `size`. Safe in any thread."""
    source = io.BytesIO(drawing.encode()) if isinstance(drawing, str) else drawing
    return in_screen_order(pygame.image.load_sized_svg(source, size))


def in_screen_order(picture: Surface) -> Surface:
    """With its bytes in the order that blits several times faster."""
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))
