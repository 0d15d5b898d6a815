"""Where the players sit along the table's far edge, and how much of them shows."""

from dataclasses import dataclass
from enum import IntEnum

from game.engine.seating import Seat
from game.model.characters import characters
from game.ui.draw.theme import Theme
from game.ui.people.anchors import SHEET, TABLE_EDGE, anchors_of
from game.ui.table.layout.geometry import Box

PLATE, LAST_MOVE = 28, 26  # design units
_NAME, _WIDEST_NAME, _MOVE = 136, 200, 180  # design units of width
CORNER = 54  # design units kept for the buttons
_WIDEST_PITCH = 0.56  # of the table's height
_PORTRAIT = (180, 226, 122)  # a person's medallion on the sheet
_PORTRAIT_GRIP = (286, 350)
_BODY = 115  # half a figure's width on the sheet
_OWN_SHARE = 0.65  # of the gap to the next figure: open cards any nearer would seem to be theirs


class Crop(IntEnum):
    """Scenery gives way before a card shrinks."""

    FIGURE = 0
    BUST = 1
    MEDALLION = 2


_EDGES = {Crop.FIGURE: 0.27, Crop.BUST: 0.19, Crop.MEDALLION: 0.125}  # of the table's height
# How much of the sheet shows, in its own units.
_SHOWN = {Crop.FIGURE: (320, TABLE_EDGE), Crop.BUST: (270, 252), Crop.MEDALLION: (330, 200)}


@dataclass(frozen=True, slots=True)
class FarSeat:
    sheet: Box | None  # a character's; None where a medallion stands in
    head: Box
    open_hand: Box  # where its cards lie when they are face up
    grip: tuple[float, float]  # where they meet when they are fanned
    card_height: int
    plate: Box
    last_move: Box
    gives_way: bool  # to its open cards, which have no room but where the face is


@dataclass(frozen=True, slots=True)
class FarEdge:
    crop: Crop
    y: int
    bottom: float  # of the names and last moves
    pitch: float  # from one seat to the next
    seats: dict[Seat, FarSeat]

    @property
    def span(self) -> tuple[float, float]:
        boxes = [
            box for each in self.seats.values() for box in (each.sheet or each.head, each.plate)
        ]
        return min(box.x for box in boxes), max(box.right for box in boxes)


def far_edge(
    theme: Theme, size: tuple[float, float], faces: dict[Seat, str], crop: Crop
) -> FarEdge:
    """`faces` are from the left. `size` is the table's, which may be less than the window's."""
    (width, height), count = size, len(faces)
    pitch = min((width - 2 * theme.px(CORNER)) / count, height * _WIDEST_PITCH)
    across, down = _SHOWN[crop]
    headroom = height * 0.012
    scale = min((height * _EDGES[crop] - headroom) / down, pitch / across)
    y = round(min(height * _EDGES[crop], max(scale * down + headroom, height * _EDGES[crop] * 0.8)))
    top = y + (16 * scale if crop is Crop.FIGURE else theme.px(5))
    # What is free beside each figure for its open cards. Two people have theirs on the outside.
    beside = (
        (width - (count - 1) * pitch) / 2 - theme.px(CORNER if count == 2 else 6) - _BODY * scale
    )
    if count > 2:
        beside = min(beside, (pitch - 2 * _BODY * scale) * _OWN_SHARE)
    seats = {}
    for place, (seat, face) in enumerate(faces.items()):
        x = width / 2 + (place - (count - 1) / 2) * pitch
        line = _line(theme, x, top, pitch if count > 1 else width)
        way = -1 if (count, place) == (2, 0) else 1
        seats[seat] = _seat(face, crop, (x, y), scale, pitch, way * max(0, beside), *line)
    bottom = max(each.last_move.bottom for each in seats.values()) + theme.px(3)
    return FarEdge(crop, y, bottom, pitch, seats)


def _line(theme: Theme, x: float, y: float, pitch: float) -> tuple[Box, Box]:
    """The name and the last move: side by side, or else one under the other."""
    px = theme.px
    room = pitch - px(8)
    if room < px(_NAME + _MOVE):
        plate = Box(x - min(room, px(_WIDEST_NAME)) / 2, y, min(room, px(_WIDEST_NAME)), px(PLATE))
        return plate, Box(x - room / 2, plate.bottom + px(3), room, px(LAST_MOVE))
    wide = min(px(_WIDEST_NAME), px(_NAME) + (room - px(_NAME + _MOVE)) / 3)
    plate = Box(min(x - wide / 2, x + room / 2 - wide - px(_MOVE)), y, wide, px(PLATE))
    return plate, Box(plate.right, y, min(x + room / 2 - plate.right, 2 * px(_MOVE)), px(PLATE))


def _seat(
    face: str,
    crop: Crop,
    foot: tuple[float, float],
    scale: float,
    pitch: float,
    beside: float,  # negative to the left
    plate: Box,
    line: Box,
) -> FarSeat:
    x, y = foot
    anchors = anchors_of(face) if face in characters() else None
    cut = anchors.shoulders if anchors and crop is Crop.BUST else TABLE_EDGE
    sheet = Box(x - SHEET[0] * scale / 2, y - cut * scale, SHEET[0] * scale, SHEET[1] * scale)

    def on_sheet(across: float, down: float, radius: float = 0) -> Box:
        size = 2 * radius * scale
        return Box(
            sheet.x + across * scale - size / 2, sheet.y + down * scale - size / 2, size, size
        )

    is_drawn = anchors is not None and crop is not Crop.MEDALLION
    head = on_sheet(*(anchors.face if anchors else _PORTRAIT))
    if crop is Crop.FIGURE:
        grip, card = on_sheet(*(anchors.grip if anchors else _PORTRAIT_GRIP))[:2], round(90 * scale)
    else:
        if not is_drawn:
            size = 205 * scale
            head = Box(x - size / 2, y + 8 * scale - size, size, size)
        card = round((84 if crop is Crop.BUST else 125) * scale)
        aside = (88 if is_drawn else 125) * scale  # a bust holds them in front of its shoulder
        grip = (min(x + aside, x + pitch / 2 - card * 0.45), y + card * 0.02)
    # Open cards lie beside their owner if three fit there, or else under the chin or in its place.
    tall = min(y * 0.88, 250 * scale)
    open_hand, gives_way = Box(x + _BODY * scale, y - tall, beside, tall), False
    if beside < 0:  # above the dealer's tag, which stands on this end of the name
        floor = min(y, plate.y - plate.height / 2)
        deep = min(tall, floor * 0.96)
        open_hand = Box(x - _BODY * scale + beside, floor - deep, -beside, deep)
    if abs(beside) < 1.6 * tall:
        gives_way = not (is_drawn and crop is Crop.FIGURE)
        top, deep = (tall * 1.04, tall * 0.86) if gives_way else (tall * 0.52, tall * 0.52)
        open_hand = Box(x - pitch * 0.48, y - top, pitch * 0.96, deep)
    return FarSeat(sheet if is_drawn else None, head, open_hand, grip, card, plate, line, gives_way)
