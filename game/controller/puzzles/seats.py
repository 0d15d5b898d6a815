"""A position with its seats renumbered, so that the solver has the colour that they always have."""

from dataclasses import replace
from typing import TypeVar

from game.engine.seating import Seat
from game.engine.state import State

T = TypeVar("T")


def seen_from(first: Seat, state: State) -> State:
    """The same position, with that seat as seat 0."""
    board = state.board
    players, sides, last = board.seating.players, board.seating.sides, board.last_capturer

    def turned(by_seat_or_side: tuple[T, ...]) -> tuple[T, ...]:
        cut = first % len(by_seat_or_side)
        return by_seat_or_side[cut:] + by_seat_or_side[:cut]

    board = replace(
        board,
        dealer=(board.dealer - first) % players,
        to_move=((board.to_move or 0) - first) % players,
        hand_sizes=turned(board.hand_sizes),
        piles=turned(board.piles),
        sweeps=turned(board.sweeps),
        last_capturer=None if last is None else (last - first) % sides,
        declarations=tuple(replace(d, seat=(d.seat - first) % players) for d in board.declarations),
        played=tuple(replace(p, seat=(p.seat - first) % players) for p in board.played),
    )
    return State(board, turned(state.hands), state.stock)
