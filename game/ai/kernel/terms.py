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

# What the next player's moves in this deal say about the chance of holding a value.
PASSED_OVER: Final[Int] = 23
LAID_BEFORE: Final[Int] = 24

# Parting with a card.
LAST_OF_ITS_VALUE: Final[Int] = 25
LAY_BY_VALUE: Final[Int] = 26
LAID_WORTH: Final[Int] = 36
LAID_TWIN: Final[Int] = 37  # another card of its value stays in the hand
LAID_UNSEEN_TWINS: Final[Int] = 38

# Capturing.
TAKE_BY_VALUE: Final[Int] = 39
USED_WORTH: Final[Int] = 49
USED_TWIN: Final[Int] = 50
SWEEP: Final[Int] = 51
LAST_CAPTURE: Final[Int] = 52
LEFTOVERS: Final[Int] = 53
ODD_FOR_DEALER: Final[Int] = 54
ODD_FOR_OTHERS: Final[Int] = 55

# What the table then offers the next player.
TABLE_BY_SIZE: Final[Int] = 56
TABLE_WORTH: Final[Int] = 61
SWEEP_RISK: Final[Int] = 62
SWEEP_RISK_SQUARED: Final[Int] = 63
CAPTURE_RISK: Final[Int] = 64
ALL_LOSSES: Final[Int] = 65
LIKELY_LOSS: Final[Int] = 66
BAIT: Final[Int] = 67  # taking one of two cards leaves the other to be swept
ACE_RISK: Final[Int] = 68
ACE_LOSS: Final[Int] = 69

# What it offers the mover's side. Safe means as far as the next player cannot capture.
PARTNER_CAPTURE: Final[Int] = 70
OWN_CAPTURE: Final[Int] = 71
EACH_OWN_CAPTURE: Final[Int] = 72
SAFE_CAPTURE: Final[Int] = 73
OWN_HAUL: Final[Int] = 74
SAFE_HAUL: Final[Int] = 75
OWN_SWEEP: Final[Int] = 76
TRAP: Final[Int] = 77  # a bait that the mover can spring

TERMS: Final[Int] = 78
PHASES: Final[Int] = 4  # each has weights of its own
