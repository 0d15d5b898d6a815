"""Where everything lies on the table, in pixels, for any window, seating and zoom."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.controller.sight import Sight
from game.engine.cards import Card
from game.engine.seating import Seat, Seating, Side
from game.ui.draw.theme import Theme

TOP_RAIL, BOTTOM_RAIL = 48, 56  # design units
HAND_SHARE = 0.26  # of the window's height
_PLATE, _LAST_MOVE, _CAPTION = 44, 42, 68
_TABLE_GAP = 0.14  # of a card's width
_NARROWEST_STEP = 0.42  # of a card's width, in the player's own fan
_SMALLEST_CAPTIONED_TABLE = 0.2  # of the window's height
_MOST_TILT = 2.2


@dataclass(frozen=True, slots=True)
class Hidden:
    """A place in a hand that is face down. Not a tuple, which could equal a card."""

    seat: Seat
    place: int


Key = Card | Hidden


def hand_keys(sight: Sight, seat: Seat) -> list[Key]:
    seen = sight.face_up[seat]
    return [*seen, *(Hidden(seat, n) for n in range(sight.board.hand_sizes[seat] - len(seen)))]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: tuple[float, float]) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom


@dataclass(frozen=True, slots=True)
class Pose:
    x: float
    y: float
    height: int
    angle: float = 0
    face: Card | None = None  # None shows the back


Poses = dict[Key, Pose]  # in drawing order


@dataclass(frozen=True, slots=True)
class Place:
    """One seat's corner of the table. Only the first seat of a side has the pile."""

    plate: Box
    last_move: Box
    hand: Box
    pile: Box | None


