"""The greedy baseline in the kernel, to measure its speed."""

from typing import Annotated, Final

from game.ai import tables
from game.ai.baselines import SWEEP_WORTH
from game.ai.kernel.captures import push_moves
from game.ai.kernel.cards import PACK_SIZE
from game.ai.kernel.dealing import Stock, deal_hands
from game.ai.kernel.dialect import Int, Mask, lowest, native
from game.ai.kernel.position import Position, is_sweep, play

GREEDY_WORTH: Final[Annotated[list[Int], PACK_SIZE]] = tables.greedy_worths
GREEDY_SWEEP: Final[Annotated[list[Int], 2]] = [0, SWEEP_WORTH]


@native
def greedy_gain(position: Position, card: Int, take: Mask) -> Int:
    if take == 0:
        return -GREEDY_WORTH[card]
    gain = GREEDY_WORTH[card] + GREEDY_SWEEP[is_sweep(position, card, take)]
    while take:
        gain += GREEDY_WORTH[lowest(take)]
        take &= take - 1
    return gain


@native
def play_greedily(position: Position, stock: Stock) -> None:
    """Finish the round."""
    while position.to_play:
        if position.in_hands == 0:
            deal_hands(position, stock)
        first = push_moves(position, position.hands[position.to_move])
        best = first
        best_gain: Int = -1000
        for index in range(first, position.moves.size):
            gain = greedy_gain(position, position.moves.cards[index], position.moves.takes[index])
            if gain > best_gain:
                best = index
                best_gain = gain
        position.moves.size = first
        play(position, position.moves.cards[best], position.moves.takes[best])
