"""When each line and each point is written on the pad."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.seating import Side
from game.i18n.count_lines import PadLine

POP_SECONDS = 0.4
_POP = 0.09
_POP_SIZES = 4  # so that each is scaled once, and kept
_SECONDS_A_LINE = 0.85
_LEAD_IN = 0.15
_LOOK, _NOTE, _FIRST_POINT, _NEXT_POINT = 1.0, 0.4, 0.9, 0.4  # shares of the time


@dataclass(frozen=True, slots=True)
class PointTiming:
    time: float
    line: int
    side: Side


class Pace:
    """However many points and notes there are, the count takes the same time a scoring line."""

    def __init__(self, lines: Sequence[PadLine]) -> None:
        starts, ticks, beat = [], [], 0.0
        for number, line in enumerate(lines):
            starts.append(beat)
            beat += _LOOK if line.entries else _NOTE
            for side, entry in enumerate(line.entries):
                for point in range(1, entry.points + 1):
                    ticks.append((beat, number, side))
                    beat += _FIRST_POINT if point == entry.points else _NEXT_POINT
        self.totals_at = _SECONDS_A_LINE * sum(bool(line.entries) for line in lines) - 0.1
        self.end = self.totals_at + POP_SECONDS
        step = (self.totals_at - _LEAD_IN) / beat
        self._starts = [_LEAD_IN + start * step for start in starts]
        self.ticks = [PointTiming(_LEAD_IN + at * step, line, side) for at, line, side in ticks]
        self.clock = 0.0
        self.is_still = False

    @property
    def shows_totals(self) -> bool:
        return self.clock >= self.totals_at

    @property
    def is_over(self) -> bool:
        return self.clock >= self.end

    def shows(self, line: int) -> bool:
        return self.clock >= self._starts[line]

    def ticked(self, side: Side | None = None, line: int | None = None) -> list[PointTiming]:
        return [
            tick
            for tick in self.ticks
            if tick.time <= self.clock and side in (None, tick.side) and line in (None, tick.line)
        ]

    def look(self) -> tuple[object, ...]:
        """Changes whenever what is written does."""
        times = [*(tick.time for tick in self.ticked()), *[self.totals_at] * self.shows_totals]
        return sum(map(self.shows, range(len(self._starts)))), self.is_over, *map(self.swell, times)

    def swell(self, since: float) -> float:
        return 1.0 if self.is_still else pop(self.clock - since)


def pop(age: float) -> float:
    """The size of something written `age` seconds ago."""
    if not 0 < age < POP_SECONDS:
        return 1.0
    height = math.sin(math.pi * (age / POP_SECONDS) ** 0.6)
    return 1 + _POP * round(height * _POP_SIZES) / _POP_SIZES
