"""Which face each character shows just now. It knows the clock, the turn and the reactions."""

import math

from game.controller.play.sight import Reaction, Remark
from game.engine.seating import Seat
from game.model.characters import Mood

MOOD_SECONDS = 2.8
# Seats blink in turn and for two resting frames, since changes in a row would wake the loop.
BLINK_SECONDS = 0.2
_BLINK_GAP = 2.4  # seconds from one seat's blink to the next's, so a full table costs no more
_BLINK_ORDER = (1, 4, 2, 0, 3, 5)
_GESTURE_SECONDS = {Mood.PLEASED: 0.45, Mood.STUNG: 0.6, Mood.LAUGHING: 1.1}
_READING_PACE, _SHORTEST_REMARK = 13, 2.0  # letters a second; seconds


class Moods:
    def __init__(self, seats: int) -> None:
        self._blinkers = [seat for seat in _BLINK_ORDER if seat < seats]
        self._now = 0.0
        self._felt: dict[Seat, tuple[Mood, float]] = {}  # and since when
        self._outbursts: dict[Seat, tuple[Mood, float]] = {}  # the strong ones among them
        self._remark: tuple[Remark, float] | None = None  # and until when

    def update(self, seconds: float) -> None:
        self._now += seconds

    def react(self, reaction: Reaction) -> None:
        felt = {seat: (mood, self._now) for seat, mood in reaction.moods.items()}
        self._felt |= felt
        if reaction.is_strong:
            self._outbursts |= felt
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
        turn, age = divmod(self._now + _BLINK_GAP / 2, _BLINK_GAP)
        blinker = self._blinkers[int(turn) % len(self._blinkers)]
        is_blinking = moves and seat == blinker and age < BLINK_SECONDS
        return Mood.BLINKING if is_blinking else Mood.CALM

    def outburst_of(self, seat: Seat) -> tuple[Mood, float]:
        """The last strong feeling, and how many seconds ago it began."""
        mood, since = self._outbursts.get(seat, (Mood.CALM, -math.inf))
        return mood, self._now - since

    def nod_of(self, seat: Seat) -> float:
        """How far the head is raised, from -1 to 1."""
        mood, since = self._felt.get(seat, (Mood.CALM, 0.0))
        share = (self._now - since) / _GESTURE_SECONDS.get(mood, math.inf)
        if not 0 < share < 1:
            return 0.0
        if mood is Mood.LAUGHING:
            return abs(math.sin(4 * math.pi * share)) * (1 - share)
        return math.sin(math.pi * share) * (1 if mood is Mood.PLEASED else -1)
