"""What a review keeps of a person's play: the points lost, and each mistake with its kind."""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta, Struct


class MistakeKind(StrEnum):
    """The kinds of mistake. These names are stored."""

    LEFT_SWEEP = "left-sweep"
    MISSED_SWEEP = "missed-sweep"
    SEVEN_OF_COINS = "seven-of-coins"
    PRIME = "prime"
    COINS = "coins"
    CARDS = "cards"
    LEFT_CAPTURE = "left-capture"
    WRONG_CARD = "wrong-card"
    LAST_CAPTURE = "last-capture"
    READING = "reading"
    SCORE = "score"
    UNWANTED = "unwanted"  # where the lowest total wins
    OTHER = "other"

    @classmethod
    def _missing_(cls, value: object) -> Self:
        """Read a later version's kind as a general one, so that the review still loads."""
        return cls("other")


class Fault(Struct, frozen=True, gc=False, array_like=True):
    round: Annotated[int, Meta(ge=0)]  # in the match, from 0
    move: Annotated[int, Meta(ge=0)]  # in the round, from 0
    kind: MistakeKind
    cost: Annotated[float, Meta(ge=0)]  # in points


class Losses(Struct, frozen=True, gc=False):
    points: tuple[float, ...]  # in each round reviewed
    faults: tuple[Fault, ...] = ()
    at_stake: tuple[float, ...] = ()  # in each round: what moves drawn by lot would have lost
