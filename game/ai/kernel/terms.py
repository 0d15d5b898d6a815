"""The terms of the policy's rating, as places in its list of weights."""

from typing import Final

from game.ai.kernel.dialect import Int

# What a card is worth to whoever captures it.
ANY_CARD: Final[Int] = 0
CARDS_RACE: Final[Int] = 1
COIN: Final[Int] = 2
COINS_RACE: Final[Int] = 3
COINS_UNSPLIT: Final[Int] = 4  # while one side may still take them all
SEVEN: Final[Int] = 5
SEVENS_RACE: Final[Int] = 6
SEVENS_UNSPLIT: Final[Int] = 7
POINT_CARD: Final[Int] = 8  # the seven of coins, and the re bello
NAPOLA_CARD: Final[Int] = 9
NAPOLA_EXTENSION: Final[Int] = 10
GRANDE_CARD: Final[Int] = 11
PRIME_SETTLED: Final[Int] = 12  # how much of the next term is left once the sevens are decided
PRIME_BY_VALUE: Final[Int] = 13

# Laying a card.
LAY_BY_VALUE: Final[Int] = 23
LAID_WORTH: Final[Int] = 33
LAID_TWIN: Final[Int] = 34  # another card of its value stays in the hand
LAID_UNSEEN_TWINS: Final[Int] = 35

# Capturing.
TAKE_BY_VALUE: Final[Int] = 36
USED_WORTH: Final[Int] = 46
USED_TWIN: Final[Int] = 47
SWEEP: Final[Int] = 48
LAST_CAPTURE: Final[Int] = 49
LEFTOVERS: Final[Int] = 50
ODD_FOR_DEALER: Final[Int] = 51
ODD_FOR_OTHERS: Final[Int] = 52

# What the table then offers the next player.
TABLE_BY_SIZE: Final[Int] = 53
TABLE_WORTH: Final[Int] = 58
SWEEP_RISK: Final[Int] = 59
SWEEP_RISK_SQUARED: Final[Int] = 60
CAPTURE_RISK: Final[Int] = 61
ALL_LOSSES: Final[Int] = 62
LIKELY_LOSS: Final[Int] = 63
BAIT: Final[Int] = 64  # taking one of two cards leaves the other to be swept
ACE_RISK: Final[Int] = 65
ACE_LOSS: Final[Int] = 66

# What it offers the mover's next card.
OWN_HAUL: Final[Int] = 67
SAFE_HAUL: Final[Int] = 68  # if the next player cannot capture
OWN_CAPTURES: Final[Int] = 69
OWN_SWEEP: Final[Int] = 70

TERMS: Final[Int] = 71
