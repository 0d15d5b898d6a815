"""What each person at the far edge does just now. It knows only what a spectator sees."""

import math
from typing import NamedTuple

from game.engine.board import Board
from game.engine.seating import Seat
from game.model.characters import Mood, characters
from game.ui.people.anchors import Anchors, anchors_of
from game.ui.people.stances import WATCHFUL, Arm, Gaze, OtherArm, Stance
from game.ui.table.layout.areas import Sitting
from game.ui.table.layout.far_edge import FarEdge
from game.ui.table.motion.timeline import Act, Gesture, Timeline
from game.ui.table.people.moods import Moods

Stances = dict[Seat, Stance]

_FOLLOW_THROUGH = 0.3  # seconds in which the arm comes back, while play goes on
_OUTBURST, _LAST_OUTBURST = 1.3, 2.6  # seconds: during a round, and after it
_WINDING = 0.08  # seconds for which an arm is halfway
_DRAWINGS = 20  # a second, in an outburst; seats take turns, so that a frame repaints few
_NOD, _TURN, _HOP, _SLUMP = 4, 3, 7, 9  # in the sheet's units


class _Key(NamedTuple):
    """From this share of a gesture on. The lean runs smoothly from one key to the next."""

    share: float
    arm: Arm
    lean: float


_SEND = Arm.SEND_IN  # or out, whichever way the card goes
_KEYS = {
    Act.PLAY: (
        _Key(0, Arm.PICK, 0),
        _Key(0.1, Arm.LIFT, 0),
        _Key(0.54, Arm.SWING, 2),
        _Key(0.63, _SEND, 9),
        _Key(1, _SEND, 12),
    ),
    Act.SLAP: (
        _Key(0, Arm.PICK, 0),
        _Key(0.06, Arm.LIFT, 0),
        _Key(0.18, Arm.RAISE, 0),
        _Key(0.75, Arm.SWING, 0),
        _Key(0.81, _SEND, 20),
        _Key(1, _SEND, 12),
    ),
    Act.CLAIM: (_Key(0, _SEND, 12), _Key(1, _SEND, 12)),
    Act.GATHER: (
        _Key(0, Arm.RAKE, 12),
        _Key(0.2, Arm.GATHER, 10),
        _Key(0.66, Arm.SWING, 4),
        _Key(0.8, Arm.HALFWAY, 1),
        _Key(1, Arm.REST, 0),
    ),
}
_COMING_BACK = (
    _Key(0, _SEND, 12),
    _Key(0.4, Arm.SWING, 8),
    _Key(0.7, Arm.HALFWAY, 2),
    _Key(1, Arm.REST, 0),
)
_CARD_LEAVES = {Act.PLAY: 0.54, Act.SLAP: 0.75}  # until then, eyes are on its player
_REACHING = (Arm.SWING, Arm.SEND_IN, Arm.SEND_OUT, Arm.RAKE, Arm.GATHER)
_FEELING = (Arm.CHEER_1, Arm.CHEER_2, Arm.DESPAIR_1, Arm.DESPAIR_2)


