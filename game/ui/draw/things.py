"""The things in `assets/things/`, each over its shadow."""

import pygame
from pygame import Surface

from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import SHADOW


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
