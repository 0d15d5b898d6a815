"""The hand under the player's fingers: which card is held, and how the cards lift and follow."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from game.engine.cards import Card
from game.ui.draw.springs import Spring, lean
from game.ui.table.layout.geometry import Poses

Point = tuple[int, int]
Lifts = Mapping[Card, float]  # shares of a card's height
FOCUS_LIFT, CHOSEN_LIFT = 0.04, 0.06


class Grip:
    def __init__(self, hand: Iterable[Card]) -> None:
        self.held: Card | None = None
        self._grabbed_at: Point = (0, 0)
        self._dragged_to: Point | None = None
        self._lifts = {card: Spring() for card in hand}
        self._pulled: Card | None = None  # the card last dragged, which springs back
        self._pull = (Spring(), Spring())

    @property
    def is_dragging(self) -> bool:
        return self._dragged_to is not None

    @property
    def distance(self) -> float:
        return math.hypot(*self._offset)

    def grab(self, card: Card, position: Point) -> None:
        self.held, self._grabbed_at, self._dragged_to = card, position, None

    def drag(self, position: Point, wobble: int) -> None:
        """Within `wobble` pixels of where it began, a press is still a click."""
        if self.is_dragging or math.dist(self._grabbed_at, position) > wobble:
            self._dragged_to, self._pulled = position, self.held

    def let_go(self) -> None:
        self.held = self._dragged_to = None

    def is_moving(self, lifts: Lifts) -> bool:
        return any(spring != Spring(target) for spring, target, _near in self._aims(lifts))

    def update(self, seconds: float, lifts: Lifts, *, at_once: bool) -> None:
        for spring, target, near in self._aims(lifts):
            spring.follow(target, seconds, math.inf if at_once else near)

    def moved(self, poses: Poses, ratio: float) -> Poses:
        """An overlapping hand parts after a lifted card, so that it shows whole."""
        poses, hand = dict(poses), list(self._lifts)
        first, second = (poses[card] for card in (hand * 2)[:2])  # 1.08 allows for the outline
        covered = first.height * ratio * 1.08 - (second.x - first.x) if len(hand) > 1 else 0
        partings = [min(1, max(0, each.value) / FOCUS_LIFT) for each in self._lifts.values()]
        partings[-1] = 0
        step = max(0, covered) / max(1, sum(partings))
        shift = -step * sum(partings) / 2
        for (card, lift), parting in zip(self._lifts.items(), partings, strict=True):
            pose = poses[card]
            poses[card] = replace(pose, x=pose.x + shift, y=pose.y - lift.value * pose.height)
            shift += step * parting
        across, down = self._pull
        if self._pulled and (across.value or down.value):
            pose = poses.pop(self._pulled)
            angle = pose.angle + 2 * round(lean(across.speed / pose.height) / 2)
            x, y = pose.x + across.value, pose.y + down.value
            poses[self._pulled] = replace(pose, x=x, y=y, angle=angle)
        return poses

    @property
    def _offset(self) -> Point:
        (x, y), (to_x, to_y) = self._grabbed_at, self._dragged_to or self._grabbed_at
        return to_x - x, to_y - y

    def _aims(self, lifts: Lifts) -> Iterator[tuple[Spring, float, float]]:
        """Each spring, its target, and how near to it is near enough."""
        for card, spring in self._lifts.items():
            yield spring, lifts.get(card, 0), 0.002
        for spring, target in zip(self._pull, self._offset, strict=True):
            yield spring, target, 1
