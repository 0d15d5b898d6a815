"""Where the players sit along the table's far edge, and how much of them shows."""

from dataclasses import dataclass
from enum import IntEnum

from game.engine.seating import Seat
from game.model.characters import characters
from game.ui.draw.theme import Theme
from game.ui.people.anchors import SHEET, TABLE_EDGE, anchors_of
from game.ui.table.layout.geometry import Box

PLATE, LAST_MOVE = 27, 22  # design units
CORNER = 54  # design units kept for the buttons
_WIDEST_PITCH = 0.5  # of the table's height
_PORTRAIT = (180, 226, 122)  # a person's medallion on the sheet
_PORTRAIT_GRIP = (286, 362)


class Crop(IntEnum):
    """Scenery gives way before a card shrinks."""

    FIGURE = 0
    BUST = 1
    MEDALLION = 2


_EDGES = {Crop.FIGURE: 0.33, Crop.BUST: 0.21, Crop.MEDALLION: 0.125}  # of the table's height
# How much of the sheet shows, in its own units.
_SHOWN = {Crop.FIGURE: (320, TABLE_EDGE), Crop.BUST: (270, 252), Crop.MEDALLION: (330, 200)}


@dataclass(frozen=True, slots=True)
class FarSeat:
    sheet: Box | None  # a character's; None where a medallion stands in
    head: Box
    hand: Box  # where its cards lie when they are face up
    grip: tuple[float, float]  # where they meet when they are fanned
    card_height: int
    plate: Box
    last_move: Box


@dataclass(frozen=True, slots=True)
class FarEdge:
    crop: Crop
    y: int
    bottom: float  # of the names and last moves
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
    top = y + (30 * scale if crop is Crop.FIGURE else theme.px(9))
    seats = {}
    for place, (seat, face) in enumerate(faces.items()):
        x = width / 2 + (place - (count - 1) / 2) * pitch
        plate_width = min(pitch - theme.px(8), theme.px(210))
        plate = Box(x - plate_width / 2, top, plate_width, theme.px(PLATE))
        line = Box(x - pitch / 2, plate.bottom + theme.px(2), pitch, theme.px(LAST_MOVE))
        seats[seat] = _seat(face, crop, (x, y), scale, plate, line)
    return FarEdge(crop, y, top + theme.px(PLATE + 2 + LAST_MOVE), seats)


def _seat(
    face: str, crop: Crop, foot: tuple[float, float], scale: float, plate: Box, line: Box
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
        grip = on_sheet(*(anchors.grip if anchors else _PORTRAIT_GRIP))[:2]
        hand = Box(line.x + line.width * 0.03, y - 104 * scale, line.width * 0.94, 122 * scale)
        return FarSeat(
            sheet if is_drawn else None, head, hand, grip, round(90 * scale), plate, line
        )
    if not is_drawn:
        size = 205 * scale
        head = Box(x - size / 2, y + 8 * scale - size, size, size)
    card = round((84 if crop is Crop.BUST else 125) * scale)
    hand = Box(line.x + line.width * 0.03, y - card * 1.05, line.width * 0.94, card * 1.15)
    aside = (88 if is_drawn else 125) * scale  # a bust holds them in front of its shoulder
    grip = (min(x + aside, line.right - card * 0.45), y + card * 0.08)
    return FarSeat(sheet if is_drawn else None, head, hand, grip, card, plate, line)
