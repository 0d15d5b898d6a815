"""Room on the table for the coach's ghost card and notes. The cards give way to them."""

from dataclasses import dataclass, replace

from game.controller.play.showing import Marks
from game.controller.play.sight import Sight
from game.engine.seating import Seat
from game.ui.table.layout.areas import Bands, Layout
from game.ui.table.layout.geometry import Box, Pose

# Design units.
_NOTE, _TALL_NOTE = 27, 42
_NARROWEST_NOTE, _ONE_LINE, _WIDEST_NOTE = 130, 215, 380
_GHOST_COLUMN, _GAP = 128, 6
_WIDEST_LEGEND, _TALLEST_LEGEND = 300, 130
_MOST_OF_THE_WIDTH = 0.3  # of the table's, for the ghost
_DEEP_TABLE = 190  # from which a note has a second line
_LEAST_TABLE = 50  # that notes must leave to the cards
_CAPTIONS = {125: 38, 75: 21, 0: 0}  # by the table's depth: two lines, one or none


@dataclass(frozen=True, slots=True)
class MarkedTable:
    bands: Bands  # what is left for the cards
    notes: dict[Seat, Box]
    ghost: Pose | None = None
    caption: Box | None = None  # under the ghost
    legend: Box | None = None  # beside it, on a bare table
    ghost_width: float = 0  # of its column


def marked_table(layout: Layout, sight: Sight, marks: Marks | None) -> MarkedTable:
    bands, px = layout.bands(sight), layout.theme.px
    if marks is None:
        return MarkedTable(bands, {})
    area = bands.table
    notes = _note_boxes(layout, bands, [each.seat for each in marks.notes])
    if notes:
        top = max(box.bottom for box in notes.values()) + px(_GAP) + area.height * 0.04
        area = Box(area.x, top, area.width, area.bottom - top)
    if marks.fear is None:
        return MarkedTable(replace(bands, table=area), notes)
    # On the side of the seat that may hold it, and as near to the cards as they allow.
    wide, gap = min(px(_GHOST_COLUMN), area.width * _MOST_OF_THE_WIDTH), px(_GAP)
    holder = bands.far.seats.get(marks.fear.seat)
    is_left = holder is not None and holder.plate.centre[0] < layout.width / 2 - bands.far.pitch / 3
    rest = Box(area.x + (wide + gap) * is_left, area.y, area.width - wide - gap, area.height)
    bands = replace(bands, table=rest)
    poses = [pose for key, pose in layout.poses(sight, bands).items() if key in sight.board.table]
    across = [each.x for each in poses]
    legend = None
    if poses:
        reach = max(each.height * layout.ratio * 0.56 + gap for each in poses)
        x = min(across) - reach - wide if is_left else max(across) + reach
        x = min(max(x, area.x), area.right - wide)
    else:
        room, deep = min(rest.width, px(_WIDEST_LEGEND)), min(area.height, px(_TALLEST_LEGEND))
        x = area.centre[0] - (wide + gap + room) / 2
        legend = Box(x + wide + gap, area.centre[1] - deep / 2, room, deep)
    caption = px(next(tall for least, tall in _CAPTIONS.items() if area.height >= px(least)))
    tall = int(min((area.height - caption - gap) * 0.94, wide * 0.8 / layout.ratio))
    y = area.centre[1] - (tall + caption) / 2
    ghost = Pose(x + wide / 2, y + tall / 2, tall, -4, marks.fear.reply.card)
    under = Box(x, y + tall + gap, wide, caption) if caption else None
    return MarkedTable(bands, notes, ghost, under, legend, wide)


def _note_boxes(layout: Layout, bands: Bands, noted: list[Seat]) -> dict[Seat, Box]:
    """Each under its seat's name, as far as the stock and the piles allow.

    Where not all fit, the first have the room. The rest are still told in words.
    """
    px, far, area = layout.theme.px, bands.far, bands.table
    noted = [seat for seat in noted if seat in far.seats]
    kept = noted[: max(1, int(area.width / px(_NARROWEST_NOTE)))]
    if not (seats := [seat for seat in far.seats if seat in kept]):
        return {}
    widest = px(_WIDEST_NOTE) if len(seats) == 1 else max(far.pitch, px(_NARROWEST_NOTE))
    wide = min(widest, area.width / len(seats))
    has_two_lines = area.height >= px(_DEEP_TABLE) or wide < px(_ONE_LINE)
    tall = px(_TALL_NOTE if has_two_lines else _NOTE)
    if area.height - tall < px(_LEAST_TABLE):
        return {}
    boxes, left = {}, area.x
    for place, seat in enumerate(seats):
        latest = area.right - wide * (len(seats) - place)
        x = min(max(far.seats[seat].plate.centre[0] - wide / 2, left), latest)
        boxes[seat], left = Box(x + px(2), far.bottom + px(2), wide - px(4), tall), x + wide
    return boxes
