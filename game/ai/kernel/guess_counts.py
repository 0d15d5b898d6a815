"""Counts how often each seat is guessed to hold each card, and each value, and what hangs on it."""

from typing import Annotated

from game.ai.kernel.cards import PACK_SIZE, digit_of
from game.ai.kernel.dialect import Int, Real, lowest, native, record
from game.ai.kernel.parameters import MAX_SEATS
from game.ai.kernel.position import Position
from game.ai.kernel.search import Search, play_batch
from game.ai.kernel.worlds import Worlds, next_world, settle_worlds


@record
class GuessCounts:
    cards: Annotated[list[Int], MAX_SEATS * PACK_SIZE]
    values: Annotated[list[Int], MAX_SEATS * 11]  # guesses with one or more of the value
    leads: Annotated[list[Real], MAX_SEATS * 11]  # of one move over another, summed over those
    all_leads: Real
    guesses: Int


@native
def add_guesses(counted: GuessCounts, worlds: Worlds, position: Position, guesses: Int) -> None:
    settle_worlds(worlds, position)
    for _ in range(guesses):
        next_world(worlds, position)
        for seat in range(position.rules.players):
            cards = worlds.guesses[seat]
            for value in range(1, 11):
                counted.values[11 * seat + value] += digit_of(cards, value) != 0
            while cards:
                counted.cards[PACK_SIZE * seat + lowest(cards)] += 1
                cards &= cards - 1


@native
def add_leads(counted: GuessCounts, search: Search, guesses: Int) -> None:
    """Play the two candidates out on each guess, and note the first one's lead by what was held."""
    settle_worlds(search.worlds, search.root)
    search.batch_size = 1
    while counted.guesses < guesses:
        search.batches = 0
        search.outcomes[0] = 0.0
        search.outcomes[1] = 0.0
        if not play_batch(search):
            return
        lead = search.outcomes[0] - search.outcomes[1]
        counted.guesses += 1
        counted.all_leads += lead
        for seat in range(search.root.rules.players):
            for value in range(1, 11):
                if digit_of(search.worlds.guesses[seat], value):
                    counted.values[11 * seat + value] += 1
                    counted.leads[11 * seat + value] += lead
