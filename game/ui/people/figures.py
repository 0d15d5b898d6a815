"""A character's layers at a given size. `docs/cast.md` describes the sheet that they share."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Surface

from game.model.characters import Mood
from game.resources import asset
from game.ui.draw.surface_cache import cached_surface

BODY, HAND = "body", "hand"
LAYERS = (BODY, *(f"head-{mood}" for mood in Mood), HAND)


class Layer(NamedTuple):
    picture: Surface
    offset: tuple[int, int]  # from the sheet's corner, in pixels


_Name = tuple[str, str, int]  # a character, a layer, and the height of the whole sheet
_offsets: dict[_Name, tuple[int, int]] = {}
_on_the_way: dict[_Name, Future[Layer]] = {}
_draughtsman = ThreadPoolExecutor(1)


def layer_of(character: str, name: str, height: int) -> Layer:
    picture = _kept((character, name, height))
    return Layer(picture, _offsets[character, name, height])


@lru_cache(maxsize=1)
def prepare_moods(characters: tuple[str, ...], height: int) -> None:
    """Draw the other faces in a thread: each takes most of a frame, and is wanted at once."""
    for future in _on_the_way.values():
        future.cancel()
    _on_the_way.clear()
    for mood, character in product(Mood, characters):
        if mood is not Mood.CALM:
            name = (character, f"head-{mood}", height)
            _on_the_way[name] = _draughtsman.submit(_cropped, name)


def sheet_of(character: str, name: str, height: int) -> Surface:
    path = asset("people", character, f"{name}.svg")
    picture = pygame.image.load_sized_svg(path, (height, height))
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


@cached_surface(megabytes=48)
def _kept(name: _Name) -> Surface:
    future = _on_the_way.pop(name, None)
    picture, _offsets[name] = future.result() if future and not future.cancel() else _cropped(name)
    return picture


def _cropped(name: _Name) -> Layer:
    sheet = sheet_of(*name)
    area = sheet.get_bounding_rect()
    return Layer(sheet.subsurface(area).copy(), area.topleft)
