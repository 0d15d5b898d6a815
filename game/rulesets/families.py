"""The families under which the games are listed. Each rule-set file names its own."""

from enum import StrEnum
from typing import NamedTuple

from game.problem import N_


class Family(StrEnum):
    SCOPA = "scopa"
    PRIZE_CARDS = "prize-cards"
    ACES = "aces"
    SCOPONE = "scopone"
    FIFTEEN = "fifteen"


class Introduction(NamedTuple):
    name: str  # `name` and `summary` are catalogue messages
    summary: str
    cards: str  # for its picture


FAMILIES = {
    Family.SCOPA: Introduction(N_("Scopa"), N_("Match a card, or add up to it."), "7D 3C 4S"),
    Family.PRIZE_CARDS: Introduction(
        N_("Prize cards"), N_("Some cards earn extra points."), "1D 2D 3D 10D"
    ),
    Family.ACES: Introduction(N_("Aces take all"), N_("An ace clears the table."), "1B 1S 1C 1D"),
    Family.SCOPONE: Introduction(
        N_("Scopone"), N_("In pairs, with long hands."), "2B 4S 5C 7D 8B 9S"
    ),
    Family.FIFTEEN: Introduction(N_("Making 15"), N_("Escoba and its cousins."), "5B 6C 4D"),
}
