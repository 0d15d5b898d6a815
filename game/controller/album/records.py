"""A person's head-to-head record with each other person and each character."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from game.model.summary import PlayedMatch


@dataclass(slots=True)
class HeadToHead:
    """Matches against one opponent. A draw or a third side's win is neither won nor lost."""

    against: int = 0
    won: int = 0
    lost: int = 0  # won by the other
    together: int = 0
    won_together: int = 0


@dataclass(frozen=True, slots=True)
class Records:
    people: dict[str, HeadToHead]  # by id
    characters: dict[str, HeadToHead]


def records_of(matches: Iterable[PlayedMatch]) -> Records:
    """Return the record against each opponent. Guests are left out."""
    meetings: Counter[tuple[bool, str, bool, bool, bool]] = Counter()
    for played in matches:
        seats, winners = played.summary.seats, played.summary.winners
        side, winner = seats[played.seat].side, winners[0] if len(winners) == 1 else None
        for place, seat in enumerate(seats):
            other = seat.face if seat.level else played.owners[place]
            if other and place != played.seat:
                is_partner = seat.side == side
                meetings[
                    not seat.level, other, is_partner, winner == side, winner == seat.side
                ] += played.times
    records = Records(defaultdict(HeadToHead), defaultdict(HeadToHead))
    for (is_person, other, is_partner, won, other_won), count in meetings.items():
        record = (records.people if is_person else records.characters)[other]
        if is_partner:
            record.together += count
            record.won_together += count * won
        else:
            record.against += count
            record.won += count * won
            record.lost += count * other_won
    return Records(dict(records.people), dict(records.characters))
