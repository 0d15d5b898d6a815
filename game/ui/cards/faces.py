"""A card at a given size: its picture with a crisp frame and corner indices."""

import math
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.engine.cards import Card
from game.ui.cards.deck import Deck
from game.ui.cards.large_print import WHITE_PAPER, ink_of, numeral, print_face
from game.ui.cards.masters import Masters
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, RED_INK, Colour

CORNER = 16 / 500  # of the height
_FRAME_INSET = 12 / 500
_INDEX_SIZE = 50 / 500
_SMALLEST_INDEX = 15  # pixels
_SMALLEST_FRAMED = 110  # pixels; below it there is no room for a frame and an enlarged index
_CLEAR = (48 / 300, 94 / 500)  # the corner that every picture leaves empty
_CARD_EDGE: Colour = (0xB8, 0xAC, 0x90)


def face(
    masters: Masters, deck: Deck, card: Card | None, height: int, sharpness: int = 1
) -> Surface:
    """`sharpness` draws the same card that many times larger, to be scaled down again."""
    index = deck.index(card) if card and deck.indices != "none" else ""
    return _face(masters.get(deck.path(card)), deck, card, index, max(height, 8), sharpness)


@cached_surface(megabytes=2)
def suit_sign(path: Path, pixels: int) -> Surface:
    large = rasterised(path, (3 * pixels, 3 * pixels))
    return pygame.transform.smoothscale(large, (pixels, pixels)).convert_alpha()


