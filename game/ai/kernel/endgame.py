"""Perfect play of the last deal between two sides, with all the cards known."""

from typing import Final

from game.ai.kernel.captures import push_moves
from game.ai.kernel.dialect import Flag, Int, Real, count, native
from game.ai.kernel.goal import Goal, final_value
from game.ai.kernel.position import Position, play, take_back

UNBOUNDED: Final[Real] = 1e9


@native
def solve(goal: Goal, position: Position, floor: Real, ceiling: Real, work_limit: Real) -> Real:
    """Alpha-beta. The answer means nothing once the work has passed its limit."""
    if position.to_play == 0:
        return final_value(goal, position)
    ours: Flag = position.rules.side_of[position.to_move] == goal.side
    last_capturer = position.last_capturer
    first = push_moves(position, position.hands[position.to_move])
    for index in range(first, position.moves.size):
        card = position.moves.cards[index]
        take = position.moves.takes[index]
        play(position, card, take)
        value = solve(goal, position, floor, ceiling, work_limit)
        take_back(position, card, take)
        position.last_capturer = last_capturer
        if ours:
            floor = max(floor, value)
        else:
            ceiling = min(ceiling, value)
        if floor >= ceiling or position.moves.work > work_limit:
            break
    position.moves.size = first
    return floor if ours else ceiling


@native
def play_perfectly(goal: Goal, position: Position, work_limit: Real) -> None:
    """Play the best move, of equals the biggest capture; once the work has run out, any move."""
    sign = 1.0 if position.rules.side_of[position.to_move] == goal.side else -1.0
    last_capturer = position.last_capturer
    first = push_moves(position, position.hands[position.to_move])
    best = first
    most = -UNBOUNDED
    size: Int = 0
    for index in range(first, position.moves.size):
        card = position.moves.cards[index]
        take = position.moves.takes[index]
        play(position, card, take)
        value = sign * solve(goal, position, -UNBOUNDED, UNBOUNDED, work_limit)
        take_back(position, card, take)
        position.last_capturer = last_capturer
        if value > most or (value == most and count(take) > size):
            best = index
            most = value
            size = count(take)
    position.moves.size = first
    play(position, position.moves.cards[best], position.moves.takes[best])
