"""A small network that foresees a two-sided round from the moment between two hands or tricks.

Each input is one fact out of a group, and selects a row of weights. The rows are added up in
16-bit integers, which compilers vectorise.
"""

from collections.abc import Sequence
from typing import Annotated, Final

from game.ai import tables
from game.ai.kernel.captures import reachable_totals
from game.ai.kernel.cards import (
    COINS,
    SEVEN_OF_COINS,
    SEVENS,
    SIXES,
    WHOLE_PACK,
    bit,
    digit_of,
    value_counts,
)
from game.ai.kernel.dialect import Int, Mask, Real, Short, count, native, record
from game.ai.kernel.position import Position, total_of
from game.ai.kernel.scoring import best_in_suit

HIDDEN: Final[Int] = 64
FACTS: Final[Int] = 35
INPUTS: Final[Int] = 576
TRICK_INPUTS: Final[Int] = 2068  # for the facts of `tricks`
OUTPUTS: Final[Int] = 3
WEIGHT_SCALE: Final[Int] = 1024

PRIME_PLACE: Final[Annotated[list[Int], 22]] = tables.prime_places


@record
class Network:
    """Never changed once built, so searches may share it."""

    rows: Annotated[list[Short], TRICK_INPUTS * HIDDEN]
    heads: Annotated[list[Short], OUTPUTS * HIDDEN]

    def __init__(self, weights: Sequence[int]) -> None:
        first_head = len(weights) - OUTPUTS * HIDDEN
        if first_head > TRICK_INPUTS * HIDDEN:
            raise ValueError("too many weights for a network")
        for index in range(first_head):
            self.rows[index] = weights[index]
        for index in range(OUTPUTS * HIDDEN if weights else 0):
            self.heads[index] = weights[first_head + index]


@record
class Forecast:
    facts: Annotated[list[Int], FACTS]
    known: Int
    next_input: Int
    hidden: Annotated[list[Short], HIDDEN]
    # Of the points not yet banked:
    lead: Real  # side 0's less side 1's
    total: Real
    variance: Real  # of the lead


@native
def note(forecast: Forecast, fact: Int, choices: Int) -> None:
    forecast.facts[forecast.known] = forecast.next_input + max(0, min(fact, choices - 1))
    forecast.known += 1
    forecast.next_input += choices


@native
def note_values(forecast: Forecast, cards: Mask) -> None:
    """For each value: how many plain cards, and whether the coin."""
    digits = 2 * value_counts(cards & ~COINS) + (cards & COINS)
    for value in range(1, 11):
        note(forecast, digit_of(digits, value), 8)


@native
def note_piles(forecast: Forecast, first: Mask, second: Mask) -> None:
    note(forecast, count(first), 22)
    note(forecast, count(second), 22)
    note(forecast, count(first) - count(second) + 15, 31)
    note(forecast, 7 * min(count(first & COINS), 6) + min(count(second & COINS), 6), 49)
    holder: Int = (first & bit(SEVEN_OF_COINS) != 0) + 2 * (second & bit(SEVEN_OF_COINS) != 0)
    note(forecast, 25 * holder + 5 * count(first & SEVENS) + count(second & SEVENS), 75)
    note(forecast, 5 * count(first & SIXES) + count(second & SIXES), 25)
    prime_lead: Int = 0
    for suit in range(4):
        ours = best_in_suit(first, suit)
        theirs = best_in_suit(second, suit)
        prime_lead += max(ours, 10) - max(theirs, 10)
        note(forecast, 9 * PRIME_PLACE[ours] + PRIME_PLACE[theirs], 81)
        if suit < 3:
            forecast.next_input -= 81  # the suits share their rows
    note(forecast, prime_lead + 20, 41)


@native
def note_threats(forecast: Forecast, position: Position, stock: Mask) -> None:
    """How many cards of the stock would capture, and how many would sweep."""
    totals = reachable_totals(position, position.table)
    table_total = total_of(position, position.table)
    counts = value_counts(stock)
    capturing: Int = 0
    sweeping: Int = 0
    for value in range(1, 11):
        wanted = 15 - value if position.rules.by_fifteen else value
        capturing += digit_of(counts, value) * (totals >> wanted & 1)
        sweeping += digit_of(counts, value) * (table_total == wanted)
    note(forecast, 10 * capturing // position.to_play, 11)
    note(forecast, 5 * min(position.rules.deals - position.deals_made - 1, 5) + sweeping, 30)


@native
def note_facts(forecast: Forecast, position: Position) -> None:
    forecast.known = 0
    forecast.next_input = 0
    stock = WHOLE_PACK & ~(position.table | position.piles[0] | position.piles[1])
    note_values(forecast, stock)
    note_values(forecast, position.table)
    note_piles(forecast, position.piles[0], position.piles[1])
    note_threats(forecast, position, stock)
    deals_left = position.rules.deals - position.deals_made
    note(forecast, 3 * (deals_left - 1) + position.last_capturer + 1, 18)
    note(forecast, count(position.table), 11)


@native
def output_of(network: Network, forecast: Forecast, head: Int) -> Real:
    total: Int = 0
    for unit in range(HIDDEN):
        total += forecast.hidden[unit] * network.heads[HIDDEN * head + unit]
    return total / (1.0 * WEIGHT_SCALE * WEIGHT_SCALE)


@native
def foresee(network: Network, forecast: Forecast) -> None:
    """From the facts last noted."""
    sums: Annotated[list[Short], HIDDEN] = [0] * HIDDEN
    for fact in range(FACTS):
        row = HIDDEN * forecast.facts[fact]
        # Always true; without a test here GCC fuses the two loops and no longer vectorises them.
        if row >= 0:
            for unit in range(HIDDEN):
                sums[unit] += network.rows[row + unit]
    for unit in range(HIDDEN):
        forecast.hidden[unit] = max(sums[unit], 0)
    forecast.lead = output_of(network, forecast, 0)
    forecast.total = output_of(network, forecast, 1)
    forecast.variance = max(0.05, output_of(network, forecast, 2))
