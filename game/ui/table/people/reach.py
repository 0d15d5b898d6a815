"""Where someone at the far edge holds a card up, and where they gather a capture."""

from collections.abc import Sequence

from game.engine.seating import Seat
from game.ui.people.anchors import SHEET, anchors_of
from game.ui.table.layout.areas import Layout
from game.ui.table.layout.far_edge import Crop, FarEdge
from game.ui.table.layout.geometry import Pose

_IN_HAND = 140  # a card's height, in the sheet's units
_GATHERED = 0.6  # of a card's height on the table
_STEP, _FAN = 0.7, 4  # between gathered cards: of a card's width, and degrees


def held_up(layout: Layout, far: FarEdge, seat: Seat, landed: Pose, *, is_high: bool) -> Pose:
    """In a figure's hand, or else just under the face."""
    sheet = far.seats[seat].sheet
    if sheet is None or far.crop is not Crop.FIGURE:
        return gathered(layout, far, seat, [landed])[0]
    anchors, scale = anchors_of(layout.sitting.faces[seat]), sheet.height / SHEET[1]
    (x, y), side = anchors.raised if is_high else anchors.lifted, anchors.free_side
    x, y = sheet.x + (x + side * 6) * scale, sheet.y + (y - _IN_HAND * 0.42) * scale
    return Pose(x, y, round(_IN_HAND * scale), -side * 7, landed.face)


def gathered(layout: Layout, far: FarEdge, seat: Seat, cards: Sequence[Pose]) -> list[Pose]:
    """Fanned under the taker's chin, so that every index shows."""
    spot, height = far.seats[seat], round(cards[0].height * _GATHERED)
    top, gaps = far.y - spot.head.height * 0.04, max(1, len(cards) - 1)
    if spot.sheet and far.crop is Crop.FIGURE:
        shoulders = anchors_of(layout.sitting.faces[seat]).shoulders
        top = spot.sheet.y + (shoulders + 10) * spot.sheet.height / SHEET[1]
    step = min(height * layout.ratio * _STEP, spot.head.width * 1.2 / gaps)
    poses = []
    for place, card in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        x, turn = spot.head.centre[0] + offset * step, offset * min(_FAN, 4 * _FAN / gaps)
        poses.append(Pose(x, top + height / 2, height, -turn, card.face))
    return poses
