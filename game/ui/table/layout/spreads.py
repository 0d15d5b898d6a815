"""How cards lie within a box: in rows on the table, fanned in a hand."""

import math
from functools import lru_cache

from game.controller.sight import Sight
from game.engine.cards import Card, Cards
from game.engine.seating import Seat
from game.ui.table.layout.far_edge import FarSeat
from game.ui.table.layout.geometry import Box, Key, Pose, Poses, hand_keys

_TABLE_GAP = 0.14  # of a card's width
_ROW_STEP = 1.07  # of a card's height
_NARROWEST_STEP = 0.36  # of a card's width, in the near hand
_MOST_TILT = 2.2


@lru_cache(maxsize=64)  # asked at every step, even while nothing moves
def table_height(count: int, area: Box, ratio: float, tallest: float) -> tuple[int, int]:
    """The height of that many cards in the area, and in how many rows."""

    def fitting(rows: int) -> int:
        across = area.width / (max(1, math.ceil(count / rows)) * ratio * (1 + _TABLE_GAP))
        return int(min(tallest, across, area.height / (1 + (rows - 1) * _ROW_STEP)))

    rows = max(range(1, 6), key=lambda rows: (fitting(rows), -rows))
    return fitting(rows), rows


def table_cards(cards: Cards, area: Box, ratio: float, tallest: float) -> Poses:
    height, rows = table_height(len(cards), area, ratio, tallest)
    columns, poses = math.ceil(len(cards) / rows), Poses()
    for place, card in enumerate(cards):
        row, column = divmod(place, columns)
        in_row = min(columns, len(cards) - row * columns)
        x = area.centre[0] + (column - (in_row - 1) / 2) * height * ratio * (1 + _TABLE_GAP)
        y = area.centre[1] + (row - (rows - 1) / 2) * height * _ROW_STEP
        poses[card] = Pose(x, y, height, _tilt(card), card)
    return poses


def near_hand(sight: Sight, seat: Seat, box: Box, ratio: float) -> Poses:
    keys = hand_keys(sight, seat)
    gaps = max(1, len(keys) - 1)
    # A long hand gives up some size before it hides an index.
    height = round(min(box.height, box.width / (ratio * (1.3 + _NARROWEST_STEP * gaps))))
    width = height * ratio
    step, spread = min(width * 0.99, (box.width - width * 1.3) / gaps), min(5, 12 / gaps)
    poses = Poses()
    for place, key in enumerate(keys):
        offset = place - (len(keys) - 1) / 2
        drop = offset * step * math.tan(math.radians(offset * spread)) / 2
        x, y = box.centre[0] + offset * step, box.y + height * 0.55 + drop
        poses[key] = Pose(x, y, height, -offset * spread, _face(key), is_raised=True)
    return poses


def far_hand(sight: Sight, seat: Seat, spot: FarSeat, ratio: float) -> Poses:
    """Backs are fanned from the grip. Cards that all may see are held apart, to be read."""
    keys = hand_keys(sight, seat)
    gaps, poses = max(1, len(keys) - 1), Poses()
    for place, key in enumerate(keys):
        offset = place - (len(keys) - 1) / 2
        if sight.face_up[seat]:
            width = spot.hand.height * ratio
            x = spot.hand.centre[0] + offset * min(width * 0.92, (spot.hand.width - width) / gaps)
            poses[key] = Pose(x, spot.hand.centre[1], round(spot.hand.height), 0, _face(key))
        else:
            turn, reach = offset * min(19, 66 / gaps), spot.card_height * 0.46
            x = spot.grip[0] + reach * math.sin(math.radians(turn)) * 1.25
            y = spot.grip[1] - reach * math.cos(math.radians(turn))
            poses[key] = Pose(x, y, spot.card_height, round(-turn))
    return poses


def _face(key: Key) -> Card | None:
    return key if isinstance(key, Card) else None


def _tilt(card: Card) -> float:
    """Always the same for one card, so that a fresh layout gives the same picture."""
    return round(((card.value * 37 + card.suit * 61) % 23 / 11 - 1) * _MOST_TILT, 1)
