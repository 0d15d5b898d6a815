"""A reviewed round in three things: one done well, one to learn, and how the cards fell."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.ai.analysis import evaluate_moves
from game.ai.baselines import greedy_move
from game.coach.grades import LEAST_COST
from game.coach.judging import effort_for
from game.coach.review import Grade, MoveReview, RoundReview, review_round
from game.engine.match import Record
from game.engine.replay import round_states, totals_before
from game.engine.seating import Seat
from game.engine.view import View

_NOTICED_LUCK = 1.0  # points
_WASTEFUL = LEAST_COST[Grade.INACCURACY]
_POINTS_TOO = 0.1  # so that a match as good as over still has a move to praise
_OBVIOUS = 0.25  # the credit for a move that grabbing the most would also have found


class Luck(Enum):
    UNKIND = auto()
    EVEN = auto()
    KIND = auto()


@dataclass(frozen=True, slots=True)
class Debrief:
    review: RoundReview
    done_well: MoveReview | None
    to_learn: MoveReview | None
    luck: Luck | None  # None for a round that stops early

    @property
    def mistakes(self) -> list[MoveReview]:
        return [each for each in self.review.moves if each.grade > Grade.FINE]

    @property
    def partners_mistakes(self) -> list[MoveReview]:
        return [each for each in self.review.partners if each.grade > Grade.FINE]


def debrief(
    record: Record,
    round_index: int,
    seat: Seat,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Debrief:
    review = review_round(record, round_index, progress, cancelled, [seat])
    states, scores = round_states(record, round_index), totals_before(record, round_index)
    found = [each for each in review.moves if each.grade is Grade.BEST and not each.forced]
    missed = [each for each in review.moves if each.grade > Grade.FINE]
    # In a match as good as over nothing is a mistake, but points thrown away still teach.
    wasteful = [e for e in review.moves if e.grade is Grade.FINE and e.given_up >= _WASTEFUL]
    split = review.splits.get(record.seating.side_of(seat))
    return Debrief(
        review,
        max(found, key=lambda e: _merit(states[e.index][0].view(seat, scores), e), default=None),
        max(missed, key=lambda each: each.cost, default=None)
        or max(wasteful, key=lambda each: each.given_up, default=None),
        luck_of(split.luck) if split else None,
    )


def luck_of(points: float) -> Luck:
    if abs(points) < _NOTICED_LUCK:
        return Luck.EVEN
    return Luck.KIND if points > 0 else Luck.UNKIND


def _merit(view: View, review: MoveReview) -> float:
    """How far ahead of the next best the move was, and less if it was the obvious one."""
    move = review.played.move
    values = evaluate_moves(view, review.index, effort_for(view.board.rules).outlook)
    by_move = {each.move: each.worth + _POINTS_TOO * each.value for each in values}
    lead = by_move.pop(move) - max(by_move.values())
    return lead * (_OBVIOUS if move == greedy_move(view) else 1)
