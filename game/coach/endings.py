"""The end of a round played out perfectly, once counting gives away every hidden card."""

from dataclasses import dataclass
from itertools import islice
from math import inf

from game.ai.analysis import chance_after
from game.engine.cards import Cards
from game.engine.events import Played
from game.engine.moves import Move
from game.engine.scoring import RoundScore, point_difference, score_round
from game.engine.seating import Side
from game.engine.state import State, apply
from game.engine.view import View

_MOST_CARDS = 8
_MOST_POSITIONS = 600  # a crowded table has too many lines to follow outside the kernel
_WHOLE_MATCH = 1e9  # in points, so that they decide only between equal chances


@dataclass(frozen=True, slots=True)
class SolvedEnding:
    line: tuple[Played, ...]  # after the move itself
    score: RoundScore
    result: int  # the point difference, for the mover's side
    standing: float  # what is played for: the chance of winning a match, and then the result
    leftovers: Cards
    last_capturer: Side | None
    pile: Cards  # the mover's side's


class _TooLong(Exception):
    pass


def ending_after(view: View, move: Move) -> SolvedEnding | None:
    """Return the solved ending, or None unless there are two sides and no unknown card."""
    if not _is_near_the_end(view) or sum(map(bool, _hidden_counts(view))) > 1:
        return None
    return _solved(view, move, view.unseen())


def _is_near_the_end(view: View) -> bool:
    board = view.board
    return (
        not board.stock_size and board.seating.sides == 2 and sum(board.hand_sizes) <= _MOST_CARDS
    )


def _known_hands(view: View) -> list[Cards]:
    seats = range(view.board.seating.players)
    return [view.hand if seat == view.seat else view.board.face_up(seat) for seat in seats]


def _hidden_counts(view: View) -> list[int]:
    pairs = zip(view.board.hand_sizes, _known_hands(view), strict=True)
    return [size - len(known) for size, known in pairs]


def _solved(view: View, move: Move, unseen: Cards) -> SolvedEnding | None:
    """Solve the ending with `unseen` dealt in its order."""
    deal = iter(unseen)
    pairs = zip(_known_hands(view), _hidden_counts(view), strict=True)
    hands = tuple((*known, *islice(deal, hidden)) for known, hidden in pairs)
    solver = _Solver(view)
    try:
        state = State(view.board, hands, ())
        return solver.after(state, move, -inf, inf)
    except _TooLong:
        return None


class _Solver:
    def __init__(self, view: View) -> None:
        self._view = view
        self._side = view.board.seating.side_of(view.seat or 0)
        self._positions = 0

    def after(self, state: State, move: Move, floor: float, ceiling: float) -> SolvedEnding:
        self._positions += 1
        if self._positions > _MOST_POSITIONS:
            raise _TooLong
        state, steps = apply(state, move)
        board = state.board
        if board.to_move is None:
            score, leftovers = score_round(board), steps[0].state.board.table
            result = point_difference(board.rules, score.points, self._side)
            line = board.played[len(self._view.board.played) + 1 :]
            standing = result + _WHOLE_MATCH * (chance_after(self._view, score) or 0.0)
            return SolvedEnding(
                line,
                score,
                result,
                standing,
                leftovers,
                board.last_capturer,
                board.piles[self._side],
            )
        sign = 1 if board.seating.side_of(board.to_move) == self._side else -1
        best = None
        # Of equal lines the first is kept, and the bigger capture is the more natural.
        for reply in sorted(state.legal_moves(), key=lambda m: (-len(m.take), m.card, m.take)):
            found = self.after(state, reply, floor, ceiling)
            if best is None or sign * found.standing > sign * best.standing:
                best = found
            if sign > 0:
                floor = max(floor, found.standing)
            else:
                ceiling = min(ceiling, found.standing)
            if floor >= ceiling:
                break
        assert best is not None
        return best
