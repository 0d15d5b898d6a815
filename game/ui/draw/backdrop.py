"""The lit felt and the wooden rails that every scene stands on."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.model.felts import Felt
from game.resources import asset
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import SHADOW, Theme


def draw_felt(canvas: Canvas, theme: Theme, felt: Felt) -> None:
    if theme.high_contrast:
        canvas.fill(Rect((0, 0), theme.size), felt.darkest)
    else:
        canvas.image(_felt(theme.size, felt), (0, 0))


def draw_rail(canvas: Canvas, theme: Theme, area: Rect) -> None:
    """A rail along the top or the bottom of the window, with its brass line and shadow."""
    at_top, line = area.top == 0, theme.px(1.5)
    if theme.high_contrast:
        canvas.fill(area, theme.colours.panel)
    else:
        canvas.image(_wood(area.size, at_top), area.topleft)
        shadow = _shadow((area.width, theme.px(14)), at_top)
        canvas.image(shadow, (0, area.bottom if at_top else area.top - shadow.height))
    edge = area.bottom - line if at_top else area.top
    canvas.fill(Rect(0, edge, area.width, line), theme.colours.brass)


@cache
def _texture(name: str) -> Surface:
    return pygame.image.load(asset("table", f"{name}.png")).convert()


def _tiled(tile: Surface, size: tuple[int, int]) -> Surface:
    surface = Surface(size)
    for x in range(0, size[0], tile.width):
        for y in range(0, size[1], tile.height):
            surface.blit(tile, (x, y))
    return surface


@lru_cache(maxsize=1)
def _felt(size: tuple[int, int], colour: str) -> Surface:
    felt = _tiled(_texture(f"felt-{colour}"), size)
    # The lamp is smooth, so a plain stretch of a middling copy is as good and much quicker.
    lamp = pygame.transform.scale(pygame.transform.smoothscale(_texture("lamp"), (960, 540)), size)
    felt.blit(lamp, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return felt


def _gradient(stops: list[tuple[int, int, int, int]], size: tuple[int, int], flip: bool) -> Surface:
    strip = Surface((2, len(stops)), pygame.SRCALPHA)
    for y, colour in enumerate(reversed(stops) if flip else stops):
        strip.fill(colour, (0, y, 2, 1))
    return pygame.transform.scale(pygame.transform.smoothscale(strip, (2, size[1])), size)


@lru_cache(maxsize=4)
def _wood(size: tuple[int, int], at_top: bool) -> Surface:
    plank = _texture("walnut")
    length = plank.width * size[1] // plank.height * 2
    wood = _tiled(pygame.transform.smoothscale(plank, (length, size[1])), size)
    rounding = [(16, 8, 2, alpha) for alpha in (150, 110, 92, 84, 80, 76, 64, 10, 90)]
    wood.blit(_gradient(rounding, size, flip=not at_top), (0, 0))
    return wood


@lru_cache(maxsize=2)
def _shadow(size: tuple[int, int], at_top: bool) -> Surface:
    return _gradient([(*SHADOW, alpha) for alpha in (130, 60, 20, 0)], size, flip=not at_top)
