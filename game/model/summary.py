"""What statistics need from one finished match.

These are stored by field name. They are structs because thousands are read at a click.
"""

from datetime import datetime
from enum import StrEnum

from msgspec import Struct

from game.engine.seating import Seat, Side
from game.model.faults import Fault
from game.model.keepsakes import Deed
from game.model.ownership import Owners
from game.model.saved import SavedMatch


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


def outcome_for(side: Side, winners: tuple[Side, ...]) -> Outcome:
    if side not in winners:
        return Outcome.LOST
    return Outcome.WON if len(winners) == 1 else Outcome.DRAWN


class Share(Struct, frozen=True, gc=False, array_like=True):
    """How many cards of one kind a person was dealt. The other seats had the rest."""

    in_hands: int
    to_person: int
    expected: float  # for the person, given each opening table
    variance: float


class Draw(Struct, frozen=True, gc=False):
    """What a person was dealt."""

    sevens: Share
    coins: Share


class SeatSummary(Struct, frozen=True, gc=False, omit_defaults=True):
    side: Side
    name: str = ""
    level: str | None = None  # None for a person
    draw: Draw | None = None  # None for the computer
    face: str = ""
    person: str = ""
    deeds: tuple[Deed, ...] | None = None  # None where they are the side's


class SideSummary(Struct, frozen=True, gc=False):
    points: int
    sweeps: int
    deeds: tuple[Deed, ...] = ()


class MatchSummary(Struct, frozen=True, gc=False, omit_defaults=True):
    origin: str  # shared by every copy of the match
    finished: datetime
    rules: str
    target: int
    deal_code: str  # as text, since many JSON tools round numbers past 53 bits
    aided: bool
    rounds: int
    seats: tuple[SeatSummary, ...]
    sides: tuple[SideSummary, ...]
    winners: tuple[Side, ...]
    occasion: str = ""
    # Whether only a person's own unaided moves earn the third star, and only their own a keepsake.
    # A match that 1.0.0 decided lacks it, and goes on earning all that it earned there.
    own_merit: bool = False

    def deeds_of(self, seat: Seat) -> tuple[Deed, ...]:
        own = self.seats[seat]
        return self.sides[own.side].deeds if own.deeds is None else own.deeds

    @property
    def only_person(self) -> Seat | None:
        levels = [seat.level for seat in self.seats]
        return levels.index(None) if levels.count(None) == 1 else None


class PlayedMatch(Struct, frozen=True, gc=False):
    """A decided match, and one person's part in it."""

    file: str  # from the data folder
    summary: MatchSummary
    seat: Seat
    owners: Owners
    points_lost: tuple[float, ...] | None  # in each of the last rounds, once reviewed
    times: int = 1  # more where it stands for later matches of its kind too
    faults: tuple[Fault, ...] = ()  # in the rounds of `points_lost`
    at_stake: tuple[float, ...] = ()  # in each of those rounds

    @property
    def outcome(self) -> Outcome:
        return outcome_for(self.summary.seats[self.seat].side, self.summary.winners)


class Totals(Struct, frozen=True):
    """One person's counts over all of their matches."""

    rounds: int
    sweeps_for: int
    sweeps_against: int
    draw: Draw  # packs played again from a deal code count once


def only_person(saved: SavedMatch) -> Seat | None:
    return saved.people[0] if len(saved.people) == 1 else None


def outcome_at_the_table(saved: SavedMatch) -> Outcome:
    """Return the only person's outcome; with several or none, any win is a win."""
    person, match = only_person(saved), saved.match
    if len(match.winners) > 1:
        return Outcome.DRAWN
    if person is None:
        return Outcome.WON
    return outcome_for(match.record.seating.side_of(person), match.winners)
