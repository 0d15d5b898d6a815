"""Anyone's face in a round frame: a person's portrait, or a character's head."""

import io

import pygame
from pygame import Surface

from game.model.characters import Mood, characters
from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import INK, Colour
from game.ui.people.anchors import SHEET, anchors_of
from game.ui.people.figures import BODY, sheet_of

_GROUND: Colour = (0xE9, 0xD9, 0xB4)
_BRASS: Colour = (0xC9, 0xA2, 0x4A)


@cached_surface(megabytes=12)
def medallion(face: str, pixels: int, mood: Mood = Mood.CALM, ring: Colour = _BRASS) -> Surface:
    """A portrait has one mood only."""
    size = max(pixels, 8)
    picture = Surface((size, size), pygame.SRCALPHA)
    picture.fill(_GROUND)
    if face in characters():
        x, y, radius = anchors_of(face).face
        scale = size / (2 * radius)
        for name in (BODY, f"head-{mood}"):
            sheet = sheet_of(face, name, round(SHEET[1] * scale))
            picture.blit(sheet, ((radius - x) * scale, (radius - y) * scale))
    else:
        picture.blit(pygame.image.load_sized_svg(asset("portraits", f"{face}.svg"), picture.size))
    picture.blit(_rim(size, ring))
    picture.blit(_disc(size), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def _circles(size: int, shapes: str) -> Surface:
    svg = f'<svg viewBox="-50 -50 100 100" width="100" height="100">{shapes}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size))


def _rim(size: int, colour: Colour) -> Surface:
    circle = '<circle r="48" fill="none" stroke="#{}" stroke-width="{}"/>'
    return _circles(
        size, circle.format(bytes(INK).hex(), 8) + circle.format(bytes(colour).hex(), 5.4)
    )


def _disc(size: int) -> Surface:
    disc = _circles(size, '<circle r="50"/>')
    disc.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return disc
