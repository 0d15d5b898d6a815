"""Plays beats one after another by elapsed time. It never changes the game."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.controller.play.sight import Reaction, Sight
from game.engine.cards import Card
from game.engine.events import Event
from game.engine.seating import Seat, Side
from game.ui.draw.springs import lean, travel
from game.ui.table.layout.areas import Bands
from game.ui.table.layout.geometry import Pose

_ARC, _SWOOP = 0.12, 0.08  # of the distance flown
_LIFT = 0.08  # how much larger a card looks at the top of its arc


class Flourish(Enum):
    SWEEP = auto()
    SEVEN_OF_COINS = auto()
    DECLARATION = auto()


class Act(Enum):
    PLAY = auto()
    SLAP = auto()
    CLAIM = auto()  # the hand stays out while the capture is shown
    GATHER = auto()


class Gesture(NamedTuple):
    """What one player does during a beat."""

    seat: Seat
    act: Act
    x: float  # where on the table


class Waypoint(NamedTuple):
    """A place that a card goes by, between two shares of its flight."""

    pose: Pose
    arrives: float
    leaves: float


@dataclass(frozen=True, slots=True)
class Flight:
    start: Pose
    end: Pose
    delay: float = 0
    seconds: float = 0
    is_airborne: bool = False  # otherwise it slides along the felt
    stop: Waypoint | None = None


@dataclass(frozen=True, slots=True)
class Cue:
    at: float
    sound: str
    x: float
    note: int | None = None  # a step of the rising scale


@dataclass(frozen=True, slots=True)
class Beat:
    seconds: float
    sight: Sight  # for the piles, the stock and the plates
    bands: Bands
    flights: tuple[Flight, ...]  # every card on show, in drawing order
    cues: tuple[Cue, ...] = ()
    marked: frozenset[Card] = frozenset()
    event: Event | None = None
    told_at: float = 0  # seconds, so that a move is told when its card is seen
    reaction: Reaction | None = None
    moment: Flourish | None = None
    side: Side = 0  # whose moment it is
    gesture: Gesture | None = None


@dataclass(frozen=True, slots=True)
class Sprite:
    pose: Pose
    flight: Flight | None = None  # set while it is turning or changing size
    width_share: float = 1


class Due(NamedTuple):
    events: list[Event]
    cues: list[Cue]
    reactions: list[Reaction]


def sprites_at(beat: Beat, elapsed: float) -> Iterator[Sprite]:
    flying: list[Sprite] = []
    waiting: set[Pose] = set()
    for flight in beat.flights:
        if elapsed >= flight.delay + flight.seconds:
            yield Sprite(flight.end)
        elif elapsed > flight.delay:
            sprite = _under_way(flight, (elapsed - flight.delay) / flight.seconds)
            if flight.is_airborne:
                flying.append(sprite)
            else:
                yield sprite
        elif flight.start not in waiting:  # cards waiting on the stock look like one
            waiting.add(flight.start)
            yield Sprite(flight.start)
    yield from flying


def _under_way(flight: Flight, share: float) -> Sprite:
    stop = flight.stop
    if stop is None:
        return _between(flight, flight.start, flight.end, share)
    if share < stop.arrives:
        return _between(flight, flight.start, stop.pose, share / stop.arrives)
    if share < stop.leaves:
        return Sprite(stop.pose, flight)
    return _between(flight, stop.pose, flight.end, (share - stop.leaves) / (1 - stop.leaves))


def _between(flight: Flight, start: Pose, end: Pose, share: float) -> Sprite:
    done, speed = travel(share)
    x, y = start.x + (end.x - start.x) * done, start.y + (end.y - start.y) * done
    if not flight.is_airborne and start.height == end.height and start.face == end.face:
        return Sprite(replace(end, x=x, y=y))
    rise = math.sin(math.pi * min(1.0, done)) * flight.is_airborne
    height = (start.height + (end.height - start.height) * done) * (1 + _LIFT * rise)
    # To or from a player it swoops over the table, and so crosses nobody else.
    y += rise * (_SWOOP if flight.stop else -_ARC) * abs(end.x - start.x)
    angle = start.angle + (end.angle - start.angle) * done
    angle += lean(speed * (end.x - start.x) / height)
    turned = 1.0 if start.face == end.face else min(1.0, share / 0.55)
    pose = Pose(x, y, round(height), angle, end.face if turned >= 0.5 else start.face)
    return Sprite(pose, flight, abs(math.cos(math.pi * turned)))


class Timeline:
    def __init__(self) -> None:
        self.elapsed = 0.0
        self._beats: deque[Beat] = deque()
        self._is_started = False

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    def add(self, beats: Iterable[Beat]) -> None:
        self._beats.extend(beats)

    def advance(self, seconds: float) -> Due:
        """Infinite `seconds` skip to the end."""
        due = Due([], [], [])
        while beat := self.beat:
            before = self.elapsed if self._is_started else -1.0
            if not self._is_started and beat.reaction:
                due.reactions.append(beat.reaction)
            self._is_started = True
            self.elapsed += seconds
            if beat.event and before < beat.told_at <= self.elapsed:
                due.events.append(beat.event)
            due.cues.extend(cue for cue in beat.cues if before < cue.at <= self.elapsed)
            if self.elapsed < beat.seconds:
                break
            seconds, self.elapsed, self._is_started = self.elapsed - beat.seconds, 0.0, False
            self._beats.popleft()
        return due
