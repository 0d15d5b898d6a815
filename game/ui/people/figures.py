"""A character's layers at a given size. `docs/art.md` describes the sheet that they share."""

import tomllib
from functools import cache
from typing import NamedTuple

import msgspec
import pygame
from pygame import Surface

from game.model.characters import Mood
from game.resources import asset
from game.ui.draw.surface_cache import cached_surface

SHEET = (360, 400)
TABLE_EDGE = 340  # on the sheet
BODY, HAND = "body", "hand"
LAYERS = (BODY, *(f"head-{mood}" for mood in Mood), HAND)


class Anchors(msgspec.Struct, frozen=True):
    """Points on the sheet."""

    grip: tuple[float, float]  # where the cards of the hand meet
    face: tuple[float, float, float]  # the centre and radius of a medallion
    mouth: tuple[float, float]
    shoulders: float  # the y at which the figure can be cut to head and shoulders


class Layer(NamedTuple):
    picture: Surface
    offset: tuple[int, int]  # from the sheet's corner, in pixels


@cache
def anchors_of(character: str) -> Anchors:
    text = asset("people", character, "anchors.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Anchors)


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
