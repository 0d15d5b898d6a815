"""Draws the people at the far edge, and what one of them says."""

import io
from collections.abc import Mapping
from enum import Enum

import pygame
from pygame import Rect, Surface

from game.engine.seating import Seat
from game.model.characters import Mood
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.text import Type
from game.ui.draw.theme import Colour
from game.ui.people.figures import BODY, HAND, layer_of, prepare_moods
from game.ui.people.medallions import medallion
from game.ui.table.far_edge import CORNER, Crop, FarEdge
from game.ui.table.geometry import Box
from game.ui.table.layout import Sitting
from game.ui.widgets.base import Paint

_NOD = 0.011  # of the sheet's height
_NARROWEST_BUBBLE, _WIDEST_BUBBLE, _WIDEST_STRIP = 170, 280, 600  # design units

Faces = Mapping[Seat, tuple[Mood, float]]  # a mood, and how far the head is raised


class Tail(Enum):
    """The side of a bubble that points at the speaker, as a transform of the left one."""

    LEFT = "scale(1)"
    RIGHT = "matrix(-1 0 0 1 20 0)"
    TOP = "matrix(0 1 1 0 0 0)"
    BOTTOM = "matrix(0 -1 1 0 0 20)"


def draw_people(paint: Paint, far: FarEdge, sitting: Sitting, faces: Faces) -> None:
    width, height = paint.theme.size
    for seat, spot in far.seats.items():
        face, (mood, nod) = sitting.faces[seat], faces.get(seat, (Mood.CALM, 0))
        if spot.sheet is None:
            ring = SIDE_COLOURS[sitting.seating.side_of(seat)]
            paint.canvas.centred(
                medallion(face, round(spot.head.width), mood, ring), spot.head.centre
            )
            continue
        with paint.canvas.clipped(Rect(0, 0, width, far.y if far.crop is Crop.BUST else height)):
            _draw_layer(paint, face, BODY, spot.sheet)
            raised = spot.sheet._replace(y=spot.sheet.y - nod * _NOD * spot.sheet.height)
            _draw_layer(paint, face, f"head-{mood}", raised)
    drawn = {sitting.faces[seat]: spot.sheet for seat, spot in far.seats.items() if spot.sheet}
    if drawn:
        prepare_moods(tuple(drawn), round(next(iter(drawn.values())).height))


def draw_fingers(paint: Paint, far: FarEdge, sitting: Sitting) -> None:
    """Over the cards that they hold."""
    for seat, spot in far.seats.items():
        if spot.sheet and far.crop is Crop.FIGURE:
            _draw_layer(paint, sitting.faces[seat], HAND, spot.sheet)


def bubble_of(
    paint: Paint, far: FarEdge, seat: Seat, text: str, *, hold_cards: bool = True
) -> tuple[Rect, Type, Tail]:
    """It keeps clear of every card, and of the others' faces."""
    px, window, head = paint.theme.px, paint.theme.size[0], far.seats[seat].head
    top, widest = float(px(4)), min(px(_WIDEST_STRIP), window - px(2 * CORNER))
    if far.crop is not Crop.FIGURE and hold_cards:
        # The hands are level with the heads, so it lies over the names.
        top, bottom, tail = far.y + px(11), far.bottom + px(4), Tail.TOP
    else:
        tail = Tail.RIGHT if head.centre[0] > window / 2 + 1 else Tail.LEFT
        pitch = far.seats[seat].last_move.width
        room = window / 2 - head.width / 2 if len(far.seats) == 1 else pitch - head.width * 0.9
        if room >= px(_NARROWEST_BUBBLE):
            widest = min(px(_WIDEST_BUBBLE), round(room) - px(8))
            bottom = (far.seats[seat].hand.y if hold_cards else far.y) - px(4)
        else:
            bottom, tail = top + px(36), Tail.BOTTOM
    for size in (19, 17, 15, 13):
        type_ = Type("serif", px(size))
        lines = type_.wrap(text, widest - px(24))
        if (height := len(lines) * round(type_.pixels * 1.2) + px(12)) <= bottom - top:
            break
    area = Rect(0, 0, max(map(type_.width, lines)) + px(24), height)
    area.midtop = (round(head.centre[0]), round(top))
    if tail in (Tail.LEFT, Tail.RIGHT):
        area.top = round(max(top, min(head.centre[1] - height / 2, bottom - height)))
        area.left = round(head.x - area.width if tail is Tail.RIGHT else head.right)
    return (
        area.clamp(Rect(px(CORNER), 0, window - px(2 * CORNER), far.bottom + px(40))),
        type_,
        tail,
    )


def draw_bubble(paint: Paint, far: FarEdge, seat: Seat, text: str, *, hold_cards: bool) -> None:
    canvas, colours, px = paint.canvas, paint.theme.colours, paint.theme.px
    (area, type_, tail), line = bubble_of(paint, far, seat, text, hold_cards=hold_cards), px(1.5)
    canvas.box(area, colours.panel, px(16), colours.text, line)
    size = px(20)
    reach, y = size / 2 - 2 * line, area.centery + max(0, area.height / 2 - px(26))
    x = far.seats[seat].head.centre[0]
    spot = {
        Tail.LEFT: (area.left - reach, y),
        Tail.RIGHT: (area.right + reach, y),
        Tail.TOP: (x, area.top - reach),
        Tail.BOTTOM: (x, area.bottom + reach),
    }[tail]
    canvas.centred(_tail(tail, size, colours.panel, colours.text), spot)
    lines, step = type_.wrap(text, area.width - px(24)), round(type_.pixels * 1.2)
    for number, words in enumerate(lines):
        y = area.centery + (number - (len(lines) - 1) / 2) * step
        canvas.centred(type_.render(words, colours.text), (area.centerx, y))


def _draw_layer(paint: Paint, face: str, name: str, sheet: Box) -> None:
    picture, (x, y) = layer_of(face, name, round(sheet.height))
    paint.canvas.image(picture, (round(sheet.x) + x, round(sheet.y) + y))


@cached_surface(megabytes=1)
def _tail(side: Tail, pixels: int, fill: Colour, edge: Colour) -> Surface:
    svg = (
        f'<svg viewBox="0 0 20 20" width="20" height="20"><g transform="{side.value}">'
        f'<path d="M20 3H17.5Q12 11 2 14 10 17 17.5 17H20Z" fill="#{bytes(fill).hex()}"/>'
        f'<path d="M17.7 3Q12 11 2 14 10 17 17.7 17" fill="none" stroke="#{bytes(edge).hex()}" '
        'stroke-width="1.5" stroke-linejoin="round"/></g></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (pixels, pixels))