@cached_surface(megabytes=2)
def chip(deck: Deck, card: Card, height: int) -> Surface:
    """A card's index and suit on a paper tag, small enough to stand in a sentence."""
    sign = suit_sign(deck.sign_path(card.suit), round(height * 0.78))
    margin = max(2, height // 7)
    if deck.is_large_print:
        number = numeral(card.value, ink_of(deck, card), sign.height, round(height * 0.9))
        paper, gap = WHITE_PAPER, margin // 2
    else:
        number = Type("serif", round(height * 0.8)).render(deck.index(card), _ink(deck, card))
        paper, gap = PAPER, 1
    tag = rounded((number.width + sign.width + 2 * margin + gap, height), height // 5, paper).copy()
    tag.blit(number, number.get_rect(midleft=(margin, height // 2)))
    tag.blit(sign, sign.get_rect(midright=(tag.width - margin, height // 2)))
    return tag


@cached_surface(megabytes=6)
def rounded(size: tuple[int, int], radius: int, colour: Colour) -> Surface:
    large = Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=2 * radius)
    return pygame.transform.smoothscale(large, size)


def _ink(deck: Deck, card: Card) -> Colour:
    return RED_INK if deck.is_red(card.suit) else INK


@cached_surface(megabytes=20)
def _face(
    master: Surface, deck: Deck, card: Card | None, index: str, height: int, sharpness: int
) -> Surface:
    size = (deck.width(height) * sharpness, height * sharpness)
    if card and deck.is_large_print:
        return print_face(_blank(size, WHITE_PAPER), deck, card, master)
    usual = round(height * _INDEX_SIZE)
    pixels = round(min(max(usual, _SMALLEST_INDEX) * deck.index_zoom, height * 0.27))
    is_enlarged = bool(card and index) and pixels > usual * 1.1
    if deck.own_folder:
        if card and index:
            return _under_its_value(master, size, _number(deck, card, index, pixels * sharpness))
        return _with_round_corners(master, size, round(size[1] * CORNER))
    if card and is_enlarged:
        corner = _corner(deck, card, index, pixels * sharpness)
        breaks = _frame_breaks(deck, card) if height >= _SMALLEST_FRAMED else None
        return _beside_its_index(master, size, corner, breaks)
    surface = pygame.transform.smoothscale(master, size)
    if card is None:
        return surface
    _draw_frame(surface, _frame_breaks(deck, card), round(size[1] * _FRAME_INSET))
    if index:
        inset = round(size[1] * 0.031)
        surface.blit(_corner(deck, card, index, pixels * sharpness), (inset, inset))
        turned = _corner(deck, card, index, pixels * sharpness, index in "69")
        turned = pygame.transform.flip(turned, True, True)
        surface.blit(turned, turned.get_rect(bottomright=(size[0] - inset, size[1] - inset)))
    return surface


def picture_beside(size: tuple[int, int], index: Rect) -> Rect:
    """The largest place for a card's picture at which the index falls on its clear corner."""
    for percent in range(100, 30, -1):
        place = Rect(0, 0, size[0] * percent // 100, size[1] * percent // 100)
        place.right = size[0]
        highest = max((size[1] - place.height) // 2, index.bottom - place.height * _CLEAR[1])
        place.top = math.ceil(highest)
        if index.right <= place.x + place.width * _CLEAR[0] and place.bottom <= size[1]:
            break
    return place


def _beside_its_index(
    master: Surface, size: tuple[int, int], corner: Surface, breaks: int | None
) -> Surface:
    """The picture shrinks to make room for a large index, which would otherwise slice a pip."""
    inset, surface = max(1, round(size[1] * 0.014)), _blank(size)
    start = inset if breaks is None else inset + 1  # clear of the frame's line
    place = picture_beside(size, corner.get_bounding_rect().move(start, start))
    picture = pygame.transform.smoothscale(master, place.size)
    trim = max(2, round(place.height * _FRAME_INSET))  # its own edge
    surface.blit(picture, place.move(trim, trim), picture.get_rect().inflate(-2 * trim, -2 * trim))
    _draw_frame(surface, breaks, inset)
    surface.blit(corner, (start, start))
    return surface


def _under_its_value(master: Surface, size: tuple[int, int], number: Surface) -> Surface:
    """A player's picture has no corner to spare, so it is mounted whole below a margin.

    The margin has no suit sign, which would be counted among the pips.
    """
    surface, gap = _blank(size), max(2, round(size[1] * 0.02))
    top = number.height + 2 * gap
    room = Rect(gap, top, size[0] - 2 * gap, size[1] - top - gap)
    place = surface.get_rect().fit(room)
    radius, line = max(1, place.height // 70), max(1, size[1] // 250)
    mount = place.inflate(2 * line, 2 * line)
    surface.blit(rounded(mount.size, radius + line, _CARD_EDGE), mount)
    surface.blit(rounded(place.size, radius, PAPER), place)
    surface.blit(_with_round_corners(master, place.size, radius), place)
    surface.blit(number, (gap * 3 // 2, gap))
    return surface


def _with_round_corners(master: Surface, size: tuple[int, int], radius: int) -> Surface:
    surface = pygame.transform.smoothscale(master, size)
    surface.blit(rounded(size, radius, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


def _blank(size: tuple[int, int], paper: Colour = PAPER) -> Surface:
    line, radius = max(1, size[1] // 250), max(2, round(size[1] * CORNER))
    surface = rounded(size, radius, _CARD_EDGE).copy()
    surface.blit(rounded((size[0] - 2 * line, size[1] - 2 * line), radius, paper), (line, line))
    return surface


def _number(deck: Deck, card: Card, index: str, pixels: int) -> Surface:
    """As high as a digit whatever it says, so that a deck's pictures are all of one size."""
    type_, ink = Type("serif", round(pixels * 1.15)), _ink(deck, card)
    number, digit = type_.render(index, ink), type_.render("0", ink).get_bounding_rect()
    number = number.subsurface(number.get_bounding_rect())
    return pygame.transform.smoothscale(number, (min(number.width, pixels), digit.height))


def _frame_breaks(deck: Deck, card: Card) -> int | None:
    """Spanish frames tell the suit by their gaps, up to three for batons. None: no frame."""
    return {"italian": 0, "spanish": int(card.suit)}.get(deck.dress)


def _draw_frame(surface: Surface, breaks: int | None, inset: int) -> None:
    if breaks is None:
        return
    line = max(1, round(surface.height / 330))
    frame = surface.get_rect().inflate(-2 * inset, -2 * inset)
    pygame.draw.rect(surface, INK if surface.height > 260 else (104, 92, 80), frame, line)
    gap = max(2, frame.width // 11)
    for number in range(1, breaks + 1):
        x = frame.x + frame.width * number // (breaks + 1) - gap // 2
        for y in (frame.top, frame.bottom - line):
            surface.fill(PAPER, Rect(x, y, gap, line))


@cached_surface(megabytes=3)
def _corner(deck: Deck, card: Card, index: str, pixels: int, underlined: bool = False) -> Surface:
    """An upside-down 6 or 9 is `underlined`, so that it cannot pass for the other."""
    number = Type("serif", pixels).render(index, _ink(deck, card))
    number = number.subsurface(number.get_bounding_rect())
    sign = suit_sign(deck.sign_path(card.suit), round(pixels * 0.56))
    margin = max(1, pixels // 9)
    if number.width > (widest := round(pixels * 0.86)):
        number = pygame.transform.smoothscale(number, (widest, number.height))
    width = max(number.width, sign.width) + 2 * margin
    size = (width, number.height + sign.height + 4 * margin)
    corner = Surface(size, pygame.SRCALPHA)
    corner.blit(number, number.get_rect(midtop=(width // 2, margin)))
    corner.blit(sign, (margin, number.height + 3 * margin))
    if underlined:
        line = Rect(0, 0, number.width, max(1, pixels // 14))
        corner.fill(
            _ink(deck, card), line.move_to(midtop=(width // 2, number.height + margin * 3 // 2))
        )
    return corner
