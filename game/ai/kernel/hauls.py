"""What a table offers: for each total, the worth of the best cards that add up to it."""

from typing import Annotated, Final

from game.ai.kernel.dialect import Int, Real, native, record
from game.ai.kernel.parameters import Parameters

UNREACHABLE: Final[Real] = -1000.0
MARGIN: Final[Int] = 10  # places for totals below 0, which spare the loops a test


@record
class Hauls:
    best: Annotated[list[Real], MARGIN + 15]
    totals: Int  # those that can be made, as bits
    # Of the whole table:
    size: Int
    total: Int
    worth: Real

    def __init__(self) -> None:
        for place in range(MARGIN):
            self.best[place] = UNREACHABLE


@native
def clear_hauls(hauls: Hauls) -> None:
    for total in range(1, 15):
        hauls.best[MARGIN + total] = UNREACHABLE
    hauls.totals = 1
    hauls.size = 0
    hauls.total = 0
    hauls.worth = 0.0


@native
def best_with(hauls: Hauls, total: Int, value: Int, worth: Real) -> Real:
    """The best haul of this total, were one more card on the table; of value 0 for none."""
    return max(hauls.best[MARGIN + total], hauls.best[MARGIN + total - value] + worth)


@native
def add_to_hauls(hauls: Hauls, rules: Parameters, value: Int, worth: Real) -> None:
    """A knapsack step, in loops of fixed length: a mispredicted exit costs more than it saves."""
    if rules.by_fifteen:
        for total in range(14, 10, -1):
            hauls.best[MARGIN + total] = best_with(hauls, total, value, worth)
    for total in range(10, 0, -1):
        hauls.best[MARGIN + total] = best_with(hauls, total, value, worth)
    hauls.totals |= hauls.totals << value & 0x7FFF
    hauls.size += 1
    hauls.total += value
    hauls.worth += worth


@native
def haul_for(hauls: Hauls, rules: Parameters, played: Int, value: Int, worth: Real) -> Real:
    """The best capture by a card of the value `played`; the rest as for `best_with`."""
    by_value = best_with(hauls, played, value, worth) if rules.by_value else UNREACHABLE
    if not rules.by_fifteen:
        return by_value
    return max(by_value, best_with(hauls, 15 - played, value, worth))
