"""The flourishes for a sweep, the seven of coins, a declaration and a won match."""

import math
import random

import pygame
from pygame import Surface

from game.engine.cards import Suit
from game.ui.cards.faces import suit_sign
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.text import Type
from game.ui.draw.theme import INK
from game.ui.table.timeline import ease_out
from game.ui.widgets.base import Paint

_SPARKS = 18
_SHOWER = 72
SHOWER_SECONDS = 3.2


@cached_surface(megabytes=8)
def lettering(text: str, pixels: int) -> Surface:
    """Gold italics with an ink outline, readable on felt and on cards alike."""
    type_, line = Type("serif-italic", pixels), max(2, pixels // 22)
    gold, ink = type_.render(text, (255, 255, 255)).copy(), type_.render(text, INK)
    shine = Surface((2, 4), pygame.SRCALPHA)
    for row, colour in enumerate(
        ((255, 250, 214), (255, 229, 130), (238, 172, 32), (201, 134, 26))
    ):
        shine.fill(colour, (0, row, 2, 1))
    gold.blit(pygame.transform.smoothscale(shine, gold.size), (0, 0), None, pygame.BLEND_RGB_MULT)
    image = Surface((gold.width + 4 * line, gold.height + 4 * line), pygame.SRCALPHA)
    for step in range(12):
        turn = step * math.tau / 12
        image.blit(ink, (line * (2 + math.cos(turn)), line * (2 + math.sin(turn))))
    image.blit(ink, (2.6 * line, 3.8 * line))
    image.blit(gold, (2 * line, 2 * line))
    return image


def draw_flourish(
    paint: Paint, text: str, size: float, centre: tuple[float, float], share: float, moves: bool
) -> None:
    """A word that springs up among flying coins. `share` is how far along it is."""
    theme = paint.theme
    pixels = round(size * theme.unit / theme.zoom)
    word = lettering(text, pixels)
    if not moves:
        paint.canvas.centred(word, centre)
        return
    fading = min(1.0, (1 - share) / 0.2)
    for number in range(_SPARKS):
        turn = number * math.tau / _SPARKS
        reach = ease_out(share * 1.2) * (0.7 + 0.3 * (number * 7 % 5) / 4)
        x = centre[0] + math.cos(turn) * reach * (word.width * 0.5 + pixels * 1.5)
        y = centre[1] + math.sin(turn) * reach * pixels * 1.6 + share**2 * pixels * 0.6
        coin = suit_sign(paint.art.deck.sign_path(Suit.COINS), pixels * (3 + number % 3) // 14)
        paint.canvas.centred(coin, (x, y), fading)
    if (growth := share / 0.2) < 1:
        overshoot = 1 + 2.7 * (growth - 1) ** 3 + 1.7 * (growth - 1) ** 2
        word = pygame.transform.scale_by(word, max(0.05, overshoot))
    paint.canvas.centred(word, centre, fading)


def draw_shower(paint: Paint, seconds: float) -> None:
    """Suit signs falling over the whole window."""
    width, height = paint.theme.size
    chance = random.Random(0)
    for number in range(_SHOWER):
        x, delay, sway = chance.random(), chance.random() * 1.4, chance.random() * math.tau
        fallen = (seconds - delay) / (SHOWER_SECONDS - 1.4)
        if 0 < fallen < 1:
            sign = suit_sign(
                paint.art.deck.sign_path(Suit(number % 4)), paint.theme.px(30 + number % 3 * 9)
            )
            centre = (
                width * (x + 0.02 * math.sin(sway + fallen * 7)),
                height * (1.2 * fallen**1.5 - 0.1),
            )
            paint.canvas.centred(sign, centre)
