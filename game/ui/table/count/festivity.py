"""A winner's laurel, the ribbon over the result, and confetti."""

import math
import random
from functools import cache

import pygame
from pygame import Rect, Surface

from game.engine.cards import Suit
from game.ui.cards.faces import suit_sign
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import Colour
from game.ui.table.count.stationery import GOLD, hex_of, svg_picture
from game.ui.widgets.base import Paint

CONFETTI_SECONDS = 3.2
_PIECES, _FLIGHT, _TURNS = 100, 2.4, 12
_SHARPEST_RAYS = 300  # pixels; they are soft, and slow to draw
_PAPERS: tuple[Colour, ...] = (GOLD, (0xE0, 0x48, 0x38), (0xFF, 0xF4, 0xD8), (0x58, 0xB0, 0xE8))


@cached_surface(megabytes=4)
def laurel(height: int, *, right: bool) -> Surface:
    """One branch, curving round a face that is 0.74 of its height."""
    leaves = ""
    for number in range(9):
        for lean, green in ((-36, "#5c9a3c"), (20, "#3c7a34"))[: 2 - (number == 8)]:
            leaves += (
                f'<g transform="rotate({14 + number * 14.5} 58 48) translate(58 90) '
                f'rotate({lean if number < 8 else -6}) scale({1 - number * 0.025})">'
                f'<path d="M0 0Q-7-6.5-17 0-7 6.5 0 0Z" fill="{green}" stroke="#1e3418" '
                'stroke-width=".9"/><path d="M0 0H-11" stroke="#1e3418" stroke-width=".5"/></g>'
            )
    stem = '<path d="M58 90A42 42 0 0 1 26 21" fill="none" stroke="#6a4a20" stroke-width="1.8"/>'
    return pygame.transform.flip(svg_picture((58, 104), stem + leaves, height), right, False)


@cached_surface(megabytes=6)
def rays(pixels: int) -> Surface:
    """Sunlight behind a winner."""
    wedges = "".join(
        f'<path d="M50 50 45 0H55Z" transform="rotate({turn} 50 50)" fill="url(#sun)"/>'
        for turn in range(0, 360, 20)
    )
    shapes = (
        '<defs><radialGradient id="sun" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f'<stop offset="0.3" stop-color="{hex_of(GOLD)}" stop-opacity="0.75"/>'
        f'<stop offset="1" stop-color="{hex_of(GOLD)}" stop-opacity="0"/>'
        f"</radialGradient></defs>{wedges}"
    )
    small = svg_picture((100, 100), shapes, min(pixels, _SHARPEST_RAYS))
    return pygame.transform.smoothscale(small, (pixels, pixels))


def draw_ribbon(paint: Paint, area: Rect, colour: Colour) -> None:
    theme = paint.theme
    if theme.high_contrast:
        paint.canvas.box(area, theme.colours.panel, theme.px(4), theme.colours.edge, theme.px(2))
        return
    height = min(area.height, theme.px(56))
    for right in (False, True):
        tail = _tail(height, colour, right)
        x = area.right - tail.width * 0.36 if right else area.left - tail.width * 0.64
        paint.canvas.image(tail, (x, area.bottom - height * 0.78))
    paint.canvas.box(area, colour, theme.px(3), (0x24, 0x1A, 0x16), theme.px(1.4))
    for y in (area.top + theme.px(4), area.bottom - theme.px(4) - theme.px(1.4)):
        paint.canvas.fill(Rect(area.x + 2, y, area.width - 4, theme.px(1.4)), GOLD)


@cached_surface(megabytes=2)
def _tail(height: int, colour: Colour, right: bool) -> Surface:
    shapes = (
        '<g stroke="#241a16" stroke-width="1.4" stroke-linejoin="round">'
        f'<path d="M2 2H63V52H2L18 27Z" fill="{hex_of(colour)}"/>'
        '<path d="M2 2H63V52H2L18 27Z" opacity=".2"/><path d="M41 42H63V52Z" fill="#241a16"/></g>'
    )
    return pygame.transform.flip(svg_picture((64, 54), shapes, height), right, False)


def draw_confetti(paint: Paint, seconds: float) -> None:
    """Thrown from both lower corners, no higher than the people's chins, to flutter down."""
    theme, (width, height) = paint.theme, paint.theme.size
    coin = suit_sign(paint.art.deck.sign_path(Suit.COINS), theme.px(28))
    scrap = theme.px(20)
    for number, (delay, reach, lift, phase) in enumerate(_throws()):
        age = (seconds - delay) / _FLIGHT
        if not 0 < age < 1:
            continue
        slowed = 1 - math.exp(-7 * age)
        x = reach * slowed + 0.014 * age * math.sin(phase + age * 13)
        y = 1.02 - lift * slowed + 0.55 * age**2
        if number % 7:
            turn = int(phase * _TURNS + age * 30) % _TURNS
            piece = _scrap(_PAPERS[number // 2 % len(_PAPERS)], turn, scrap)
        else:
            piece = coin
        centre = (width * (x if number % 2 else 1 - x), height * y)
        paint.canvas.centred(piece, centre, (1 - age) * 5)


@cache
def _throws() -> list[tuple[float, float, float, float]]:
    between = random.Random(0).uniform
    latest = CONFETTI_SECONDS - _FLIGHT
    return [
        (latest * between(0, 1) ** 2, between(0.02, 0.46), between(0.4, 0.84), between(0, math.tau))
        for _ in range(_PIECES)
    ]


@cached_surface(megabytes=3)
def _scrap(colour: Colour, turn: int, pixels: int) -> Surface:
    angle = turn * 180 / _TURNS
    half = 1.2 + 2.6 * abs(math.cos(math.radians(angle * 2)))
    shapes = (
        f'<rect x="-6" y="{-half:.1f}" width="12" height="{2 * half:.1f}" fill="{hex_of(colour)}" '
        f'stroke="#5a3c20" stroke-width=".5" transform="translate(8 8) rotate({angle})"/>'
    )
    return svg_picture((16, 16), shapes, pixels)
