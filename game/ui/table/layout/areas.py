"""Where everything lies on the table, in pixels, for any window, seating and zoom."""

import math
from dataclasses import dataclass

from game.controller.sight import Sight
from game.engine.cards import Card
from game.engine.seating import Seat, Seating, Side
from game.ui.draw.theme import Theme
from game.ui.table.layout.far_edge import LAST_MOVE, PLATE, Crop, FarEdge, far_edge
from game.ui.table.layout.geometry import Box, Pose, Poses
from game.ui.table.layout.spreads import far_hand, near_hand, table_cards, table_height

# Of the table's height.
HAND_SHARE, TABLE_SHARE = 0.285, 0.228
_HAND_SHOWING, _SUNK_HAND_SHOWING = 0.262, 0.2
# Design units.
_PROMPT, _CAPTION, _CONTROLS, _SHELF, _DRAWER = 42, 62, 42, 196, 390
_UPRIGHT = 1.2  # width over height, below which the sides move to a shelf under the hand
_WIDEST = 2.1
_CROWDED_BELOW = 0.76  # of a table card's usual height


@dataclass(frozen=True, slots=True)
class Sitting:
    """Who sits where. It holds for the whole match."""

    seating: Seating
    clockwise: bool
    faces: tuple[str, ...]  # by seat
    own: Seat | None  # at the near edge; None where several people play, or none
    takes_near_edge: frozenset[Seat] = frozenset()  # without `own`: whose hand comes near in turn


@dataclass(frozen=True, slots=True)
class Bands:
    """What moves when the table is crowded."""

    far: FarEdge
    caption: Box
    table: Box
    prompt: Box
    hand: Box


@dataclass(frozen=True, slots=True)
class PileSpot:
    cell: Box
    pose: Pose
    label: Box


