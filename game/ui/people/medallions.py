"""Anyone's face in a round frame: a person's portrait, or a character's head."""

import pygame
from pygame import Surface

from game.model.characters import Mood, characters
from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import INK, Colour
from game.ui.people.figures import BODY, SHEET, anchors_of, sheet_of

_GROUND: Colour = (0xE9, 0xD9, 0xB4)
_BRASS: Colour = (0xC9, 0xA2, 0x4A)
_RING = 0.05  # of the diameter


@cached_surface(megabytes=12)
def medallion(face: str, pixels: int, mood: Mood = Mood.CALM, ring: Colour = _BRASS) -> Surface:
    """A portrait has one mood only."""
    size = 2 * max(pixels, 8)  # drawn double, since circles have no smooth edge
    centre, picture = (size / 2, size / 2), Surface((size, size), pygame.SRCALPHA)
    picture.fill(_GROUND)
    if face in characters():
        x, y, radius = anchors_of(face).face
        scale = size / (2 * radius)
        for name in (BODY, f"head-{mood}"):
            sheet = sheet_of(face, name, round(SHEET[1] * scale))
            picture.blit(sheet, ((radius - x) * scale, (radius - y) * scale))
    else:
        picture.blit(pygame.image.load_sized_svg(asset("portraits", f"{face}.svg"), picture.size))
    line = max(3, round(size * _RING))
    pygame.draw.circle(picture, INK, centre, size / 2 + 2, line + 4)
    pygame.draw.circle(picture, ring, centre, size / 2 - 1, line - 1)
    mask = Surface(picture.size, pygame.SRCALPHA)
    mask.fill((255, 255, 255, 0))
    pygame.draw.circle(mask, (255, 255, 255), centre, size / 2)
    picture.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return pygame.transform.smoothscale(picture, (size // 2, size // 2))
