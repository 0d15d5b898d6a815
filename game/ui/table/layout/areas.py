"""Where everything lies on the table, in pixels, for any window, seating and zoom."""

import math
from dataclasses import dataclass

from game.controller.play.sight import Sight
from game.engine.cards import Card
from game.engine.seating import Seat, Seating, Side
from game.ui.draw.theme import Theme
from game.ui.table.layout.far_edge import LAST_MOVE, PLATE, Crop, FarEdge, far_edge
from game.ui.table.layout.geometry import Box, Pose, Poses
from game.ui.table.layout.spreads import (
    LONGEST_APART,
    Shape,
    far_hand,
    hand_width,
    near_hand,
    rows_for,
    table_cards,
)

# Of the table's height, at 100% and at 150%.
_HAND_CARD, _TABLE_CARD = (0.29, 0.33), (0.26, 0.32)
_PILE_CARD = 0.135
_PILE_NAME = 5  # times as wide as it is high
_TWO_ROWS = 1.25  # times the usual depth, for a long hand that may not overlap
# Of a card's height: what lifting, outlining and tilting it needs.
_ABOVE_THE_HAND, _BELOW_THE_HAND, _AROUND_THE_TABLE = 0.1, 0.05, 0.06
# Design units.
_BUTTONS, _STRIP, _UNDER_HAND, _DRAWER = 42, 46, 150, 390
_PAD, _PAD_ROW, _PAD_HEAD, _STOCK = 205, 28, 54, 72
_NARROWEST_SLIP, _ROOMY_SLIP, _WIDEST_SLIP = 215, 300, 420
_UPRIGHT = 1.2  # width over height, below which the pad and the piles move under the hand
_WIDEST = 2.1
_CROWDED_BELOW = 0.7  # of a table card's usual height


@dataclass(frozen=True, slots=True)
class Sitting:
    """Who sits where. It holds for the whole match."""

    seating: Seating
    clockwise: bool
    faces: tuple[str, ...]  # by seat
    own: Seat | None  # at the near edge; None where several people play, or none
    takes_near_edge: frozenset[Seat] = frozenset()  # without `own`: whose hand comes near in turn
    hand_size: int = 3

    @property
    def far_seats(self) -> list[Seat]:
        """From the left. Play runs anticlockwise, so the next to play is on the right."""
        order = self.seating.order_from(self.own or 0)[self.own is not None :]
        return list(order[:: 1 if self.clockwise else -1])


@dataclass(frozen=True, slots=True)
class Bands:
    """What moves when the table is crowded."""

    far: FarEdge
    table: Box


@dataclass(frozen=True, slots=True)
class PileSpot:
    cell: Box
    pose: Pose
    label: Box


