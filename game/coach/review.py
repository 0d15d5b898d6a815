"""A round gone over move by move, each from the view of the seat that chose it."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass

from game.ai.analysis import expected_chance
from game.coach.advice import Advice
from game.coach.grades import Grade, points_given_up
from game.coach.judging import effort_for, judge, weighed
from game.coach.luck import LuckAndSkill, PlayWorth, crowd_handicap, split_result, windfall
from game.engine.match import Record
from game.engine.moves import Move
from game.engine.replay import round_states, totals_before
from game.engine.scoring import point_difference, score_round
from game.engine.seating import Seat, Side
from game.engine.state import State
from game.engine.view import View

__all__ = [
    "Cancelled",
    "Grade",
    "LuckAndSkill",
    "MoveReview",
    "RoundReview",
    "review_move",
    "review_round",
]

# Not the deal code, which the player could not see into.
_OUTLOOK_SEED = 1000


class Cancelled(Exception):
    """The caller no longer wants the result."""


@dataclass(frozen=True, slots=True)
class MoveReview:
    index: int  # in the round, from 0
    seat: Seat
    played: Advice
    best: Advice  # the same as `played` if that is graded best
    cost: float  # in points, never negative
    grade: Grade
    forced: bool
    outlook: float  # the chance of winning that the best move gives
    given_up: float  # of the round's points, whatever the score


@dataclass(frozen=True, slots=True)
class RoundReview:
    moves: tuple[MoveReview, ...]
    curves: Mapping[Side, tuple[float, ...]]
    splits: Mapping[Side, LuckAndSkill]
    partners: tuple[MoveReview, ...] = ()  # the moves of those sides' other seats

    def curve(self, side: Side) -> list[float]:
        """The chance of winning the match after the deal and after each move."""
        return list(self.curves[side])

    def points_lost(self, seat: Seat) -> float:
        return sum((each.cost for each in self.moves if each.seat == seat), 0.0)

    def split(self, side: Side) -> LuckAndSkill:
        return self.splits[side]


def review_move(view: View, move: Move) -> MoveReview:
    """Return the move's review, always the same for the same view and move."""
    view.check(move)
    assert view.seat is not None
    values = weighed(view)
    found, richest = judge(view, move, values), max(values, key=lambda each: each.value)
    return MoveReview(
        len(view.board.played),
        view.seat,
        found.played,
        found.best,
        found.cost,
        found.grade,
        forced=len(values) == 1,
        outlook=values[0].win or 0.0,
        given_up=points_given_up(found.played, richest),
    )


def review_round(
    record: Record,
    round_index: int,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
    seats: Container[Seat] | None = None,
) -> RoundReview:
    """Return the round's review, of `seats` alone if they are given. Raises `Cancelled`.

    A side's curve is what the first of its seats could expect. A round that stops early has no
    splits; a move from a hand that is not known is left out, and a curve stops at such a hand.
    """
    states = [state for state, _ in round_states(record, round_index)]
    scores = totals_before(record, round_index)
    end, seating = states[-1].board, record.seating
    wanted = [seat for seat in range(seating.players) if seats is None or seat in seats]
    onlookers = {seating.side_of(seat): seat for seat in reversed(wanted)}
    moves = record.rounds[round_index].moves

    reviews: list[MoveReview] = []
    curves: dict[Side, list[float]] = {side: [] for side in onlookers}
    windfalls = dict.fromkeys(onlookers, 0.0)
    for index, state in enumerate(states):
        if cancelled():
            raise Cancelled
        if (mover := state.board.to_move) is None:
            break
        review = None
        if index < len(moves) and state.knows(mover):
            reviews.append(review := review_move(state.view(mover, scores), moves[index]))
        for side, seat in onlookers.items():
            if state.knows(seat):
                curves[side].append(_outlook(state.view(seat, scores), reviews))
            if review and end.is_over:
                windfalls[side] += _gift(state, review, seat)
        progress((index + 1) / len(states))

    crowd = crowd_handicap(end, _OUTLOOK_SEED, effort_for(record.rules).hint)
    splits = {}
    for side in onlookers if end.is_over else ():
        result = point_difference(record.rules, score_round(end).points, side)
        own = [each for each in reviews if seating.side_of(each.seat) == side]
        in_points = PlayWorth(-sum(each.given_up for each in own), windfalls[side])
        lost = sum(each.cost for each in own)
        # Only between two sides is one's loss of chances the other's gain.
        gained = (
            sum(each.cost for each in reviews) - lost if seating.sides == 2 else windfalls[side]
        )
        curves[side].append(expected_chance(states[-1].view(onlookers[side], scores), 0))
        splits[side] = split_result(result, PlayWorth(-lost, gained), in_points, crowd)
    progress(1.0)
    return RoundReview(
        tuple(each for each in reviews if each.seat in wanted),
        {side: tuple(curve) for side, curve in curves.items()},
        splits,
        tuple(e for e in reviews if e.seat not in wanted and seating.side_of(e.seat) in onlookers),
    )


def _outlook(view: View, reviews: list[MoveReview]) -> float:
    """The seat's chance. Either side of its own move it is the review's, so a cost is a drop."""
    place = len(view.board.played)
    for each in reversed(reviews[-2:]):
        if each.seat == view.seat and place - each.index <= 1:
            return each.outlook if each.index == place else each.played.win or 0.0
    return expected_chance(view, _OUTLOOK_SEED, effort_for(view.board.rules).outlook)


def _gift(state: State, review: MoveReview, seat: Seat) -> float:
    """The round's points that the move gave to the seat's side, if a rival made it."""
    seating = state.board.seating
    if seating.side_of(seat) == seating.side_of(review.seat):
        return 0.0
    if seating.sides == 2:
        return review.given_up
    if review.best is review.played:
        return 0.0
    effort = effort_for(state.board.rules).outlook
    return windfall(state, review.played.move, review.best.move, seat, review.index, effort)
