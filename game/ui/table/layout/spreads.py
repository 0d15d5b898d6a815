"""How cards lie within a box: in rows on the table, side by side or overlapping in a hand."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.controller.play.sight import Sight
from game.engine.cards import Card
from game.engine.seating import Seat
from game.ui.table.layout.far_edge import FarSeat
from game.ui.table.layout.geometry import Box, Key, Pose, Poses, hand_keys

LONGEST_APART = 4  # cards in a hand that never overlaps
APART = 1.13  # of a card's width, from one card to the next
_NARROWEST_STEP = 0.34  # of a card's width: its index and suit sign
_ROW_STEP = 1.07  # of a card's height
_MOST_TILT = 1.6
_FAN = 2.5  # degrees between neighbours in a short hand


class Shape(NamedTuple):
    """What the layout needs to know of a deck."""

    ratio: float  # width over height
    may_overlap: bool = True


@lru_cache(maxsize=64)  # asked at every step, even while nothing moves
def rows_for(count: int, area: Box, ratio: float, tallest: float) -> tuple[int, int]:
    """The height of that many cards lying apart in the area, and in how many rows."""

    def fitting(rows: int) -> int:
        across = area.width / (max(1, math.ceil(count / rows)) * ratio * APART)
        return int(min(tallest, across, area.height / (1 + (rows - 1) * _ROW_STEP)))

    rows = max(range(1, 6), key=lambda rows: (fitting(rows), -rows))
    return fitting(rows), rows


def hand_width(count: int, height: float, shape: Shape, *, is_tight: bool = False) -> float:
    """What a hand needs to keep that height. A tight one overlaps as far as it may."""
    if count <= LONGEST_APART or not shape.may_overlap or not is_tight:
        return count * APART * height * shape.ratio
    # The hand parts to show one card whole.
    return (APART + 1 + _NARROWEST_STEP * (count - 2)) * height * shape.ratio


def table_cards(cards: Sequence[Card], area: Box, x: float, ratio: float, tallest: float) -> Poses:
    """As near to `x` as the area allows."""
    places = _in_rows(len(cards), area, x, ratio, tallest)
    return {card: Pose(*at, _tilt(card), card) for card, at in zip(cards, places, strict=True)}


def near_hand(sight: Sight, seat: Seat, box: Box, x: float, shape: Shape, tallest: float) -> Poses:
    keys, poses = hand_keys(sight, seat), Poses()
    is_fanned = len(keys) <= LONGEST_APART and shape.may_overlap
    for place, (across, down, height) in enumerate(_held(len(keys), box, x, shape, tallest)):
        offset = (place - (len(keys) - 1) / 2) * is_fanned
        down += height * 0.008 * (offset**2 - 1) * is_fanned
        poses[keys[place]] = Pose(across, down, height, -offset * _FAN, _face(keys[place]), True)
    return poses


def far_hand(sight: Sight, seat: Seat, spot: FarSeat, shape: Shape) -> Poses:
    """Backs are fanned from the grip. Cards that all may see are laid out to be read."""
    keys = hand_keys(sight, seat)
    if sight.face_up[seat]:
        places = _held(len(keys), spot.open_hand, spot.head.centre[0], shape, spot.open_hand.height)
        return {key: Pose(*at, 0, _face(key)) for key, at in zip(keys, places, strict=True)}
    gaps, poses = max(1, len(keys) - 1), Poses()
    for place, key in enumerate(keys):
        turn = (place - (len(keys) - 1) / 2) * min(19, 66 / gaps)
        reach = spot.card_height * 0.46
        x = spot.grip[0] + reach * math.sin(math.radians(turn)) * 1.25
        y = spot.grip[1] - reach * math.cos(math.radians(turn))
        poses[key] = Pose(x, y, spot.card_height, round(-turn))
    return poses


_Place = tuple[float, float, int]  # a card's centre and its height


def _in_rows(count: int, area: Box, x: float, ratio: float, tallest: float) -> list[_Place]:
    height, rows = rows_for(count, area, ratio, tallest)
    columns, step, places = math.ceil(count / rows), height * ratio * APART, []
    middle = _nearest(x, area, columns * step)
    for place in range(count):
        row, column = divmod(place, columns)
        in_row = min(columns, count - row * columns)
        y = area.centre[1] + (row - (rows - 1) / 2) * height * _ROW_STEP
        places.append((middle + (column - (in_row - 1) / 2) * step, y, height))
    return places


def _held(count: int, box: Box, x: float, shape: Shape, tallest: float) -> list[_Place]:
    """A long hand overlaps before it shrinks, and shrinks before it hides an index."""
    is_roomy = hand_width(count, tallest, shape) <= box.width
    if is_roomy or count <= LONGEST_APART or not shape.may_overlap:
        return _in_rows(count, box, x, shape.ratio, tallest)
    height = int(min(tallest, box.width / hand_width(count, 1, shape, is_tight=True)))
    width = height * shape.ratio
    step = (box.width - (APART + 1) * width) / (count - 2)
    x, y = box.centre
    return [(x + (place - (count - 1) / 2) * step, y, height) for place in range(count)]


def _nearest(x: float, area: Box, width: float) -> float:
    return min(max(x, area.x + width / 2), area.right - width / 2)


def _face(key: Key) -> Card | None:
    return key if isinstance(key, Card) else None


def _tilt(card: Card) -> float:
    """Always the same for one card, so that a fresh layout gives the same picture."""
    return round(((card.value * 37 + card.suit * 61) % 23 / 11 - 1) * _MOST_TILT, 1)
