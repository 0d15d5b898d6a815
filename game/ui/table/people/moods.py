"""Which face each character shows just now. It knows the clock, the turn and the reactions."""

import math

from game.controller.reactions import Reaction, Remark
from game.engine.seating import Seat
from game.model.characters import Mood

MOOD_SECONDS = 2.8
BLINK_SECONDS = 0.18
_BLINK_EVERY, _BLINK_SPREAD = 4.3, 0.61  # seconds; each seat has a rhythm of its own
_GESTURE_SECONDS = {Mood.PLEASED: 0.45, Mood.STUNG: 0.6, Mood.LAUGHING: 1.1}
_READING_PACE, _SHORTEST_REMARK = 13, 2.0  # letters a second; seconds


class Moods:
    def __init__(self) -> None:
        self._now = 0.0
        self._felt: dict[Seat, tuple[Mood, float]] = {}  # and since when
        self._remark: tuple[Remark, float] | None = None  # and until when

    def update(self, seconds: float) -> None:
        self._now += seconds

    def react(self, reaction: Reaction) -> None:
        self._felt |= {seat: (mood, self._now) for seat, mood in reaction.moods.items()}
        if remark := reaction.remark:
            letters = max(map(len, remark.texts.values()))
            self._remark = (remark, self._now + _SHORTEST_REMARK + letters / _READING_PACE)

    @property
    def remark(self) -> Remark | None:
        return self._remark[0] if self._remark and self._now < self._remark[1] else None

    def mood_of(self, seat: Seat, thinker: Seat | None, *, moves: bool) -> Mood:
        mood, since = self._felt.get(seat, (Mood.CALM, -math.inf))
        is_speaking = self.remark is not None and self.remark.seat == seat
        if mood is not Mood.CALM and (self._now - since < MOOD_SECONDS or is_speaking):
            return mood
        if seat == thinker:
            return Mood.THINKING
        period = _BLINK_EVERY + seat * _BLINK_SPREAD
        is_blinking = moves and (self._now + 1 + seat * 1.7) % period < BLINK_SECONDS
        return Mood.BLINKING if is_blinking else Mood.CALM

    def nod_of(self, seat: Seat) -> float:
        """How far the head is raised, from -1 to 1."""
        mood, since = self._felt.get(seat, (Mood.CALM, 0.0))
        share = (self._now - since) / _GESTURE_SECONDS.get(mood, math.inf)
        if not 0 < share < 1:
            return 0.0
        if mood is Mood.LAUGHING:
            return abs(math.sin(4 * math.pi * share)) * (1 - share)
        return math.sin(math.pi * share) * (1 if mood is Mood.PLEASED else -1)
