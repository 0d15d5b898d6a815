"""What someone at the far edge says, and where it can lie without hiding the game."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.seating import Seat
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.text import Type
from game.ui.draw.theme import Colour, Theme
from game.ui.table.layout.far_edge import CORNER, Crop, FarEdge
from game.ui.widgets.base import Paint

_NARROWEST, _WIDEST, _WIDEST_STRIP = 170, 280, 700  # design units
_TYPE_SIZES = (19, 17, 15, 13)


class Tail(Enum):
    """The side of a bubble that points at the speaker, as a transform of the left one."""

    LEFT = "scale(1)"
    RIGHT = "matrix(-1 0 0 1 20 0)"
    TOP = "matrix(0 1 1 0 0 0)"
    BOTTOM = "matrix(0 -1 1 0 0 20)"


class FarHands(Enum):
    """What the people at the far edge hold."""

    EMPTY = auto()
    HIDDEN = auto()
    OPEN = auto()


class _Room(NamedTuple):
    width: int
    top: float
    bottom: float
    tail: Tail


def _rooms(theme: Theme, far: FarEdge, seat: Seat, hands: FarHands) -> Iterator[_Room]:
    """The best first: beside the head, over the hair, and then over the names."""
    px, window, spot = theme.px, theme.size[0], far.seats[seat]
    head, strip = spot.head, min(px(_WIDEST_STRIP), window - px(2 * CORNER))
    is_low = far.crop is Crop.MEDALLION and hands is FarHands.HIDDEN  # the fans are level with it
    gap = (window - head.width) / 2 if len(far.seats) == 1 else far.pitch - head.width * 0.9
    if is_low:
        gap = min(gap - spot.card_height * 1.3, head.x - px(CORNER))
    if gap >= px(_NARROWEST) and hands is not FarHands.OPEN:
        tail = Tail.RIGHT if is_low or head.centre[0] > window / 2 + 1 else Tail.LEFT
        is_over_a_fan = hands is FarHands.HIDDEN and not is_low
        bottom = far.y - spot.card_height * is_over_a_fan - px(4)
        yield _Room(min(px(_WIDEST), round(gap) - px(8)), px(4), bottom, tail)
    if is_low or hands is FarHands.OPEN:
        yield _Room(strip, far.y + px(5), far.bottom, Tail.TOP)
    else:
        yield _Room(strip, px(4), px(40), Tail.BOTTOM)


def bubble_of(
    paint: Paint, far: FarEdge, seat: Seat, text: str, hands: FarHands = FarHands.HIDDEN
) -> tuple[Rect, Type, Tail]:
    """It keeps clear of every card and of the others' faces."""
    px, window, head = paint.theme.px, paint.theme.size[0], far.seats[seat].head
    rooms = list(_rooms(paint.theme, far, seat, hands))
    tries = [(room, size) for room in rooms for size in _TYPE_SIZES[:-1]]
    for room, size in [*tries, (rooms[-1], _TYPE_SIZES[-1])]:
        type_ = Type("serif", px(size))
        lines = type_.wrap(text, room.width - px(24))
        padding = px(7 if room.tail is Tail.TOP else 12)
        if (height := len(lines) * round(type_.pixels * 1.2) + padding) <= room.bottom - room.top:
            break
    area = Rect(0, 0, max(map(type_.width, lines)) + px(24), height)
    area.midtop = (round(head.centre[0]), round(room.top))
    if room.tail in (Tail.LEFT, Tail.RIGHT):
        area.top = round(max(room.top, min(head.centre[1] - height / 2, room.bottom - height)))
        area.left = round(head.x - area.width if room.tail is Tail.RIGHT else head.right)
    inside = Rect(px(CORNER), 0, window - px(2 * CORNER), far.bottom + px(40))
    return area.clamp(inside), type_, room.tail


def draw_bubble(paint: Paint, far: FarEdge, seat: Seat, text: str, hands: FarHands) -> None:
    canvas, colours, px = paint.canvas, paint.theme.colours, paint.theme.px
    (area, type_, tail), line = bubble_of(paint, far, seat, text, hands), px(1.5)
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


@cached_surface(megabytes=1)
def _tail(side: Tail, pixels: int, fill: Colour, edge: Colour) -> Surface:
    svg = (
        f'<svg viewBox="0 0 20 20" width="20" height="20"><g transform="{side.value}">'
        f'<path d="M20 3H17.5Q12 11 2 14 10 17 17.5 17H20Z" fill="#{bytes(fill).hex()}"/>'
        f'<path d="M17.7 3Q12 11 2 14 10 17 17.7 17" fill="none" stroke="#{bytes(edge).hex()}" '
        'stroke-width="1.5" stroke-linejoin="round"/></g></svg>'
    )
    return rasterised(svg, (pixels, pixels))
