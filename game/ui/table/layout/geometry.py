"""Boxes on the table, and how a card lies in one."""

from dataclasses import dataclass
from typing import NamedTuple

from game.controller.play.sight import Sight
from game.engine.cards import Card
from game.engine.seating import Seat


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
    is_raised: bool = False  # held above the cloth, with a deeper shadow


Poses = dict[Key, Pose]  # in drawing order
