"""The game's name on a painted sign, under a fan of cards."""

import pygame
from pygame import Rect, Surface

from game.engine.cards import parse_cards
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, Colour
from game.ui.widgets.base import Paint

RATIO = 1.25  # the width of the whole logo, over its height
FAN = parse_cards("1C 3B 7D 9S 10B")
_RED: Colour = (0xA3, 0x24, 0x1C)
_GOLD: Colour = (0xE2, 0xAE, 0x3C)
_BOARD = (
    "M44 26Q200 0 356 26 358 46 380 48V92Q392 98 392 104T380 116V146Q358 148 356 168"
    "Q200 190 44 168 42 148 20 146V116Q8 110 8 104T20 92V48Q42 46 44 26Z"
)
_SPRIG = (
    "M0 0H52M14 0Q20-9 31-8 26 0 14 0 26 0 31 8 20 9 14 0"
    "M34 0Q40-7 49-6 44 0 34 0 44 0 49 6 40 7 34 0"
)
_SIGN = f"""<svg viewBox="0 0 400 200" width="400" height="200" stroke-linejoin="round">
<path d="{_BOARD}" transform="translate(0 7)" fill="#06140c" opacity=".35"/>
<path d="{_BOARD}" fill="#a3241c" stroke="#241a16" stroke-width="2.5"/>
<path d="{_BOARD}" transform="translate(9 8.2) scale(.955 .915)" fill="#fbf5e4"
 stroke="#e2ae3c" stroke-width="3"/>
<path d="{_BOARD}" transform="translate(16 14.5) scale(.92 .85)" fill="none" stroke="#b9a888"/>
<g fill="#3f7d46" stroke="#2c5a33" stroke-width="1.2">
<path d="{_SPRIG}" transform="translate(272 146) rotate(-4)"/>
<path d="{_SPRIG}" transform="translate(128 146) rotate(184)"/></g></svg>"""


def draw_logo(paint: Paint, area: Rect) -> None:
    height = round(area.height * 0.5)
    for offset, card in enumerate(FAN, -2):
        x = area.centerx + offset * height * 0.41
        y = area.y + height * (0.52 + offset**2 * 0.05)
        paint.canvas.centred(paint.art.resting(card, height, -offset * 13), (x, y))
    sign = _sign(area.width)
    paint.canvas.image(sign, (area.x, area.bottom - sign.height))


@cached_surface(megabytes=6)
def _sign(width: int) -> Surface:
    sign = rasterised(_SIGN, (width, width // 2))
    sign, unit = sign.convert(Surface((1, 1), pygame.SRCALPHA)), width / 400
    name = Type("serif", round(92 * unit))
    for colour, shift in ((_GOLD, 2.4), (_RED, 0)):
        _spell(sign, "Scopa", name, colour, ((199 + shift) * unit, (74 + shift) * unit), 4 * unit)
    second = Type("serif-italic", round(28 * unit)).render("& Escoba", INK)
    sign.blit(second, second.get_rect(center=(200 * unit, 149 * unit)))
    return sign


def _spell(
    sign: Surface, word: str, type_: Type, colour: Colour, centre: tuple[float, float], gap: float
) -> None:
    """Letter by letter, with a `gap` that keeps each clear of its neighbour's shading."""
    letters = [type_.render(letter, colour) for letter in word]
    x = centre[0] - (sum(each.width for each in letters) + gap * (len(word) - 1)) / 2
    for letter in letters:
        sign.blit(letter, (x, centre[1] - letter.height / 2))
        x += letter.width + gap
