"""Exact play of a last hand for two, in which each can count out the other's cards."""

from game.coach.endings import ending_after
from game.engine.moves import Move
from game.engine.state import State, apply
from game.model.puzzles import view_to_move


def results_of(state: State) -> dict[Move, int]:
    """For each move, the mover's point difference with best play; the bigger captures first.

    Raises `ValueError` unless the mover's view gives every card away.
    """
    view, results = view_to_move(state), {}
    for move in sorted(view.legal_moves(), key=lambda m: (-len(m.take), m.card, m.take)):
        ending = ending_after(view, move)
        if ending is None:
            raise ValueError("the ending cannot be counted out")
        results[move] = ending.result
    return results


def moves_that_reach(state: State, goal: int) -> list[Move]:
    """Those after which the mover can still end the round `goal` points ahead, or more."""
    return [move for move, result in results_of(state).items() if result >= goal]


def best_move(state: State) -> Move:
    """Of equally good moves, the one that leaves the other player the most ways to go wrong."""
    results = results_of(state)
    best = max(results.values())

    def pitfalls(move: Move) -> int:
        after = apply(state, move)[0]
        return 0 if after.board.is_over else sum(r < -best for r in results_of(after).values())

    return max((move for move in results if results[move] == best), key=pitfalls)
