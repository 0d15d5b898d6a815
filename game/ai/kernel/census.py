"""Counts how often each seat is guessed to hold each card, and each value."""

from typing import Annotated

from game.ai.kernel.cards import PACK_SIZE, digit_of
from game.ai.kernel.dialect import Int, lowest, native, record
from game.ai.kernel.parameters import MAX_SEATS
from game.ai.kernel.position import Position
from game.ai.kernel.worlds import Worlds, next_world, settle_worlds


@record
class Census:
    cards: Annotated[list[Int], MAX_SEATS * PACK_SIZE]
    values: Annotated[list[Int], MAX_SEATS * 11]  # guesses with one or more of the value


@native
def take_census(census: Census, worlds: Worlds, position: Position, guesses: Int) -> None:
    settle_worlds(worlds, position)
    for _ in range(guesses):
        next_world(worlds, position)
        for seat in range(position.rules.players):
            cards = worlds.guesses[seat]
            for value in range(1, 11):
                census.values[11 * seat + value] += digit_of(cards, value) != 0
            while cards:
                census.cards[PACK_SIZE * seat + lowest(cards)] += 1
                cards &= cards - 1
