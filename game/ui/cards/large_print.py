"""The deck for poor sight: the value fills the top half of a card, and the suit the rest."""

from pathlib import Path

import pygame
from pygame import Surface

from game.engine.cards import Card
from game.resources import asset
from game.ui.cards.deck import LARGE_PRINT_FOLDER, Deck
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.text import Type
from game.ui.draw.theme import Colour

WHITE_PAPER: Colour = (0xFF, 0xFD, 0xF6)
# scripts/draw_cards.py prints the signs in these too.
INKS: dict[str, Colour] = {
    "coins": (0x8A, 0x58, 0x00),
    "cups": (0xB8, 0x14, 0x22),
    "swords": (0x14, 0x3C, 0x9C),
    "batons": (0x12, 0x62, 0x2C),
    "diamonds": (0xA8, 0x4C, 0x00),
    "hearts": (0xB8, 0x14, 0x22),
    "spades": (0x14, 0x12, 0x18),
    "clubs": (0x12, 0x62, 0x2C),
}
MARKS = {"knave": "cap", "jack": "cap", "knight": "horse", "queen": "rose", "king": "crown"}
_DIGIT_SIZE = 320  # pixels of type from which every smaller digit is scaled


def ink_of(deck: Deck, card: Card) -> Colour:
    return INKS[deck.names.suit_id(card.suit)]


def mark_path(name: str) -> Path:
    return asset("cards", LARGE_PRINT_FOLDER, f"mark-{name}.svg")


def print_face(paper: Surface, deck: Deck, card: Card, sign: Surface) -> Surface:
    """Prints the card on this blank one, and returns it. A court's mark stands beside its sign."""
    (width, height), ink = paper.size, ink_of(deck, card)
    value = numeral(card.value, ink, round(height * 0.46), round(width * 0.88))
    paper.blit(value, value.get_rect(midtop=(width / 2, height * 0.05)))
    mark = MARKS.get(deck.names.rank_id(card.value))
    side, across = (0.36, 0.66) if mark else (0.42, 0.5)
    sign = pygame.transform.smoothscale(sign, (round(height * side),) * 2)
    paper.blit(sign, sign.get_rect(center=(width * across, height * 0.755)))
    if mark:
        picture = pygame.transform.smoothscale(_mark(mark), (round(height * 0.18),) * 2)
        picture.fill(ink, special_flags=pygame.BLEND_RGB_ADD)
        paper.blit(picture, picture.get_rect(center=(width * 0.205, height * 0.69)))
    return paper


def numeral(value: int, ink: Colour, height: int, widest: int) -> Surface:
    """With no margin. A 10 is narrowed to `widest`, so that it is as tall as the others."""
    digits = _digits(value)
    width = min(widest, round(digits.width * height / digits.height))
    picture = pygame.transform.smoothscale(digits, (max(1, width), height))
    picture.fill(ink, special_flags=pygame.BLEND_RGB_ADD)
    return picture


@cached_surface(megabytes=7)
def _digits(value: int) -> Surface:
    """In black, set closer than the font sets them."""
    drawn = [Type("text-bold", _DIGIT_SIZE).render(each, (0, 0, 0)) for each in str(value)]
    boxes, gap = [each.get_bounding_rect() for each in drawn], _DIGIT_SIZE // 16
    whole = boxes[0].unionall(boxes)
    width = sum(box.width + gap for box in boxes) - gap
    digits, left = Surface((width, whole.height), pygame.SRCALPHA), 0
    for picture, box in zip(drawn, boxes, strict=True):
        digits.blit(picture, (left, box.y - whole.y), box)
        left += box.width + gap
    return digits


@cached_surface(megabytes=3)
def _mark(name: str) -> Surface:
    return rasterised(mark_path(name), (240, 240))