class Layout:
    """With `has_sheet`, a panel or a drawer stands on the right, and there is no pad."""

    def __init__(
        self, theme: Theme, shape: Shape, sitting: Sitting, *, has_sheet: bool = False
    ) -> None:
        self.theme = theme
        self.shape = shape
        self.ratio = shape.ratio
        self.sitting = sitting
        self.seating = sitting.seating
        self.has_sheet = has_sheet
        self.drawer = drawer_box(theme)
        width, height = theme.size
        self.width = self.drawer.x if has_sheet else width
        self._gap = gap = 10 * theme.unit / theme.zoom
        self._left = gap + max(0, width - height * _WIDEST) / 2
        self._right = self.width - (gap if has_sheet else self._left)
        self._is_upright = width < height * _UPRIGHT and not has_sheet
        self.pad = self.own_plate = self.own_last_move = Box(self._left, height, 0, 0)
        if not has_sheet:
            self._place_the_pad()
        self._floor: float = height  # of the hand and its slip
        if self._is_upright:
            self._floor = min(self.own_plate.y, height - theme.px(_UNDER_HAND)) - gap
        self._height = min(self._floor - self._is_upright * theme.px(2 * _STRIP), self.width)
        self.hand_height = round(self._card_height(_HAND_CARD))
        self._usual_card = self._card_height(_TABLE_CARD)
        self._place_the_hand()
        far = self._roomiest_far_edge()
        self._place_stock_and_piles(far.bottom + gap)
        self.usual = self._bands(far)
        self.crowded = self._bands(self._far_edge(Crop(min(far.crop + 1, Crop.MEDALLION))))

    def is_crowded(self, sight: Sight) -> bool:
        usual, crowded = (
            rows_for(len(sight.board.table), bands.table, self.ratio, self._usual_card)[0]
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
        bands, near, x = bands or self.bands(sight), self.near_seat(sight), self.width / 2
        poses: Poses = {}
        for seat, spot in bands.far.seats.items():
            if seat != near:
                poses |= far_hand(sight, seat, spot, self.shape)
        poses |= table_cards(sight.board.table, bands.table, x, self.ratio, self._usual_card)
        if near is not None:
            poses |= near_hand(sight, near, self.hand, x, self.shape, self.hand_height)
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
        return Pose(box.x + box.height * self.ratio * 0.6, box.centre[1], round(box.height))

    def pile_pose(self, side: Side) -> Pose:
        return self.piles[side].pose

    def sweep_pose(self, side: Side, number: int, card: Card) -> Pose:
        """Crosswise in the pile, each a little apart from the last so that they can be counted."""
        pile, step = self.pile_pose(side), (2, 0, 4, 1, 3)[number % 5] - 2
        x = pile.x - pile.height * 0.2
        return Pose(x, pile.y + step * pile.height * 0.07, pile.height, 90 + step * 3, card)

    def _card_height(self, shares: tuple[float, float]) -> float:
        return self._height * (shares[0] + (shares[1] - shares[0]) * (self.theme.zoom - 1) * 2)

    def _place_the_pad(self) -> None:
        """In the near left corner, under the player's own name and last move."""
        px, gap, height = self.theme.px, self._gap, self.theme.size[1]
        wide = min(px(_PAD), (self._right - self._left) * (0.3 if self._is_upright else 0.21))
        tall = px(_PAD_HEAD + _PAD_ROW * self.seating.sides)
        self.pad = Box(self._left, height - gap - tall, wide, tall)
        self.own_plate = self.own_last_move = self.pad._replace(height=0)
        if self.sitting.own is not None:
            y = self.pad.y - gap * 0.6 - px(LAST_MOVE)
            self.own_last_move = Box(self._left, y, wide, px(LAST_MOVE))
            self.own_plate = Box(self._left, y - px(PLATE + 3), wide, px(PLATE))

    def _place_the_hand(self) -> None:
        """With the slip and the buttons beside it, or else in a strip under it."""
        px, gap, tall = self.theme.px, self._gap, self.hand_height
        count, floor = self.sitting.hand_size, self._floor
        left = self._left if self.has_sheet or self._is_upright else self.pad.right + gap
        room = self._right - left
        least = hand_width(count, tall, self.shape, is_tight=True)
        deep = tall * (_TWO_ROWS if count > LONGEST_APART and not self.shape.may_overlap else 1)
        self.has_strip = self._is_upright or (
            self.has_sheet and room - least - gap < px(_NARROWEST_SLIP)
        )
        if self.has_strip:
            strip = px(_STRIP) * (1 + self._is_upright)
            self.slip = Box(left, floor - gap / 2 - strip, room, strip)
            self.buttons = self.slip._replace(
                y=self.slip.bottom - px(_BUTTONS), height=px(_BUTTONS)
            )
            self.hand = Box(left, self.slip.y - deep - tall * _BELOW_THE_HAND, room, deep)
            return
        slip = min(max(room - least - gap, px(_NARROWEST_SLIP)), px(_ROOMY_SLIP))
        wide = min(hand_width(count, tall, self.shape), room - slip - gap)
        x = max(left, min((self.width - wide) / 2, self._right - slip - gap - wide))
        self.hand = Box(x, floor - deep - tall * _BELOW_THE_HAND, wide, deep)
        x, top = self.hand.right + gap, self.hand.y - tall * _ABOVE_THE_HAND / 2
        self.slip = Box(x, top, min(px(_WIDEST_SLIP), self._right - x), floor - gap - top)
        self.buttons = Box(x, floor - gap - px(_BUTTONS), self._right - x, px(_BUTTONS))

    @property
    def _table_floor(self) -> float:
        return self.hand.y - self.hand_height * _ABOVE_THE_HAND

    def _roomiest_far_edge(self) -> FarEdge:
        """The most of the people that leaves the cards their size."""
        for crop in Crop if self.theme.zoom < 1.5 else [Crop.MEDALLION]:
            far = self._far_edge(crop)
            if self._table_floor - far.bottom >= self._usual_card * (1 + _AROUND_THE_TABLE):
                break
        return far

    def _far_edge(self, crop: Crop) -> FarEdge:
        faces = {seat: self.sitting.faces[seat] for seat in self.sitting.far_seats}
        return far_edge(self.theme, (self.width, self._height), faces, crop)

    def _bands(self, far: FarEdge) -> Bands:
        gap, floor, left, right = self._gap, self._table_floor, self._left, self._right
        if not self._is_upright:
            is_beside_the_pad = self.own_plate.y < floor and not self.has_sheet
            left = max(self.stock.right, self.pad.right * is_beside_the_pad) + gap
            right = self.pile_area.x - gap
        tall = floor - far.bottom
        spare = min(tall, self._usual_card) * _AROUND_THE_TABLE
        return Bands(far, Box(left, far.bottom + spare, right - left, tall - 2 * spare))

    def _place_stock_and_piles(self, top: float) -> None:
        px, gap, height = self.theme.px, self._gap, self.theme.size[1]
        card = self._height * _PILE_CARD
        if self._is_upright:
            top = self.slip.bottom + gap
            self.stock = Box(self.pad.right + gap, top, px(_STOCK), min(card, px(_STOCK)))
            x = self.stock.right + gap
            self.pile_area = Box(x, top, self._right - x, height - gap - top)
        else:
            wide = min(max(card, px(_STOCK)), self.width * 0.1)
            self.stock = Box(
                self._left + gap / 2, top, wide, min(card, self.own_plate.y - 2 * gap - top)
            )
            wide = min(
                px(150 if self.seating.sides < 4 else 210),
                self.width * (0.17 if self.seating.sides < 4 else 0.2),
            )
            self.pile_area = Box(self._right - wide, top, wide, self._table_floor - top)
        self.piles = self._pile_spots(self.pile_area, card)

    def _pile_spots(self, area: Box, tallest: float) -> dict[Side, PileSpot]:
        """In the grid that best suits them and their names. The player's own is the nearest."""
        sides, gap = self.seating.sides, self._gap

        def sizes(columns: int) -> tuple[float, float, float, float]:
            width, height = area.width / columns, area.height / math.ceil(sides / columns)
            label = min(self.theme.px(22), height * 0.3)
            return min(tallest, height - label - gap, width / 1.25), label, width, height

        def merit(columns: int) -> float:
            card, label, width, _height = sizes(columns)
            return card * min(1, width / (label * _PILE_NAME))

        columns = max(range(1, sides + 1), key=merit)
        card, label, width, height = sizes(columns)
        first, spots = self.seating.side_of(self.sitting.own or 0), {}
        for place in range(sides):
            row, column = divmod(place, columns)
            cell = Box(area.x + column * width, area.bottom - (row + 1) * height, width, height)
            x, y = cell.centre
            x = max(x, cell.x + card * 0.74)  # a sweep's marker sticks out on the left
            pose = Pose(x, y - label / 2 - gap * 0.2, round(card))
            # Close under its own pile, or it would seem to name the one below.
            strip = Box(cell.x + 1, pose.y + card / 2 + gap * 0.3, width - 2, label)
            spots[(first + place) % sides] = PileSpot(cell, pose, strip)
        return spots


def drawer_box(theme: Theme) -> Box:
    width, height = theme.size
    own = min(width * 0.42, theme.px(_DRAWER))
    return Box(width - max(0, width - height * _WIDEST) / 2 - own, 0, own, height)
