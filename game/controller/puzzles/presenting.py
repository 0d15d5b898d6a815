"""Presents a puzzle: from the solver's seat, and with its answer explained."""

from collections.abc import Container
from dataclasses import replace
from typing import TypeVar

from game.coach.advice import Advice
from game.coach.judging import weighed, with_reasons
from game.engine.moves import Move
from game.engine.seating import Seat
from game.engine.state import State
from game.engine.view import View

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


def explained(view: View, answers: Container[Move], chosen: Move | None = None) -> Advice | None:
    """Return why the `chosen` answer, or else the best, beats the wrong moves.

    None if the search disagrees with the book, as the plain kernel's short one may.
    """
    values = weighed(view)
    if values[0].move not in answers:
        return None
    own = next((each for each in values if each.move == chosen), values[0])
    return with_reasons(view, [own, *(each for each in values if each.move not in answers)])[0]
