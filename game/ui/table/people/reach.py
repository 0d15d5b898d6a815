"""Where someone at the far edge holds a card up, and where they gather a capture."""

from collections.abc import Sequence

from game.engine.seating import Seat
from game.ui.people.anchors import SHEET, anchors_of
from game.ui.table.layout.areas import Layout
from game.ui.table.layout.far_edge import Crop, FarEdge
from game.ui.table.layout.geometry import Pose

# In the sheet's units: a card's height when held up and when gathered, and the arm's inner side.
_IN_HAND, _IN_ARM, _CROOK = 150, 176, 74
_GATHERED = 0.6  # of a card's height on the table
_STEP, _FAN = 0.62, 4  # between gathered cards: of a card's width, and degrees


def held_up(layout: Layout, far: FarEdge, seat: Seat, landed: Pose, *, is_high: bool) -> Pose:
    """In a figure's hand, or else just under the face."""
    sheet = far.seats[seat].sheet
    if sheet is None or far.crop is not Crop.FIGURE:
        return gathered(layout, far, seat, [landed])[0]
    anchors, scale = anchors_of(layout.sitting.faces[seat]), sheet.height / SHEET[1]
    (x, y), side = anchors.raised if is_high else anchors.lifted, anchors.free_side
    x, y = sheet.x + (x + side * 6) * scale, sheet.y + (y - _IN_HAND * 0.42) * scale
    height = round(_IN_HAND * scale)
    return Pose(x, max(y, height * 0.56), height, -side * 7, landed.face)


def gathered(layout: Layout, far: FarEdge, seat: Seat, cards: Sequence[Pose]) -> list[Pose]:
    """Fanned under the taker's chin, so that every index shows."""
    spot, height = far.seats[seat], round(cards[0].height * _GATHERED)
    sheet, gaps = spot.sheet if far.crop is Crop.FIGURE else None, max(1, len(cards) - 1)
    if sheet:
        height = min(height, round(_IN_ARM * sheet.height / SHEET[1]))
    width, middle, top = height * layout.ratio, spot.head.centre[0], float(far.y)
    step = min(width * _STEP, max(width * 2, spot.head.width) / gaps)
    if sheet:
        anchors, scale = anchors_of(layout.sitting.faces[seat]), sheet.height / SHEET[1]
        overhang = (width + step * (len(cards) - 1)) / 2 - _CROOK * scale
        middle -= anchors.free_side * max(0, overhang)  # so that the arm goes round them
        top = sheet.y + (anchors.shoulders + 14) * scale
    elif spot.sheet is None:
        top = spot.head.bottom
    poses = []
    for place, card in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        x, turn = middle + offset * step, offset * min(_FAN, 4 * _FAN / gaps)
        poses.append(Pose(x, top + height / 2, height, -turn, card.face))
    return poses
