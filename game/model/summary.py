"""The few figures that statistics need from one finished match."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Share:
    """Of one kind of card. Whatever the person was not dealt, the computers were."""

    in_hands: int
    to_person: int
    expected: float  # for the person, given each opening table
    variance: float


@dataclass(frozen=True, slots=True)
class MatchSummary:
    finished: datetime
    rules: str
    level: str  # of the strongest opponent
    aided: bool
    outcome: Outcome
    rounds: int
    sweeps_for: int
    sweeps_against: int
    deal_code: int
    sevens: Share
    coins: Share
    points_lost: float | None = None  # per round; None until the match is reviewed
