"""A reviewed round in three things: one done well, one to learn, and how the cards fell."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.ai.analysis import evaluate_moves
from game.ai.baselines import greedy_move
from game.coach.grades import LEAST_COST, cost_of, grade_of
from game.coach.judging import effort_for, value_of, weighed
from game.coach.reasons import BARE
from game.coach.review import Cancelled, Grade, MoveReview, RoundReview, review_round
from game.engine.match import Record
from game.engine.replay import round_states, totals_before
from game.engine.seating import Seat
from game.engine.view import View

_SOME_LUCK, _MUCH_LUCK = 0.3, 1.0  # points, as for an inaccuracy and a blunder
_SURVEY = 0.2  # of the effort for a point of the curve
_MOST_SUSPECTS = 16
_WASTEFUL = LEAST_COST[Grade.INACCURACY]
_POINTS_TOO = 0.1  # so that a match as good as over still has a move to praise
_OBVIOUS = 0.25  # the credit for a move that grabbing the most would also have found


class Luck(Enum):
    UNKIND = auto()
    A_LITTLE_UNKIND = auto()
    EVEN = auto()
    A_LITTLE_KIND = auto()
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
    found = [each for each in found if each.played.reasons[0].motive not in BARE]  # praise says why
    missed = [each for each in review.moves if each.grade > Grade.FINE]
    # In a match as good as over nothing is a mistake, but points thrown away still teach.
    wasteful = [e for e in review.moves if e.grade is Grade.FINE and e.given_up >= _WASTEFUL]
    split = review.splits.get(record.seating.side_of(seat))
    return Debrief(
        review,
        max(found, key=lambda e: _merit(states[e.index][0].view(seat, scores), e), default=None),
        max(missed, key=lambda each: each.cost, default=None)
        or max(wasteful, key=lambda each: each.given_up, default=None),
        luck_of(split.to_a_tenth().luck) if split else None,
    )


def round_to_learn_from(
    record: Record,
    seat: Seat,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> int:
    """Return the round whose mistakes cost the seat most, or else the last. Raises `Cancelled`.

    Reviewing every round would take too long, so a glance at each move picks those to weigh.
    """
    rounds, effort = range(len(record.rounds)), effort_for(record.rules).outlook * _SURVEY
    suspects = []
    for index in rounds:
        scores = totals_before(record, index)
        turns = zip(round_states(record, index), record.rounds[index].moves, strict=False)
        for (state, _), move in turns:
            if cancelled():
                raise Cancelled
            if state.board.to_move == seat:
                view = state.view(seat, scores)
                values = evaluate_moves(view, 0, effort)
                gap = values[0].worth - value_of(move, values).worth
                suspects.append((gap, index, view, move))
        progress((index + 1) / (len(rounds) + 1))
    lost = dict.fromkeys(reversed(rounds), 0.0)
    for _gap, index, view, move in sorted(suspects, key=lambda e: -e[0])[:_MOST_SUSPECTS]:
        if cancelled():
            raise Cancelled
        values = weighed(view, counts_lines=False)
        if grade_of(played := value_of(move, values), values[0]) > Grade.FINE:
            lost[index] += cost_of(played, values[0])
    return max(lost, key=lost.__getitem__)


def luck_of(points: float) -> Luck:
    if abs(points) < _SOME_LUCK:
        return Luck.EVEN
    if abs(points) < _MUCH_LUCK:
        return Luck.A_LITTLE_KIND if points > 0 else Luck.A_LITTLE_UNKIND
    return Luck.KIND if points > 0 else Luck.UNKIND


def _merit(view: View, review: MoveReview) -> float:
    """How far ahead of the next best the move was, and less if it was the obvious one."""
    move = review.played.move
    values = evaluate_moves(view, review.index, effort_for(view.board.rules).outlook)
    by_move = {each.move: each.worth + _POINTS_TOO * each.value for each in values}
    lead = by_move.pop(move) - max(by_move.values())
    return lead * (_OBVIOUS if move == greedy_move(view) else 1)
