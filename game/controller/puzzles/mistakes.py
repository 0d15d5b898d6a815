"""Finds, in the finished rounds of a match, the mistakes that are worth meeting again."""

from collections.abc import Iterator

from game.controller.background import IsCancelled
from game.controller.puzzles.presenting import seen_from
from game.engine.position import ImpossiblePosition, name_position
from game.engine.replay import round_states
from game.model.ownership import seat_key
from game.model.progress import WAITS, Mistake
from game.model.puzzles import name_move
from game.model.saved import SavedMatch
from game.rulesets.catalogue import catalogue
from game.rulesets.house import house_changes

_LAST_ROUNDS = 8  # of a match
_WORST_OF_A_ROUND = 2


def mistakes_in(saved: SavedMatch, first_round: int, cancelled: IsCancelled) -> list[Mistake]:
    """Return the mistakes of the match's only person. Raises `Cancelled`."""
    found = []
    for index in range(first_round, len(saved.match.results))[-_LAST_ROUNDS:]:
        costed = sorted(_costed(saved, index, cancelled), key=lambda each: -each[0])
        found += [mistake for _cost, mistake in costed[:_WORST_OF_A_ROUND]]
    return found


def _costed(
    saved: SavedMatch, index: int, cancelled: IsCancelled
) -> Iterator[tuple[float, Mistake]]:
    from game.coach.review import Cancelled, Grade, review_move

    record = saved.match.record
    rules, due = record.rules, saved.updated.astimezone().date() + WAITS[0]
    house = house_changes(catalogue()[rules.id], rules)
    moves, scores = record.rounds[index].moves, saved.match.totals_after(index)
    for (state, _), move in zip(round_states(record, index), moves, strict=False):
        if cancelled():
            raise Cancelled
        seat = state.board.to_move
        if seat is None or seat not in saved.people or len(state.legal_moves()) < 2:
            continue
        if review_move(state.view(seat, scores), move).grade < Grade.MISTAKE:
            continue
        position, side = name_position(state), record.seating.side_of(seat)
        mistake = Mistake(
            rules.id,
            house,
            record.seating,
            position,
            name_move(move),
            due,
            seat=seat_key(saved.origin, seat),
            person=saved.players[seat].person,
            scores=scores[side:] + scores[:side],
            target=rules.target,
        )
        try:
            posed = seen_from(seat, mistake.start())
        except ImpossiblePosition:
            continue
        # Days later, only the position is there to go by, and not how it arose.
        review = review_move(posed.view(0, mistake.scores), move)
        if review.grade >= Grade.MISTAKE:
            yield review.cost, mistake
