"""Decodes and installs the pictures of a player's deck. Needs no display, and suits any thread."""

import io
from collections.abc import Mapping
from statistics import median

import pygame
from pygame import Surface

from game.controller.own_decks import DeckReading, Format, Header, OwnDecks, decode_pictures

TALLEST = 900
# Width over height. Real cards are well inside; the table cannot lay out just any shape.
NARROWEST, WIDEST = 0.4, 0.8


def load_pictures(reading: DeckReading) -> dict[str, Surface]:
    """By path: upright, with an alpha channel, and at most `TALLEST` pixels high."""
    return decode_pictures(reading, lambda data, header: _fitted(_decoded(data, header)))


def install_deck(decks: OwnDecks, reading: DeckReading, pictures: Mapping[str, Surface]) -> str:
    """Store the whole deck at one size, or nothing. Returns the name that it was given."""
    named = {str(card): pictures[path] for card, path in reading.cards.items()}
    ratio = min(max(median(p.width / p.height for p in named.values()), NARROWEST), WIDEST)
    height = round(median(p.height for p in named.values()))
    size = max(1, round(height * ratio)), height
    if reading.back:
        named["back"] = pictures[reading.back]
    files = {f"{stem}.png": _as_png(picture, size) for stem, picture in named.items()}
    return decks.add(reading.name, files)


def _decoded(data: bytes, header: Header) -> Surface:
    if header.format is not Format.SVG:
        picture = pygame.image.load(io.BytesIO(data))
        return _from_inks(picture) if header.is_cmyk and picture.get_bitsize() == 32 else picture
    # From the root element on, since the decoder gives up on a long preamble.
    drawing = pygame.image.load_sized_svg(io.BytesIO(data[data.find(b"<svg") :]), (TALLEST,) * 2)
    if not drawing.get_bounding_rect():
        raise ValueError("the decoder silently skips text, `use` and embedded pictures")
    return drawing


def _from_inks(picture: Surface) -> Surface:
    """A JPEG made for print arrives as its four inks, inverted: red, green, blue and lightness."""
    inks = pygame.image.frombuffer(picture.get_buffer().raw, picture.size, "RGBA")
    on_black = Surface(picture.size, depth=24)
    on_black.blit(inks)
    return on_black


def _fitted(picture: Surface) -> Surface:
    if picture.get_bitsize() < 24 or picture.get_colorkey():
        picture = _with_alpha(picture)  # which smoothscale needs
    scale = TALLEST / max(picture.size)
    if scale < 1:
        size = [max(1, round(side * scale)) for side in picture.size]
        picture = pygame.transform.smoothscale(picture, size)
    if picture.width > picture.height:
        picture = pygame.transform.rotate(picture, -90)  # the way phones store an upright photo
    return _with_alpha(picture)


def _with_alpha(picture: Surface) -> Surface:
    """`convert_alpha` without a display."""
    copy = Surface(picture.size, pygame.SRCALPHA, 32)
    copy.blit(picture)
    return copy


def _as_png(picture: Surface, size: tuple[int, int]) -> bytes:
    stream = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(picture, size), stream, "png")
    return stream.getvalue()
