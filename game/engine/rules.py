"""A rule set as parameters of the shared mechanisms."""

from dataclasses import dataclass
from enum import StrEnum

ONE_ROUND = 0


class Capture(StrEnum):
    EQUAL_OR_SUM = "equal-or-sum"
    FIFTEEN = "fifteen"
    EQUAL_SUM_OR_FIFTEEN = "equal-sum-or-fifteen"


class AcePower(StrEnum):
    NONE = "none"
    TAKES_ALL = "takes-all"
    SWEEPS = "sweeps"


class Prime(StrEnum):
    """The point that sevens decide."""

    PRIMIERA = "primiera"
    SETENTA = "setenta"
    BARMILA = "barmila"
    SEVENS = "sevens"


class Bonuses(StrEnum):
    """Whether all ten coins and all four sevens score, and how they meet the ordinary points."""

    NONE = "none"
    REPLACE = "replace"
    ADD = "add"


class UnderTen(StrEnum):
    """Who must hold fewer than ten cards for the under-ten bonus."""

    NONE = "none"
    ALL_OPPONENTS = "all-opponents"
    ANY_OPPONENT = "any-opponent"
    ITSELF = "itself"


@dataclass(frozen=True, slots=True)
class Rules:
    """Everything that decides a match. The defaults are Italian Scopa.

    Saves store these fields by name, so a new field needs a default that changes nothing.
    """

    id: str
    target: int = 11
    lowest_wins: bool = False
    clockwise: bool = False

    hand_size: int = 3
    table_size: int = 4
    redeal_kings: bool = True
    redeal_aces: bool = False
    opening_fifteen: bool = False
    declarations: bool = False  # brings the wild seven of cups with it

    capture: Capture = Capture.EQUAL_OR_SUM
    ace: AcePower = AcePower.NONE
    fewest_cards: bool = False
    must_capture: bool = False
    last_card_sweeps: bool = False

    cards_point: bool = True
    prime: Prime = Prime.PRIMIERA
    three_suit_prime: bool = False
    napola: bool = False
    napola_limit: int = 10
    grande: bool = False
    re_bello: bool = False
    all_coins_win: bool = False
    bonuses: Bonuses = Bonuses.NONE
    under_ten: UnderTen = UnderTen.NONE
    under_ten_points: int = 1