class BodyLanguage:
    def __init__(self, moods: Moods) -> None:
        self._moods = moods
        self._gesture: Gesture | None = None
        self._share = 0.0
        self._is_idle = True
        self._last: Gesture | None = None  # a card just sent, while the arm comes back
        self._since = math.inf

    def follow(self, timeline: Timeline, seconds: float = 0) -> None:
        """Note where the beats have got to. `seconds` have passed on the clock."""
        beat, self._since = timeline.beat, self._since + seconds
        gesture = beat.gesture if beat else None
        if self._gesture and not (gesture and gesture.seat == self._gesture.seat):
            self._last, self._since = self._gesture, 0.0
        if self._last and (self._since >= _FOLLOW_THROUGH or self._last.act is Act.GATHER):
            self._last = None
        self._gesture, self._is_idle = gesture, beat is None
        self._share = timeline.elapsed / beat.seconds if beat else 0.0

    def stances(self, board: Board, far: FarEdge, sitting: Sitting, *, moves: bool) -> Stances:
        """Unless it `moves`, only the faces change."""
        to_play, gesture = board.to_move if board.deals_made else None, self._gesture
        thinker = None if gesture and not self._is_in_hand(gesture) else to_play
        stances = {}
        for seat in far.seats:
            face = sitting.faces[seat]
            anchors = anchors_of(face) if face in characters() else None
            mood = self._moods.mood_of(seat, thinker, moves=moves) if anchors else Mood.CALM
            if anchors and moves and gesture and (gesture.seat, gesture.act) == (seat, Act.SLAP):
                mood = Mood.PLEASED
            stance = Stance(mood)
            if moves:
                if anchors:
                    stance = self._watching(stance, seat, to_play, far)
                    stance = self._feeling(stance, seat, board, anchors)
                stance = self._playing(stance, seat, far, anchors.free_side if anchors else 1)
            stances[seat] = stance
        return stances

    def _is_in_hand(self, gesture: Gesture) -> bool:
        return self._share < _CARD_LEAVES.get(gesture.act, 0)

    def _watching(self, stance: Stance, seat: Seat, to_play: Seat | None, far: FarEdge) -> Stance:
        """At the card while it is on the table, and else at whoever has it or is to play."""
        head, gesture = far.seats[seat].head, self._gesture or self._last
        watched = to_play
        if (now := self._gesture) and (now.act is Act.GATHER or self._is_in_hand(now)):
            gesture, watched = None, now.seat
        gaze, way = None, 0
        if gesture:
            way = max(-1, min(1, round((gesture.x - head.centre[0]) / head.width)))
            gaze = (Gaze.DOWN_LEFT, Gaze.DOWN, Gaze.DOWN_RIGHT)[way + 1]
        elif watched == seat:
            gaze = Gaze.DOWN
        elif watched in far.seats:
            way = 1 if far.seats[watched].head.x > head.x else -1
            gaze = Gaze.RIGHT if way > 0 else Gaze.LEFT
        shift = (way * _TURN, -round(self._moods.nod_of(seat) * _NOD))
        return stance._replace(gaze=gaze if stance.mood in WATCHFUL else None, head=shift)

    def _feeling(self, stance: Stance, seat: Seat, board: Board, anchors: Anchors) -> Stance:
        """A cheer or despair. Without either, the one who is thinking fingers their cards."""
        mood, age = self._moods.outburst_of(seat)
        left = (_LAST_OUTBURST if board.is_over else _OUTBURST) - age
        if left <= 0:
            is_choosing = self._is_idle and stance.mood is Mood.THINKING and board.hand_sizes[seat]
            return stance._replace(arm=Arm.PICK) if is_choosing else stance
        late = (age + seat % 3 / 3 / _DRAWINGS) % (1 / _DRAWINGS)
        age, left = max(0.0, age - late), left + late
        is_sad, strength = mood is Mood.STUNG, min(1.0, min(age, left) / (3 * _WINDING))
        swings = age * (anchors.despair_tempo if is_sad else anchors.cheer_tempo)
        if is_sad:
            arm, other = (Arm.DESPAIR_1, Arm.DESPAIR_2)[int(swings * 2) % 2], OtherArm.DESPAIR
            lean, head = _SLUMP * strength, (round(2.4 * math.sin(age * 7) * strength), 2)
        else:
            arm, other = (Arm.CHEER_1, Arm.CHEER_2)[int(swings * 2) % 2], OtherArm.CHEER
            lean, head = _HOP * math.sin(math.pi * swings) ** 2 * strength, (0, 0)
        if min(age, left) < _WINDING:
            arm, other = Arm.HALFWAY, OtherArm.HALFWAY
        other = OtherArm.REST if board.hand_sizes[seat] else other
        return Stance(mood, None, arm, other, round(lean), head)

    def _playing(self, stance: Stance, seat: Seat, far: FarEdge, free_side: int) -> Stance:
        gesture, last = self._gesture, self._last
        keys: tuple[_Key, ...]
        if gesture and gesture.seat == seat:
            keys, share = _KEYS[gesture.act], self._share
        elif last and last.seat == seat:
            gesture, keys, share = last, _COMING_BACK, self._since / _FOLLOW_THROUGH
        else:
            return stance
        place = max(n for n, key in enumerate(keys[:-1]) if key.share <= share)
        (start, arm, lean), (end, _, next_lean) = keys[place : place + 2]
        lean += (next_lean - lean) * (share - start) / (end - start)
        head = far.seats[seat].head
        if arm is _SEND and (gesture.x - head.centre[0]) * free_side > head.width / 4:
            arm = Arm.SEND_OUT
        return stance._replace(
            arm=arm,
            other=OtherArm.REST,
            lean=round(lean),
            head=(stance.head[0], round(lean / 2)),
            is_playing=keys is not _COMING_BACK,
        )


def is_over_the_cards(stance: Stance) -> bool:
    """Whether the free arm holds a card or lies on the table, and so is drawn after them."""
    return stance.is_playing or stance.arm in _REACHING


def is_bursting_out(stance: Stance) -> bool:
    """Whether they are cheering or despairing, and so will move again at once."""
    return stance.arm in _FEELING
