"""A seat's mistakes in a match, each of the kind that the review's own reason gives it."""

from collections.abc import Callable, Iterable
from statistics import fmean

from game.coach.advice import Motive, Reason
from game.coach.grades import Grade, cost_of, grade_of
from game.coach.judging import value_of, weighed
from game.coach.review import Cancelled, review_move
from game.engine.cards import SEVEN, SEVEN_OF_COINS, Suit
from game.engine.match import Record
from game.engine.moves import Move
from game.engine.replay import round_states, totals_before
from game.engine.rules import Category
from game.engine.seating import Seat
from game.engine.view import View
from game.model.faults import Fault, Losses, MistakeKind

_MOTIVES = {
    MistakeKind.LEFT_SWEEP: (Motive.UNSEEN_CAN_SWEEP, Motive.NEXT_CAN_SWEEP),
    MistakeKind.MISSED_SWEEP: (
        Motive.FORGOES_SWEEP,
        Motive.FEWER_SWEEP_CHANCES,
        Motive.MORE_SAFE_LAYS,
    ),
    MistakeKind.PRIME: (Motive.TAKES_FEWER_SEVENS, Motive.FORGOES_PRIME),
    MistakeKind.COINS: (Motive.TAKES_NO_COINS, Motive.TAKES_FEWER_COINS),
    MistakeKind.CARDS: (Motive.TAKES_FEWER_CARDS, Motive.TAKES_FEWER_SCORERS, Motive.TAKES_NOTHING),
    MistakeKind.LEFT_CAPTURE: (
        Motive.MORE_UNSEEN_CAPTURE,
        Motive.NEXT_CAN_CAPTURE,
        Motive.OPENS_CAPTURE,
    ),
    MistakeKind.WRONG_CARD: (
        *(Motive.SPENDS_ACE, Motive.PREPARES_LESS, Motive.NARROWS_CHOICE, Motive.SHORT_RANK),
        *(Motive.LEAVES_PAIRED, Motive.LEAVES_UNPAIRED, Motive.LAST_OF_RANK, Motive.ONLY_YOU_PAIR),
        *(Motive.TAKES_TOO_SOON, Motive.PREPARES_NOTHING, Motive.FORGOES_CAPTURE),
    ),
    MistakeKind.LAST_CAPTURE: (
        *(Motive.LOSES_LAST_CAPTURE, Motive.KEEPS_LAST_CAPTURE),
        *(Motive.LAST_CAPTURE, Motive.LEFTOVERS, Motive.LIKELIER_LAST, Motive.UNLIKELIER_LAST),
    ),
    MistakeKind.READING: (Motive.IGNORES_PARTNERS_CARD, Motive.IGNORES_READING),
    MistakeKind.SCORE: (Motive.IGNORES_THE_SCORE, Motive.FORGOES_OUTRIGHT),
}
_OF_THEIRS = (
    *(Motive.LIKELIER_TO_CONCEDE, Motive.LIKELIER_TO_DENY),
    *(Motive.CONCEDES_IN_THE_END, Motive.DENIES_IN_THE_END),
)
_BY_MOTIVE = {motive: kind for kind, motives in _MOTIVES.items() for motive in motives}
_BY_POINT = {
    Category.SEVEN_OF_COINS: MistakeKind.SEVEN_OF_COINS,
    Category.CARDS: MistakeKind.CARDS,
    **dict.fromkeys((Category.COINS, Category.NAPOLA), MistakeKind.COINS),
    **dict.fromkeys((Category.PRIMIERA, Category.SETENTA), MistakeKind.PRIME),
    **dict.fromkeys((Category.BARMILA, Category.SEVENS, Category.ALL_SEVENS), MistakeKind.PRIME),
}


def losses_in(
    record: Record, rounds: Iterable[int], seat: Seat, cancelled: Callable[[], bool] = lambda: False
) -> Losses:
    """The figures that `review_round` gives, without the work for the rest. Raises `Cancelled`."""
    points, faults, at_stake = [], [], []
    for index in rounds:
        lost, by_lot, scores = 0.0, 0.0, totals_before(record, index)
        turns = zip(round_states(record, index), record.rounds[index].moves, strict=False)
        for place, ((state, _), move) in enumerate(turns):
            if cancelled():
                raise Cancelled
            if state.board.to_move == seat and len(state.legal_moves()) > 1:
                view = state.view(seat, scores)
                values = weighed(view, counts_lines=False)
                played = value_of(move, values)
                lost += (cost := cost_of(played, values[0]))
                by_lot += fmean(cost_of(each, values[0]) for each in values)
                if grade_of(played, values[0]) > Grade.FINE:
                    faults.append(Fault(index, place, kind_of(view, move), cost))
        points.append(lost)
        at_stake.append(by_lot)
    return Losses(tuple(points), tuple(faults), tuple(at_stake))


def kind_of(view: View, move: Move) -> MistakeKind:
    """Return the kind of mistake, from the reason against the move or for the better one."""
    if view.board.rules.lowest_wins:
        return MistakeKind.UNWANTED
    review = review_move(view, move)
    kinds = [_kind_told(each) for each in (*review.played.reasons, *review.best.reasons)]
    # The last capture is how a point is lost, and so says more than which point.
    return (
        MistakeKind.LAST_CAPTURE
        if MistakeKind.LAST_CAPTURE in kinds
        else next(filter(None, kinds), MistakeKind.OTHER)
    )


def _kind_told(reason: Reason) -> MistakeKind | None:
    card = reason.card
    if reason.motive in _BY_MOTIVE:
        return _BY_MOTIVE[reason.motive]
    if reason.category is Category.SWEEPS:
        return MistakeKind.LEFT_SWEEP if reason.motive in _OF_THEIRS else MistakeKind.MISSED_SWEEP
    if card is None:
        return _BY_POINT.get(reason.category) if reason.category else None
    if card == SEVEN_OF_COINS:
        return MistakeKind.SEVEN_OF_COINS
    if card.suit is Suit.COINS:
        return MistakeKind.COINS
    return MistakeKind.PRIME if card.value in (SEVEN - 1, SEVEN) else MistakeKind.CARDS
