"""Decodes the pictures of a player's deck. Needs no display, and suits any thread."""

import io
from collections.abc import Callable
from itertools import count
from typing import TypeVar

import pygame
from pygame import Surface

from game.controller.background import Report
from game.controller.own_decks import (
    DeckReading,
    Header,
    decode_pictures,
    read_drawing,
    read_pixels,
)

T = TypeVar("T")
TALLEST = 900
_SHEET_SIDE = 6  # in cards' heights


def load_each(
    reading: DeckReading,
    tallest: int,
    keep: Callable[[str, Surface, Header], T],
    report: Report = lambda share: None,
) -> dict[str, T]:
    """What `keep` makes of each picture, by path.

    It is given them one at a time: upright, with an alpha channel, a card at most `tallest` high.
    """
    done = count(1)

    def load(path: str, data: bytes, header: Header) -> T:
        is_sheet = reading.sheet is not None and path == reading.sheet.path
        longest = tallest * _SHEET_SIDE if is_sheet else tallest
        picture = _decoded(path, data, header, longest)
        kept = keep(path, picture if is_sheet else as_card(picture, tallest), header)
        report(next(done) / len(reading.paths))
        return kept

    return decode_pictures(reading, load)


def as_card(picture: Surface, tallest: int) -> Surface:
    """Standing on a short side."""
    if (scale := tallest / max(picture.size)) < 1:
        size = [max(1, round(side * scale)) for side in picture.size]
        picture = pygame.transform.smoothscale(picture, size)
    return pygame.transform.rotate(picture, -90) if picture.width > picture.height else picture


def _decoded(path: str, data: bytes, header: Header, longest: int) -> Surface:
    if not header.is_drawing:
        return pygame.image.frombytes(*read_pixels(data, path, longest), "RGBA")
    drawing = pygame.image.load_sized_svg(io.BytesIO(read_drawing(data)), (longest, longest))
    if not drawing.get_bounding_rect():
        raise ValueError("the decoder silently skips text, `use` and embedded pictures")
    return drawing
