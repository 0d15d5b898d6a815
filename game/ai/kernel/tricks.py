"""The network's facts in Scopone, which has one hand: a guessed world between two tricks."""

from typing import Final

from game.ai.kernel.cards import digit_of, value_counts
from game.ai.kernel.dialect import Int, count, native
from game.ai.kernel.network import Forecast, note, note_piles
from game.ai.kernel.position import Position, total_of

TRICK_SEATS: Final[Int] = 4


@native
def note_trick_facts(forecast: Forecast, position: Position) -> None:
    forecast.known = 0
    forecast.next_input = 0
    for value in range(1, 11):
        # How the value is spread over the table and the hands, and where its coin is.
        spread: Int = digit_of(position.table, value) != 0
        coin: Int = (TRICK_SEATS + 1) * (digit_of(position.table, value) & 1)
        for seat in range(TRICK_SEATS):
            spread = 3 * spread + min(2, digit_of(value_counts(position.hands[seat]), value))
            coin += (seat + 1) * (digit_of(position.hands[seat], value) & 1)
        note(forecast, spread, 162)
        note(forecast, coin, 6)
    note_piles(forecast, position.piles[0], position.piles[1])
    note(forecast, position.to_play // TRICK_SEATS, 11)
    note(forecast, position.last_capturer + 1, 3)
    note(forecast, total_of(position, position.table), 20)
    note(forecast, count(position.table), 8)
