"""The flourishes for a sweep, the seven of coins and a declaration."""

import math

import pygame
from pygame import Surface

from game.engine.cards import SEVEN_OF_COINS, Suit
from game.i18n.language import _
from game.rulesets.catalogue import catalogue
from game.ui.cards.faces import suit_sign
from game.ui.cards.sprites import Look
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.springs import travel
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, Colour
from game.ui.table.layout.areas import Layout
from game.ui.table.motion.timeline import Beat, Flourish
from game.ui.widgets.base import Paint

_COINS = 22
_ARRIVAL, _DEPARTURE = 0.24, 0.14  # of the moment
_BROOM = (
    '<g stroke="#241a16" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">'
    '<path d="M136 6 144 11 92 112 82 106Z" fill="#a96a32"/>'
    '<path d="M76 98 101 113Q104 160 84 196 44 194 6 160 50 140 76 98Z" fill="#f0c452"/>'
    '<path d="M80 116Q58 150 24 172M86 120Q70 160 44 184M93 124Q86 164 66 191" fill="none" '
    'stroke="#a9781c"/><path d="M73 102 102 119 101 129 67 110Z" fill="#b81f22"/></g>'
)


def draw_moment(paint: Paint, layout: Layout, beat: Beat, share: float | None) -> None:
    """`share` is how far along it is; None for a picture that stands still."""
    table, size = beat.bands.table, round(paint.theme.unit / paint.theme.zoom * 100)
    grown = 1.0 if share is None else max(0.05, travel(share / _ARRIVAL)[0])
    opacity = 1.0 if share is None else min(1.0, (1 - share) / _DEPARTURE)
    if beat.moment is not Flourish.SWEEP:
        # Cards are still in play, so this one keeps to the piles.
        area, pile = layout.pile_area, layout.pile_pose(beat.side)
        if share is not None:
            _draw_coins(paint, (pile.x, pile.y), size * 0.3, share, opacity)
        if beat.moment is Flourish.SEVEN_OF_COINS:
            tall = round(min(size * 1.7, area.height * 0.9, area.width / layout.ratio * 0.8))
            y = min(max(pile.y, area.y + tall * 0.55), area.bottom - tall * 0.55)
            card = paint.art.resting(SEVEN_OF_COINS, tall, 5, Look.PICKED, True)
            paint.canvas.centred(_scaled(card, grown), (area.centre[0], y), opacity)
        return
    x, y = layout.width / 2, table.centre[1]
    if share is not None:
        _draw_coins(paint, (x, y), size, share, opacity)
    cheer = _(catalogue()[beat.sight.board.rules.id].cheer)
    pixels = round(min(size * 0.86, table.height / 1.76, table.width / 7))
    word = banner(cheer, pixels, SIDE_COLOURS[beat.side])
    paint.canvas.centred(_scaled(word, grown), (x, y), opacity)
    if share is not None:
        across = table.x + table.width * 1.02 * (1 - (1 - share) ** 2.6)
        swish = abs(math.sin(share * 3 * math.pi)) * size * 0.16
        paint.canvas.centred(_broom(round(size * 2.4)), (across, y - swish), opacity)


@cached_surface(megabytes=14)
def banner(text: str, pixels: int, colour: Colour) -> Surface:
    """A word on a swallow-tailed ribbon of a side's colour."""
    words = Type("serif-italic", pixels).render(text, PAPER)
    width = round(words.width * 100 / pixels) + 230
    fill, dark = (f"#{bytes(round(c * share) for c in colour).hex()}" for share in (1, 0.62))
    tail = f'<path d="M4 40H96V170H4L38 105Z" fill="{dark}"/><path d="M66 146H96V170Z"/>'
    svg = (
        f'<svg viewBox="0 0 {width} 176" width="{width}" height="176">'
        f'<g stroke="#241a16" stroke-width="4" stroke-linejoin="round">{tail}'
        f'<g transform="matrix(-1 0 0 1 {width} 0)">{tail}</g>'
        f'<path d="M66 6H{width - 66}V146H66Z" fill="{fill}"/></g>'
        f'<path d="M68 18H{width - 68}M68 134H{width - 68}" stroke="#f2c14e" stroke-width="4"/>'
        "</svg>"
    )
    size = (width * pixels / 100, 1.76 * pixels)
    image = rasterised(svg, size)
    place = words.get_rect(center=(image.width // 2, round(pixels * 0.72)))
    image.blit(
        Type("serif-italic", pixels).render(text, INK), place.move(pixels // 30, pixels // 24)
    )
    image.blit(words, place)
    return image


def _scaled(picture: Surface, scale: float) -> Surface:
    return picture if abs(scale - 1) < 0.004 else pygame.transform.scale_by(picture, scale)


def _draw_coins(
    paint: Paint, centre: tuple[float, float], size: float, share: float, opacity: float
) -> None:
    thrown = 1 - (1 - min(1.0, share * 1.2)) ** 3
    for number in range(_COINS):
        turn, reach = number * math.tau / _COINS, thrown * (0.66 + 0.34 * (number * 7 % 5) / 4)
        x = centre[0] + math.cos(turn) * reach * size * 4.4
        y = centre[1] + math.sin(turn) * reach * size * 1.7 + share**2 * size * 0.8
        coin = suit_sign(paint.art.deck.sign_path(Suit.COINS), round(size * (3 + number % 3) / 13))
        paint.canvas.centred(coin, (x, y), opacity)


@cached_surface(megabytes=3)
def _broom(pixels: int) -> Surface:
    svg = f'<svg viewBox="0 0 150 200" width="150" height="200">{_BROOM}</svg>'
    return rasterised(svg, (pixels, pixels))
