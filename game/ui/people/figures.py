"""A character's layers at a given size. `docs/cast.md` describes the sheet that they share."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.model.characters import Mood
from game.resources import asset
from game.ui.draw.surface_cache import cached_surface
from game.ui.people.anchors import SHEET, TABLE_EDGE, anchors_of

__all__ = ["BODY", "HAND", "LAYERS", "SHEET", "TABLE_EDGE", "anchors_of", "layer_of", "sheet_of"]

BODY, HAND = "body", "hand"
LAYERS = (BODY, *(f"head-{mood}" for mood in Mood), HAND)


class Layer(NamedTuple):
    picture: Surface
    offset: tuple[int, int]  # from the sheet's corner, in pixels


def layer_of(character: str, name: str, height: int) -> Layer:
    """`height` is that of the whole sheet."""
    picture = _cropped(character, name, height)
    return Layer(picture, _OFFSETS[character, name, height])


def sheet_of(character: str, name: str, height: int) -> Surface:
    picture = pygame.image.load_sized_svg(
        asset("people", character, f"{name}.svg"), (height, height)
    )
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


_OFFSETS: dict[tuple[str, str, int], tuple[int, int]] = {}


@cached_surface(megabytes=40)
def _cropped(character: str, name: str, height: int) -> Surface:
    sheet = sheet_of(character, name, height)
    area = sheet.get_bounding_rect()
    _OFFSETS[character, name, height] = area.topleft
    return sheet.subsurface(area).copy()
