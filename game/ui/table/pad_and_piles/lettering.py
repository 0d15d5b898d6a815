"""Words and figures drawn straight on the table."""

from pygame import Rect, Surface

from game.engine.seating import Side
from game.ui.draw.sides import SIDE_COLOURS, side_mark
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, Colour
from game.ui.table.layout.geometry import Box
from game.ui.widgets.base import Paint

WHITE: Colour = (255, 255, 255)
GOLD: Colour = (0xFF, 0xCD, 0x38)


def rect_of(box: Box) -> Rect:
    return Rect([round(each) for each in box])


def cut_short(text: str, type_: Type, room: int) -> str:
    """A number at its end is kept: it alone tells Player 1 from Player 2."""
    words = text.rstrip("0123456789")
    number = text[len(words) :]
    if type_.width(text) <= room or not (words and number):
        return type_.shortened(text, room)
    return type_.shortened(words, room - type_.width(number)) + number


def fitted(text: str, type_: Type, room: int, colour: Colour) -> Surface:
    """Smaller if need be, and then cut."""
    type_ = type_.fitted(text, room)
    return type_.render(cut_short(text, type_, room), colour)


def draw_badge(
    paint: Paint,
    text: str,
    centre: tuple[float, float],
    fill: Colour = PAPER,
    ink: Colour = INK,
    size: float = 15,
) -> Rect:
    theme = paint.theme
    words = Type("serif", theme.px(size * 1.1)).render(text, ink)
    height = theme.px(size * 1.45)
    area = Rect(0, 0, max(height, words.width + theme.px(size * 0.8)), height)
    area.center = (round(centre[0]), round(centre[1]))
    paint.canvas.box(area, fill, height // 2, INK, theme.px(1))
    paint.canvas.centred(words, area.center)
    return area


def fits_ribbon(room: Rect, text: str) -> bool:
    """With its letters no more than a little smaller."""
    return Type("serif", round(room.height * 0.6)).width(text) <= room.width - 1.4 * room.height


def draw_ribbon(paint: Paint, room: Rect, side: Side, text: str, *, is_lit: bool = False) -> Rect:
    """A name on its side's colour, after its side's mark. It is no wider than it needs to be."""
    height = room.height
    mark = side_mark(side, round(height * 0.48), WHITE)
    padding = round(height * 0.36) if room.width > 5 * height else round(height * 0.16)
    spare = room.width - mark.width - round(2.5 * padding)
    type_ = Type("serif", round(height * 0.68))
    if type_.fitted(text, spare).width(text) > spare:  # the name matters more than the mark
        mark, spare = Surface((0, 0)), room.width - round(2.5 * padding)
    words = fitted(text, type_, spare, WHITE)
    content = mark.width + padding // 2 + words.width
    area = Rect(0, room.y, min(room.width, max(content + 2 * padding, 3 * height)), height)
    area.centerx = room.centerx
    if is_lit:
        line = paint.theme.px(3)
        paint.canvas.box(area.inflate(2 * line, 2 * line), GOLD, height, INK, paint.theme.px(1))
    paint.canvas.box(area, SIDE_COLOURS[side], height // 2, INK, paint.theme.px(1))
    left = area.centerx - content / 2
    paint.canvas.centred(mark, (left + mark.width / 2, area.centery))
    paint.canvas.centred(words, (left + content - words.width / 2, area.centery - height * 0.02))
    return area
