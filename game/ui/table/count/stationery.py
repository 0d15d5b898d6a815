"""Paper, its binding, a pencil and the marks that it makes."""

import math

import pygame
from pygame import Rect, Surface

from game.engine.seating import Side
from game.ui.draw.paper import draw_paper, draw_shadow
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import Colour, Theme
from game.ui.widgets.base import Paint

BINDING = 20  # design units of paper that it takes
GOLD: Colour = (0xF2, 0xBE, 0x3C)
PENCIL_TIP = (0.01, 0.09)  # of its picture
_RULING: Colour = (0xB4, 0xC8, 0xDC)
_MARGIN_LINE: Colour = (0xE2, 0x9C, 0x90)
_UNDER_SHEETS: tuple[Colour, ...] = ((0x7A, 0x5A, 0x38), (0xD2, 0xC4, 0xA2), (0xE8, 0xDC, 0xBE))
_COIL = 26  # design units from one to the next


def svg_picture(box: tuple[float, float], shapes: str, height: int) -> Surface:
    svg = f'<svg viewBox="0 0 {box[0]} {box[1]}" width="{box[0]}" height="{box[1]}">{shapes}</svg>'
    size = (max(1, round(height * box[0] / box[1])), max(1, height))
    return rasterised(svg, size)


def hex_of(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def ink_of(side: Side, theme: Theme) -> Colour:
    return theme.colours.accent if theme.high_contrast else SIDE_COLOURS[side]


def wash_of(side: Side, theme: Theme) -> Colour:
    """A faint tint of a side's colour."""
    if theme.high_contrast:
        return theme.colours.control
    # From white, since blue over cream is grey.
    red, green, blue, _ = pygame.Color(255, 253, 248).lerp(SIDE_COLOURS[side], 0.14)
    return red, green, blue


def draw_sheets(paint: Paint, area: Rect, sheets: int) -> None:
    """A sheet on the cloth, with the edges of `sheets` more showing under it."""
    canvas, theme, step = paint.canvas, paint.theme, paint.theme.px(2)
    if not theme.high_contrast:
        draw_shadow(canvas, theme, area.move(sheets * step // 2, sheets * step))
        for depth, colour in zip(range(sheets, 0, -1), _UNDER_SHEETS[-sheets:], strict=True):
            canvas.box(area.move(depth * step // 2, depth * step), colour, theme.px(5))
    draw_paper(canvas, theme, area, lift=0)


def draw_binding(paint: Paint, paper: Rect) -> None:
    theme = paint.theme
    coil, count = _coil(theme.px(24)), paper.width // theme.px(_COIL) - 1
    for number in range(count):
        x = paper.centerx + (number - (count - 1) / 2) * theme.px(_COIL)
        paint.canvas.centred(coil, (x, paper.top + theme.px(4)))


def draw_ruling(paint: Paint, row: Rect, *, heavy: bool = False) -> None:
    """The line under `row`."""
    theme, colours = paint.theme, paint.theme.colours
    colour = colours.text if heavy else colours.edge if theme.high_contrast else _RULING
    thickness = theme.px(2 if heavy else 1)
    paint.canvas.fill(Rect(row.x, row.bottom - thickness // 2, row.width, thickness), colour)


def draw_upright(paint: Paint, cell: Rect, *, is_margin: bool) -> None:
    """The line on the left of `cell`."""
    theme, colour = paint.theme, _MARGIN_LINE if is_margin else _RULING
    line = Rect(cell.topleft, (theme.px(1), cell.height))
    paint.canvas.fill(line, theme.colours.edge if theme.high_contrast else colour)


@cached_surface(megabytes=1)
def _coil(height: int) -> Surface:
    wire = '<path d="M7 19C3 14 3 3 8 2.5 10 2.5 11 5 11 7" fill="none" stroke-linecap="round" '
    shapes = (
        '<circle cx="7.5" cy="19" r="3.6" fill="#3a2c20"/>'
        f'{wire}stroke="#2a2420" stroke-width="3.8"/>{wire}stroke="#d8b868" stroke-width="2"/>'
    )
    return svg_picture((14, 24), shapes, height)


@cached_surface(megabytes=2)
def pencil(height: int) -> Surface:
    outline = "M0 0 24-6.5H150Q156-6.5 156 0T150 6.5H24Z"
    shapes = (
        f'<g transform="translate(3 9) rotate(13)"><path d="{outline}" opacity=".22"/></g>'
        '<g transform="translate(1.6 4.5) rotate(12)">'
        f'<path d="{outline}" fill="#efd0a0"/><path d="M0 0 9-2.5V2.5Z" fill="#2c2622"/>'
        '<path d="M24-6.5H132V6.5H24L21 4.3 24 2.2 21 0 24-2.2 21-4.3Z" fill="#eeac20"/>'
        '<path d="M24-6.5H132V-2.2H24L21-4.3Z" fill="#ffd558"/>'
        '<path d="M24 6.5H132V2.2H24L21 4.3Z" fill="#c9861a"/>'
        '<path d="M143-6.5H150Q156-6.5 156 0T150 6.5H143Z" fill="#d9685c"/>'
        '<path d="M132-6.5H143V6.5H132ZM135.5-6.5V6.5M139.5-6.5V6.5" '
        'fill="#c9c6bc" stroke="#5c564e" stroke-width=".8"/>'
        f'<path d="{outline}" fill="none" stroke="#241a16" stroke-width="1.3" '
        'stroke-linejoin="round"/></g>'
    )
    return svg_picture((160, 52), shapes, height)


@cached_surface(megabytes=2)
def ring(size: tuple[int, int], colour: Colour) -> Surface:
    """Drawn round a figure in one stroke, which ends past its start."""
    width, height = size
    places = []
    for step in range(57):
        turn, reach = step * math.tau / 50 - 2.3, 0.41 + 0.055 * step / 56
        x, y = math.cos(turn) * reach, math.sin(turn) * reach
        places.append(f"{width * (0.5 + x):.1f},{height * (0.5 + y * 0.94 - x * 0.12):.1f}")
    shapes = (
        f'<polyline points="{" ".join(places)}" fill="none" stroke="{hex_of(colour)}" '
        f'stroke-width="{height / 20:.1f}" stroke-linecap="round"/>'
    )
    return svg_picture(size, shapes, height)


@cached_surface(megabytes=1)
def tick(height: int, colour: Colour) -> Surface:
    stroke = "M1 11.5 3.4 9.6 7 14Q11.5 5.5 19 1L19.6 2Q12.5 9 7.6 19.4Q4.6 14.5 1 11.5Z"
    return svg_picture((20, 20), f'<path d="{stroke}" fill="{hex_of(colour)}"/>', height)


@cached_surface(megabytes=1)
def crown(height: int) -> Surface:
    shapes = (
        f'<g fill="{hex_of(GOLD)}" stroke="#241a16" stroke-width="1.3" stroke-linejoin="round">'
        '<path d="M5 18 3 7 9.5 12 14 4 18.5 12 25 7 23 18ZM5 18H23V21H5Z"/>'
        '<circle cx="3" cy="6" r="2"/><circle cx="14" cy="3" r="2"/><circle cx="25" cy="6" r="2"/>'
        '</g><circle cx="14" cy="14" r="1.8" fill="#b81f22"/>'
    )
    return svg_picture((28, 22), shapes, height)


def swollen(picture: Surface, scale: float) -> Surface:
    return picture if scale == 1 else _scaled(picture, scale)


@cached_surface(megabytes=12)
def _scaled(picture: Surface, scale: float) -> Surface:
    return pygame.transform.smoothscale_by(picture, scale)
