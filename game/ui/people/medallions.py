"""Anyone's face in a round frame: a person's portrait, or a character's head."""

import pygame
from pygame import Surface

from game.model.characters import Mood, characters
from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import INK, Colour
from game.ui.people.anchors import SHEET, anchors_of
from game.ui.people.figures import TRUNK, layer_of, prepare

_GROUND: Colour = (0xE9, 0xD9, 0xB4)
_BRASS: Colour = (0xC9, 0xA2, 0x4A)


@cached_surface(megabytes=12)
def medallion(face: str, pixels: int, mood: Mood = Mood.CALM, ring: Colour = _BRASS) -> Surface:
    """A portrait has one mood only."""
    size = max(pixels, 8)
    picture = Surface((size, size), pygame.SRCALPHA)
    picture.fill(_GROUND)
    if face in characters():
        height, (left, top) = sheet_behind(face, size)
        for name in _layers(mood):
            layer, (x, y) = layer_of(face, name, height)
            picture.blit(layer, (left + x, top + y))
    else:
        picture.blit(rasterised(asset("portraits", f"{face}.svg"), picture.size))
    picture.blit(_rim(size, ring))
    picture.blit(_disc(size), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def prepare_medallions(pixels: int) -> None:
    """Draw what every character's calm medallion is made of, in a thread."""
    prepare(tuple((key, sheet_behind(key, pixels)[0]) for key in characters()), _layers(Mood.CALM))


def _layers(mood: Mood) -> tuple[str, ...]:
    return (TRUNK, f"head-{mood}", "other-rest", "arm-rest")


def sheet_behind(character: str, pixels: int) -> tuple[int, tuple[int, int]]:
    """The height of the sheet that a medallion is cut from, and where its corner lies."""
    x, y, radius = anchors_of(character).face
    scale = pixels / (2 * radius)
    return round(SHEET[1] * scale), (round((radius - x) * scale), round((radius - y) * scale))


@cached_surface(megabytes=4)
def halo(pixels: int) -> Surface:
    """A glow, to go behind a face."""
    glow = (
        '<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">'
        '<stop offset="0.6" stop-color="#fff0a0"/>'
        '<stop offset="1" stop-color="#ffd84a" stop-opacity="0"/></radialGradient>'
    )
    return _circles(pixels, f'<defs>{glow}</defs><circle r="50" fill="url(#glow)"/>')


def _circles(size: int, shapes: str) -> Surface:
    svg = f'<svg viewBox="-50 -50 100 100" width="100" height="100">{shapes}</svg>'
    return rasterised(svg, (size, size))


def _rim(size: int, colour: Colour) -> Surface:
    circle = '<circle r="48" fill="none" stroke="#{}" stroke-width="{}"/>'
    return _circles(
        size, circle.format(bytes(INK).hex(), 8) + circle.format(bytes(colour).hex(), 5.4)
    )


def _disc(size: int) -> Surface:
    disc = _circles(size, '<circle r="50"/>')
    disc.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return disc