class Layout:
    """`has_caption` keeps room for a lesson's words, and `has_drawer` for a sheet on the right.

    With `has_panel` that sheet is always there, in place of the pad and the controls.
    """

    def __init__(
        self,
        theme: Theme,
        ratio: float,
        sitting: Sitting,
        *,
        has_caption: bool = False,
        has_drawer: bool = False,
        has_panel: bool = False,
    ) -> None:
        self.theme = theme
        self.ratio = ratio
        self.sitting = sitting
        self.seating = sitting.seating
        self.has_drawer = has_drawer
        self.has_panel = has_panel
        self.drawer = drawer_box(theme)
        self._has_caption = has_caption
        width, height = theme.size
        self._gap = gap = 10 * theme.unit / theme.zoom
        self._is_upright = width < height * _UPRIGHT and not has_panel
        self._floor = height - self._is_upright * theme.px(_SHELF)
        self.width = self.drawer.x if has_panel else width
        self._height = min(self._floor, self.width)
        self.hand_height: int = round(self._height * HAND_SHARE * theme.zoom**0.6)
        self._usual_card = self._height * TABLE_SHARE * theme.zoom**0.35

        self._margin = 1.3 * gap + max(0, width - height * _WIDEST) / 2
        self._column = min(self.width * 0.2, theme.px(135 if has_panel else 205))
        left = self._margin + (0 if self._is_upright else self._column + gap)
        right = min(width - left, self.drawer.x - gap) if has_drawer else width - left
        self._middle = (left, (self.width - gap if has_panel else right) - left)

        self.usual = self._roomiest()
        closer = Crop(min(self.usual.far.crop + 1, Crop.MEDALLION))
        self.crowded = self._bands(closer, _SUNK_HAND_SHOWING)
        if has_panel:
            self._place_one_side()
        else:
            self._place_the_sides()

    def is_crowded(self, sight: Sight) -> bool:
        usual, crowded = (
            table_height(len(sight.board.table), bands.table, self.ratio, self._usual_card)[0]
            for bands in (self.usual, self.crowded)
        )
        return usual < self._usual_card * _CROWDED_BELOW and crowded > usual

    def bands(self, sight: Sight) -> Bands:
        return self.crowded if self.is_crowded(sight) else self.usual

    def near_seat(self, sight: Sight) -> Seat | None:
        """Whose hand is at the near edge."""
        own, to_move = self.sitting.own, sight.board.to_move
        return to_move if own is None and to_move in self.sitting.takes_near_edge else own

    def poses(self, sight: Sight, bands: Bands | None = None) -> Poses:
        bands, near = bands or self.bands(sight), self.near_seat(sight)
        poses: Poses = {}
        for seat, spot in bands.far.seats.items():
            if seat != near:
                poses |= far_hand(sight, seat, spot, self.ratio)
        poses |= table_cards(sight.board.table, bands.table, self.ratio, self._usual_card)
        if near is not None:
            poses |= near_hand(sight, near, bands.hand, self.ratio)
        return poses

    def card_at(self, poses: Poses, point: tuple[float, float]) -> Card | None:
        for pose in reversed(poses.values()):
            turn, dx, dy = math.radians(pose.angle), point[0] - pose.x, point[1] - pose.y
            across = dx * math.cos(turn) - dy * math.sin(turn)
            down = dx * math.sin(turn) + dy * math.cos(turn)
            if abs(across) <= pose.height * self.ratio / 2 and abs(down) <= pose.height / 2:
                return pose.face
        return None

    def stock_pose(self) -> Pose:
        box = self.stock
        return Pose(box.x + box.height * self.ratio / 2, box.centre[1], round(box.height))

    def pile_pose(self, side: Side) -> Pose:
        return self.piles[side].pose

    def sweep_pose(self, side: Side, number: int, card: Card) -> Pose:
        """Crosswise in the pile, each a little apart from the last so that they can be counted."""
        pile, step = self.pile_pose(side), (2, 0, 4, 1, 3)[number % 5] - 2
        x = pile.x - pile.height * (0.24 + 0.02 * (number // 5))
        return Pose(x, pile.y + step * pile.height * 0.08, pile.height, 90 + step * 4, card)

    def _roomiest(self) -> Bands:
        """The most of the people that leaves the cards their size."""
        for crop in Crop:
            bands = self._bands(crop, _HAND_SHOWING)
            if bands.table.height >= self._usual_card * 0.96:
                break
        return bands

    def _bands(self, crop: Crop, showing: float) -> Bands:
        theme, gap, (left, width) = self.theme, self._gap, self._middle
        far = far_edge(theme, (self.width, self._height), self._far_faces(), crop)
        shown = self.hand_height * 1.19 if self._is_upright else self._height * showing
        hand = Box(left, self._floor - shown, width, self.hand_height)
        prompt = Box(left, hand.y - theme.px(_PROMPT), width, theme.px(_PROMPT))
        top = far.bottom + gap
        if len(far.seats) == 1 and not self._is_upright:
            # Beside the one who is teaching.
            x = max(far.span[1], *(each.grip[0] + each.card_height for each in far.seats.values()))
            caption = Box(x + gap, gap, theme.size[0] - self._margin - x - gap, top - 1.6 * gap)
        else:
            caption = Box(left, top, width, theme.px(_CAPTION) * self._has_caption)
            top += caption.height + gap * self._has_caption
        return Bands(far, caption, Box(left, top, width, prompt.y - top), prompt, hand)

    def _far_faces(self) -> dict[Seat, str]:
        """From the left. Play runs anticlockwise, so the next to play is on the right."""
        sitting = self.sitting
        order = self.seating.order_from(sitting.own or 0)[sitting.own is not None :]
        return {seat: sitting.faces[seat] for seat in (order if sitting.clockwise else order[::-1])}

    def _place_the_sides(self) -> None:
        px, gap, (width, height) = self.theme.px, self._gap, self.theme.size
        tall_pad = px(62 + 28 * self.seating.sides)
        if self._is_upright:
            top, third = self._floor + gap, (width - 4 * gap) / 3
            shelf = height - gap - top
            self.pad = Box(gap, height - gap - min(shelf, tall_pad), third, min(shelf, tall_pad))
            left = Box(self.pad.right + 2 * gap, top, third * 0.72, shelf)
            right = Box(left.right + gap, top, width - left.right - 2 * gap, left.height)
        else:
            top = self.usual.far.bottom + gap * 0.6
            left = Box(self._margin, top, self._column, height - gap - top)
            right = left._replace(x=width - self._margin - self._column)
        words = px(PLATE + 2 + LAST_MOVE) * (self.sitting.own is not None)
        self.own_plate = Box(left.x, left.bottom - words, left.width, px(PLATE))
        self.own_last_move = Box(left.x, left.bottom - px(LAST_MOVE), left.width, px(LAST_MOVE))
        room = left.height - words - px(16) * bool(words)
        pad = 0 if self._is_upright else min(tall_pad, room * 0.76)
        stock = min(self._height * 0.125, room - pad - 1.4 * gap)
        self.stock = Box(left.x + gap, left.y + gap * 0.3, left.width - gap, stock)
        if not self._is_upright:
            self.pad = Box(left.x, left.y + room - pad, left.width, pad)
        self.controls = Box(right.x, right.bottom - px(_CONTROLS), right.width, px(_CONTROLS))
        self.pile_area = right._replace(height=right.height - px(_CONTROLS) - gap / 2)
        self.piles = self._pile_spots(self.pile_area)

    def _place_one_side(self) -> None:
        """The stock above the piles, whose labels already name the player's side."""
        gap, top = self._gap, self.usual.far.bottom + self._gap * 0.6
        self.stock = Box(self._margin + gap, top, self._column - gap, self._height * 0.1)
        below = self.stock.bottom + gap
        self.pile_area = Box(self._margin, below, self._column, self._floor - gap - below)
        self.piles = self._pile_spots(self.pile_area)
        self.pad = self.controls = self.own_plate = self.own_last_move = Box(0, 0, 0, 0)

    def _pile_spots(self, area: Box) -> dict[Side, PileSpot]:
        """The player's own is the nearest."""
        sides, gap = self.seating.sides, self._gap
        columns = min(sides, 3) if self._is_upright else 1 if sides < 4 else 2
        width, height = area.width / columns, area.height / math.ceil(sides / columns)
        label = min(self.theme.px(23), height * 0.25)
        card = round(min(self._height * 0.14, height - label - 1.2 * gap, width / 1.2))
        first, spots = self.seating.side_of(self.sitting.own or 0), {}
        for place in range(sides):
            row, column = divmod(place, columns)
            cell = Box(area.x + column * width, area.bottom - (row + 1) * height, width, height)
            x, y = cell.centre
            pose = Pose(x + card * (0.18 if columns > 1 else 0.06), y - label / 2 - gap * 0.2, card)
            # Close under its own pile, or it would seem to name the one below.
            strip = Box(cell.x + 1, pose.y + card / 2 + gap * 0.2, width - 2, label)
            spots[(first + place) % sides] = PileSpot(cell, pose, strip)
        return spots


def drawer_box(theme: Theme) -> Box:
    width, height = theme.size
    own = min(width * 0.42, theme.px(_DRAWER))
    return Box(width - max(0, width - height * _WIDEST) / 2 - own, 0, own, height)