class Layout:
    """`anchor` is the seat at the bottom; the others follow round the table in order of play.

    `has_caption` keeps a strip above the table's cards free for a lesson or a comment.
    """

    def __init__(
        self,
        theme: Theme,
        ratio: float,
        seating: Seating,
        anchor: Seat,
        clockwise: bool,
        has_caption: bool = False,
    ) -> None:
        self.theme = theme
        self.ratio = ratio
        self.seating = seating
        self.anchor = anchor
        width, height = theme.size
        top = theme.px(TOP_RAIL)
        self.felt = Box(0, top, width, height - top - theme.px(BOTTOM_RAIL))
        # Zoom goes to the text and to the cards in play; backs and piles give way.
        plain = theme.unit / theme.zoom
        self._gap = 10 * plain
        self._small = round(80 * plain / math.sqrt(theme.zoom))
        self._column = min(theme.px(222), width * 0.215)
        self.hand_height = round(height * HAND_SHARE * theme.zoom)
        self.places: dict[Seat, Place] = {}
        area, strip = self._arrange(clockwise), theme.px(_CAPTION) * has_caption
        self.caption = area._replace(y=area.y - self._gap / 2, height=strip)
        self.table = area._replace(y=area.y + strip, height=area.height - strip)
        if has_caption and self.table.height < theme.size[1] * _SMALLEST_CAPTIONED_TABLE:
            # Better to cover the far seat than to shrink the cards that the caption is about.
            self.caption, self.table = self.caption._replace(y=area.y - strip - self._gap), area

    def _arrange(self, clockwise: bool) -> Box:
        """Place the seats and the stock, and return the room left for the table."""
        felt, gap, players = self.felt, self._gap, self.seating.players
        order = self.seating.order_from(self.anchor)
        self._pile_holders = order[: self.seating.sides]
        others = order[:0:-1] if clockwise else order[1:]
        flank = (players - 1) // 2
        middle = Box(
            self._column + 2 * gap, felt.y + gap, felt.width - 2 * self._column - 4 * gap, 0
        )
        words = 0 if players % 2 else self.theme.px(_PLATE + _LAST_MOVE * 0.6)
        band = middle._replace(height=max(self._small, words))

        own = self.places[self.anchor] = self._own_place(middle)
        floor = min(own.plate.y, own.pile.y if own.pile else felt.bottom)
        stock_width = self._small * self.ratio + self.theme.px(84)
        in_corner = players in (2, 4)
        self.stock = Box(2 * gap if in_corner else band.x + gap, band.y, stock_width, self._small)
        if players % 2:
            self.stock = self.stock._replace(x=(felt.width - stock_width) / 2)
        else:
            taken = 0 if in_corner else stock_width + 3 * gap
            room = band._replace(x=band.x + taken, width=band.width - taken)
            self.places[others[flank]] = self._top_place(others[flank], room)
        ceiling = band.bottom + gap if players == 4 else band.y
        for x, seats in (
            (gap, others[len(others) - flank :]),
            (middle.right + gap, others[:flank][::-1]),
        ):
            for row, seat in enumerate(seats):
                share = (floor - ceiling) / flank
                room = Box(x, ceiling + row * share, self._column, share - gap / 2)
                self.places[seat] = self._flank_place(seat, room)

        across = middle if flank else Box(6 * gap, 0, felt.width - 12 * gap, 0)
        top = band.bottom + 2 * gap
        return Box(across.x, top, across.width, own.hand.y - self.hand_height * 0.13 - top)

    def _own_place(self, middle: Box) -> Place:
        felt, gap, px = self.felt, self._gap, self.theme.px
        # A zoomed hand sinks behind the rail rather than push the table's cards smaller.
        showing = self.theme.size[1] * HAND_SHARE / self.theme.zoom**0.4 + 1.4 * gap
        last_move = Box(gap, felt.bottom - gap / 2 - px(_LAST_MOVE), self._column, px(_LAST_MOVE))
        plate = Box(gap, last_move.y - px(_PLATE) - gap / 3, self._column, px(_PLATE))
        pile = self._small * 1.2
        return Place(
            plate,
            last_move,
            Box(middle.x, felt.bottom - showing, middle.width, self.hand_height),
            Box(middle.right + gap, felt.bottom - pile - 2 * gap, self._column, pile),
        )

    def _top_place(self, seat: Seat, room: Box) -> Place:
        px, gap, small = self.theme.px, self._gap, self._small
        pile = small * (0.8 + self.ratio) if seat in self._pile_holders else 0
        column = min(self._column, room.width * 0.46)
        hand = min(small * 2.7, room.width - column - pile - 2 * gap)
        # The hand faces the player's own where there is room for that.
        left = (self.felt.width - hand) / 2 - gap - column
        left = max(room.x, min(left, room.right - column - hand - pile - 2 * gap))
        cards = Box(left + column + gap, room.y, hand, small)
        words = column if small > px(_PLATE) + gap / 2 else cards.right + pile - left
        return Place(
            Box(left, room.y, column, px(_PLATE)),
            Box(left, room.y + px(_PLATE) + gap / 4, words, px(_LAST_MOVE)),
            cards,
            Box(cards.right + gap, room.y, pile, small) if pile else None,
        )

    def _flank_place(self, seat: Seat, room: Box) -> Place:
        px, gap, has_pile = self.theme.px, self._gap, seat in self._pile_holders
        words = px(_PLATE) + px(_LAST_MOVE) + gap * 0.8
        rows = 2 if has_pile and room.height - words > 1.7 * self._small + gap else 1
        small = min(self._small, (room.height - words - 2 * gap * (rows - 1)) / rows)
        top = room.y + (room.height - words - rows * small - 2 * gap * (rows - 1)) / 2
        plate = Box(room.x, top, room.width, px(_PLATE))
        last_move = Box(room.x, plate.bottom + gap / 4, room.width, px(_LAST_MOVE))
        hand = Box(room.x + gap / 2, last_move.bottom + gap / 4, room.width - gap, small)
        if not has_pile:
            return Place(plate, last_move, hand, None)
        if rows == 2:
            return Place(plate, last_move, hand, hand._replace(y=hand.bottom + 1.8 * gap))
        pile = small * (0.72 + self.ratio)
        beside = Box(room.right - pile, hand.y, pile, small)
        return Place(plate, last_move, hand._replace(width=hand.width - pile - gap), beside)

    def stock_pose(self) -> Pose:
        box = self.stock
        return Pose(box.x + box.height * self.ratio / 2, box.centre[1], round(box.height))

    def pile_pose(self, side: Side) -> Pose:
        piles = (self.places[seat].pile for seat in self.seating.seats_of(side))
        box = next(pile for pile in piles if pile)
        return Pose(box.centre[0] - box.height * 0.28, box.centre[1], round(box.height))

    def sweep_pose(self, side: Side, number: int, card: Card) -> Pose:
        """Crosswise in the pile, each a little apart from the last so that they can be counted."""
        pile, step = self.pile_pose(side), (2, 0, 4, 1, 3)[number % 5] - 2
        x = pile.x + pile.height * (0.34 + 0.02 * (number // 5))
        return Pose(x, pile.y + step * pile.height * 0.085, pile.height, -90 - step * 5, card)

    def poses(self, sight: Sight) -> Poses:
        poses: Poses = dict(self._table_poses(sight))
        for seat in reversed(self.seating.order_from(self.anchor)):
            poses |= self._hand_poses(sight, seat)
        return poses

    def card_at(self, poses: Poses, point: tuple[float, float]) -> Card | None:
        for pose in reversed(poses.values()):
            width = pose.height * self.ratio
            if Box(pose.x - width / 2, pose.y - pose.height / 2, width, pose.height).holds(point):
                return pose.face
        return None

    def _table_poses(self, sight: Sight) -> Poses:
        cards, area = sight.board.table, self.table
        if not cards:
            return {}
        pitch = self.ratio * (1 + _TABLE_GAP)

        def fitting(rows: int) -> float:
            across = area.width / (math.ceil(len(cards) / rows) * pitch)
            return min(
                self.hand_height * 0.96, across, area.height / rows / (1.08 if rows > 1 else 1)
            )

        rows = max(range(1, 5), key=lambda rows: (int(fitting(rows)), -rows))
        height, columns = int(fitting(rows)), math.ceil(len(cards) / rows)
        poses: Poses = {}
        for place, card in enumerate(cards):
            row, column = divmod(place, columns)
            in_row = min(columns, len(cards) - row * columns)
            x = area.centre[0] + (column - (in_row - 1) / 2) * height * pitch
            y = area.centre[1] + (row - (rows - 1) / 2) * height * 1.08
            poses[card] = Pose(x, y, height, _tilt(card), card)
        return poses

    def _hand_poses(self, sight: Sight, seat: Seat) -> Poses:
        box, count, seen = self.places[seat].hand, sight.board.hand_sizes[seat], sight.face_up[seat]
        height, is_own = round(box.height), seat == self.anchor
        if is_own:
            # A long hand gives up its zoom before it hides an index.
            roomy = box.width / (self.ratio * (1.15 + _NARROWEST_STEP * max(0, count - 1)))
            height = round(max(height / self.theme.zoom, min(height, roomy)))
        width = height * self.ratio
        widest_step = 1.07 if is_own else 0.9 if seen else 0.5
        step = min(width * widest_step, (box.width - width * 1.15) / max(1, count - 1))
        spread = min(2 if is_own or seen else 6, (7 if is_own else 14) / max(1, count - 1))
        poses: Poses = {}
        for place, key in enumerate(hand_keys(sight, seat)):
            offset = place - (count - 1) / 2
            drop = offset * step * math.tan(math.radians(offset * spread)) / 2
            pose = Pose(
                box.centre[0] + offset * step, box.y + height / 2 + drop, height, -offset * spread
            )
            poses[key] = replace(pose, face=key) if isinstance(key, Card) else pose
        return poses


def _tilt(card: Card) -> float:
    """Always the same for one card, so that a fresh layout gives the same picture."""
    return round(((card.value * 37 + card.suit * 61) % 23 / 11 - 1) * _MOST_TILT, 1)
