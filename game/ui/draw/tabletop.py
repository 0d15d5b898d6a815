"""The pieces of the table: strips of lit cloth, the first of them under the wooden rim."""

import math
from typing import NamedTuple, Self

import pygame
from pygame import Rect, Surface

from game.model.places import Felt, Place
from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import Colour

Size = tuple[int, int]

STRIPS = 8
# In the pixels of a 1080p window. `rim.png` is the left corner, then a length that repeats.
CORNER_WIDTH, CORNER_DROP = 192, 60
RIM_REPEAT, RIM_HEIGHT = 384, 135
PLAIN_WOOD: Colour = (0x7A, 0x48, 0x26)
_FULL_HD = (1920, 1080)
_UNDER_THE_WOOD = 9


class Tabletop(NamedTuple):
    folder: tuple[str, ...]  # of its `rim.png` and `light.png`
    weave: str
    cloth: Colour
    wood: Colour

    @classmethod
    def of(cls, scenery: Place | Felt) -> Self:
        if isinstance(scenery, Felt):
            return cls(("table",), "nap.png", scenery.colour, PLAIN_WOOD)
        return cls(("places", scenery.id), "weave.png", scenery.cloth, scenery.wood)


def drop_at(x: float) -> float:
    """How far the edge has fallen, this far from the side of a 1080p window."""
    return CORNER_DROP * math.pow(max(0, 1 - x / CORNER_WIDTH), 2.5)


def corner_size(window: Size) -> Size:
    unit = _unit(window)
    return max(1, int(CORNER_WIDTH * unit)), math.ceil((CORNER_DROP + 2) * unit)


def strip_height(window: Size) -> int:
    return math.ceil(window[1] / STRIPS)


def cloth_strip(top: Tabletop, window: Size, index: int) -> Surface:
    return _cloth(top, window, index, 0, window[0])


def far_side(top: Tabletop, window: Size) -> Surface:
    corner = corner_size(window)[0]
    side = _cloth(top, window, 0, corner, window[0] - 2 * corner)
    count = max(1, round(side.width / (RIM_REPEAT * _unit(window))))
    length = _rim(top, window, CORNER_WIDTH, RIM_REPEAT, math.ceil(side.width / count))
    side.fblits((length, (index * length.width, 0)) for index in range(count))
    return side


def far_corner(top: Tabletop, window: Size, right: bool) -> Surface:
    width = corner_size(window)[0]
    cloth = _cloth(top, window, 0, right * (window[0] - width), width)
    corner = pygame.transform.flip(cloth, right, False).convert_alpha()
    beyond = _beyond(_unit(window), _UNDER_THE_WOOD * _unit(window))
    pygame.draw.polygon(corner, (0, 0, 0, 0), beyond)
    corner.blit(_rim(top, window, 0, CORNER_WIDTH, width))
    return pygame.transform.flip(corner, right, False)


def flat_corner(window: Size, line: int, colours: tuple[Colour, ...], right: bool) -> Surface:
    """`colours` are those of the wall, the rim's line and the cloth."""
    (width, drop), (wall, rim, cloth) = corner_size(window), colours
    large = Surface((2 * width, 2 * (drop + line)))
    large.fill(cloth)
    pygame.draw.polygon(large, rim, _beyond(2 * _unit(window), 2 * line - 1))
    pygame.draw.polygon(large, wall, _beyond(2 * _unit(window), -1))
    corner = pygame.transform.smoothscale(large, (width, drop + line))
    return pygame.transform.flip(corner, right, False)


def _unit(window: Size) -> float:
    return min(window[0] / _FULL_HD[0], window[1] / _FULL_HD[1])


def _beyond(unit: float, lower: float) -> list[tuple[float, float]]:
    """The outline of what lies outside the left corner."""
    curve = [(x * unit, drop_at(x) * unit + lower) for x in range(0, CORNER_WIDTH + 1, 4)]
    return [(0, -1), *curve, (CORNER_WIDTH * unit, -1)]


def _cloth(top: Tabletop, window: Size, index: int, left: int, width: int) -> Surface:
    light, height = _texture(*top.folder, "light.png"), strip_height(window)
    rows = (light.height - 1) // STRIPS
    # One row more, which enlarging blends towards, so that the strips meet without a step.
    colour = light.subsurface(0, index * rows, light.width, rows + 1).convert()
    colour.fill(top.cloth, special_flags=pygame.BLEND_RGB_MULT)
    across = pygame.transform.smoothscale(colour, (window[0], colour.height))
    across = across.subsurface(left, 0, width, across.height)
    strip = pygame.transform.smoothscale(across, (width, height))
    weave = _texture("table", top.weave)
    for x in range(-(left % weave.width), width, weave.width):
        for y in range(-(index * height % weave.height), height, weave.height):
            strip.blit(weave, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    return strip


def _rim(top: Tabletop, window: Size, start: int, length: int, width: int) -> Surface:
    rim = _texture(*top.folder, "rim.png")
    density = rim.height // RIM_HEIGHT
    part = rim.subsurface(Rect(start * density, 0, length * density, rim.height))
    return pygame.transform.smoothscale(part, (width, max(1, round(RIM_HEIGHT * _unit(window)))))


@cached_surface(megabytes=5)
def _texture(*path: str) -> Surface:
    return pygame.image.load(asset(*path)).convert_alpha()
