"""Room on the table for the coach's ghost card and notes. The cards give way, so none is covered."""

from dataclasses import dataclass, replace

from game.controller.showing import Marks
from game.controller.sight import Sight
from game.engine.seating import Seat
from game.ui.table.layout.areas import Bands, Layout
from game.ui.table.layout.geometry import Box, Pose

# Design units.
_NOTE, _TALL_NOTE, _WIDEST_NOTE = 27, 46, 330
_GHOST_COLUMN, _CAPTION, _GAP = 128, 38, 6
_MOST_OF_THE_WIDTH = 0.3  # of the table's, for the ghost
_DEEP_TABLE = 190  # from which a note has a second line


@dataclass(frozen=True, slots=True)
class MarkedTable:
    bands: Bands  # what is left for the cards
    notes: dict[Seat, Box]
    ghost: Pose | None = None
    caption: Box | None = None  # under the ghost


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
    wide = min(px(_GHOST_COLUMN), area.width * _MOST_OF_THE_WIDTH)
    bands = replace(bands, table=area._replace(width=area.width - wide - px(_GAP)))
    poses = layout.poses(sight, bands)
    edges = [poses[c].x + poses[c].height * layout.ratio * 0.56 for c in sight.board.table]
    x = min(max(edges, default=layout.width / 2 - wide / 2) + px(2 * _GAP), area.right - wide)
    tall = int(min(area.height - px(_CAPTION + _GAP), wide * 0.8 / layout.ratio))
    y = area.centre[1] - (tall + px(_CAPTION + _GAP)) / 2
    ghost = Pose(x + wide / 2, y + tall / 2, tall, -4, marks.fear.reply.card)
    return MarkedTable(bands, notes, ghost, Box(x, y + tall + px(_GAP), wide, px(_CAPTION)))


def _note_boxes(layout: Layout, bands: Bands, noted: list[Seat]) -> dict[Seat, Box]:
    """Each under its seat's name, as far as the stock and the piles allow."""
    px, far, area = layout.theme.px, bands.far, bands.table
    seats = [seat for seat in far.seats if seat in noted]
    if not seats:
        return {}
    pitch = far.pitch if len(far.seats) > 1 else area.width
    wide = min(px(_WIDEST_NOTE), pitch, area.width / len(seats))
    tall = px(_TALL_NOTE if area.height >= px(_DEEP_TABLE) else _NOTE)
    boxes, left = {}, area.x
    for place, seat in enumerate(seats):
        latest = area.right - wide * (len(seats) - place)
        x = min(max(far.seats[seat].plate.centre[0] - wide / 2, left), latest)
        boxes[seat], left = Box(x + px(2), far.bottom + px(2), wide - px(4), tall), x + wide
    return boxes
