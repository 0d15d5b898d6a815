"""Solves the ending of a guessed world in teams, as if every hand lay open.

It gives what `endgame.solve` gives, but tries the likely moves first, to reach twice as deep.
"""

from typing import Annotated, Final

from game.ai.kernel.captures import push_moves
from game.ai.kernel.cards import COINS, PACK_SIZE, SEVENS, bit, of_value
from game.ai.kernel.dialect import Flag, Int, Mask, Real, count, native, record
from game.ai.kernel.endgame import solve
from game.ai.kernel.goal import Goal
from game.ai.kernel.position import Position, play, take_back, total_of

MAX_CANDIDATES: Final[Int] = 2048
SOLVED_SHARE: Final[Real] = 0.5  # open hands flatter the players, and the policy undersells them
SWEEP_PROMISE: Final[Int] = 40
PROVEN_PROMISE: Final[Int] = 6


@record
class Solver:
    goal: Goal
    work_limit: Real  # once the work has passed it, an answer means nothing
    proven: Annotated[list[Int], PACK_SIZE + 1]  # by cards to play: the last card to cut a search
    spent: Real  # in all of a search's batches

    # The worlds solved in this batch, by candidate move.
    solved: Int
    sums: Annotated[list[Real], MAX_CANDIDATES]
    latest: Annotated[list[Real], MAX_CANDIDATES]

    def __init__(self, goal: Goal) -> None:
        self.goal = goal


@native
def blended(solver: Solver, candidate: Int, played_out: Real) -> Real:
    """A batch's mean outcome, drawn towards its solutions, whose sum is then cleared."""
    if not solver.solved:
        return played_out
    gap = solver.sums[candidate] / solver.solved - played_out
    solver.sums[candidate] = 0.0
    return played_out + SOLVED_SHARE * gap


@native
def promise_of(solver: Solver, position: Position, card: Int, take: Mask) -> Int:
    """A rough rating. It orders the moves, so it changes the work and never the answer."""
    promise: Int = PROVEN_PROMISE if card == solver.proven[position.to_play] else 0
    if take == position.table and take:
        return promise + SWEEP_PROMISE
    moved = take | bit(card)
    worth: Int = count(moved) + count(moved & COINS) + 2 * count(moved & SEVENS)
    promise += worth if take else -worth
    left = total_of(position, position.table ^ (take if take else moved))
    sweeper = 15 - left if position.rules.by_fifteen else left
    reply = position.hands[position.rules.seat_after[position.to_move]]
    if 1 <= sweeper <= 10 and reply & of_value(sweeper):
        promise -= SWEEP_PROMISE
    return promise


@native
def bring_forward(solver: Solver, position: Position, place: Int) -> None:
    """Swap the most promising of the moves from this place on into it."""
    best = place
    most: Int = -1000
    for index in range(place, position.moves.size):
        card = position.moves.cards[index]
        promise = promise_of(solver, position, card, position.moves.takes[index])
        if promise > most:
            best = index
            most = promise
    card = position.moves.cards[best]
    take = position.moves.takes[best]
    position.moves.cards[best] = position.moves.cards[place]
    position.moves.takes[best] = position.moves.takes[place]
    position.moves.cards[place] = card
    position.moves.takes[place] = take


@native
def solve_ending(solver: Solver, position: Position, floor: Real, ceiling: Real) -> Real:
    if position.to_play <= position.rules.players:
        return solve(solver.goal, position, floor, ceiling, solver.work_limit)
    ours: Flag = position.rules.side_of[position.to_move] == solver.goal.side
    last_capturer = position.last_capturer
    first = push_moves(position, position.hands[position.to_move])
    for index in range(first, position.moves.size):
        if index + 1 < position.moves.size:
            bring_forward(solver, position, index)
        card = position.moves.cards[index]
        take = position.moves.takes[index]
        play(position, card, take)
        value = solve_ending(solver, position, floor, ceiling)
        take_back(position, card, take)
        position.last_capturer = last_capturer
        if ours:
            floor = max(floor, value)
        else:
            ceiling = min(ceiling, value)
        if floor >= ceiling or position.moves.work > solver.work_limit:
            solver.proven[position.to_play] = card
            break
    position.moves.size = first
    return floor if ours else ceiling
