"""Reads the rule sets in `data/`. No code anywhere tests a rule set's id."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

import msgspec

from game.engine.rules import Rules
from game.engine.seating import Seating
from game.problem import N_
from game.rulesets.data_files import read_data_files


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


USUAL_HOME = "naples"


class RuleSet(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A game as it is offered: its rules, and how it is seated, named and shown."""

    name: str  # `name`, `summary` and `cheer` are catalogue messages
    summary: str  # one line on what sets it apart in its family
    family: Family
    order: int
    targets: tuple[int, ...]
    rules: Rules
    seatings: tuple[Seating, ...] = (  # the default first
        *(Seating(2), Seating(3), Seating(4, 2), Seating(4), Seating(5)),
        *(Seating(6, 2), Seating(6, 3), Seating(6)),
    )
    featured: bool = False  # whether it has a large tile on New game
    follows: str = ""  # the site whose sheet of rules it keeps to
    home: str = USUAL_HOME  # the place where it is played unless the player picks another
    first_in: tuple[str, ...] = ()  # the languages in which it is offered first, on a large tile
    example: str = "7D 3C 4S"  # for its tile: a card, then what it takes
    sweep: str = "scopa"  # its name for a sweep, which each catalogue declines
    cheer: str = "Scopa!"
    primiera: str = "primiera"  # its names for those two points, declined in the same way
    coins_point: str = "coins"
    deck: str = "italian"  # the cards shown unless the player has chosen others
    french_coins: str = "diamonds"
    french_eight: str = "jack"

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def player_counts(self) -> list[int]:
        return sorted({seating.players for seating in self.seatings})


@cache
def catalogue() -> dict[str, RuleSet]:
    """Every rule set by id, in the order in which they are offered."""
    found = read_data_files("game.rulesets", "data", RuleSet)
    return {each.id: each for each in sorted(found, key=lambda each: each.order)}


def by_family() -> dict[Family, list[RuleSet]]:
    games = catalogue().values()
    return {family: [each for each in games if each.family is family] for family in Family}


def offered_in(language: str) -> list[RuleSet]:
    """The catalogue, with that language's own games first."""
    return sorted(catalogue().values(), key=lambda each: language not in each.first_in)


def featured_in(language: str) -> list[RuleSet]:
    return [each for each in offered_in(language) if each.featured or language in each.first_in]
