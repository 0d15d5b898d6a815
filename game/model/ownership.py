"""Whose each seat of a match is: the id written in it, unless a stored transfer says otherwise."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct

from game.engine.seating import Seat
from game.model.people import Seated
from game.model.saved import GUEST

FIRST = "first"  # what 1.0.0 wrote in place of an id for the first person of every computer
UNDECIDED = ""
Owners = tuple[str | None, ...]  # by seat; None for a computer or a guest


class TransferKind(StrEnum):
    UPGRADE = "upgrade"  # of seats that an older release left without an id
    GIFT = "gift"
    MERGE = "merge"  # of every seat; those listed are the unfinished ones, for the way back


class Transfer(Struct, frozen=True, kw_only=True):
    id: str
    kind: TransferKind
    number: int = 0  # a later one has a higher number
    undone: bool = False
    source: str
    target: str
    seats: tuple[str, ...] = ()  # by `seat_key`


def seat_key(origin: str, seat: Seat) -> str:
    return f"{origin}/{seat}"


class Ownership:
    def __init__(self, transfers: Iterable[Transfer] = ()) -> None:
        # A player's decision outranks an upgrade that another computer makes later.
        self.transfers = sorted(
            transfers,
            key=lambda each: (each.kind is not TransferKind.UPGRADE, each.number, each.id),
        )
        self._holders: dict[str, str] = {}
        self._passed_through: dict[str, tuple[str, ...]] = {}
        self._merged: dict[str, str] = {}
        self._parted: dict[str, set[str]] = defaultdict(set)
        for each in self.transfers:
            self._apply(each)

    @property
    def fingerprint(self) -> str:
        """A text that changes whenever a seat's owner may have changed."""
        states = [(each.id, each.undone) for each in self.transfers]
        return hashlib.sha256(repr(states).encode()).hexdigest()

    def merged(self, person_id: str) -> str:
        """The id of whoever this person has been merged into, or else their own."""
        while person_id in self._merged:
            person_id = self._merged[person_id]
        return person_id

    def ids_of(self, person_id: str) -> list[str]:
        """Return the person's own id, then those of the people merged into them."""
        return [person_id, *(each for each in self._merged if self.merged(each) == person_id)]

    def holder(self, origin: str, place: Seat, seat: Seated) -> str:
        """Return the seat's holder before any merging: an id, `GUEST` or `UNDECIDED`."""
        return self.holder_of(seat_key(origin, place), seat.person)

    def holder_of(self, key: str, written: str) -> str:
        """As `holder`, from a `seat_key` and the person who is written in that seat."""
        return self._holders.get(key, UNDECIDED if written == FIRST else written)

    def owners(self, origin: str, seats: Sequence[Seated]) -> Owners:
        """Return each seat's owner. Anyone's second seat is a guest's."""
        owners: list[str | None] = []
        for place, seat in enumerate(seats):
            owner = GUEST if seat.level else self.merged(self.holder(origin, place, seat))
            owners.append(None if owner in (GUEST, UNDECIDED, *owners) else owner)
        return tuple(owners)

    def former_owners(self, origin: str, place: Seat, seat: Seated) -> set[str]:
        """Those who once had this seat, and may have been given what it earned."""
        holder = self.holder(origin, place, seat)
        once = {holder, *self._passed_through.get(seat_key(origin, place), ())}
        once |= {other for each in once for other in self._parted.get(each, ())}
        return set(map(self.merged, once)) - {self.merged(holder), GUEST, UNDECIDED}

    def _apply(self, transfer: Transfer) -> None:
        source, target = transfer.source, transfer.target
        is_merge = transfer.kind is TransferKind.MERGE
        if is_merge and transfer.undone:
            self._parted[source].add(target)
        elif is_merge and self.merged(target) != self.merged(source):
            self._merged[self.merged(source)] = target
        for key in transfer.seats:
            if transfer.undone or is_merge:
                self._holders.setdefault(key, source)
            else:
                self._holders[key] = target
            if source != UNDECIDED:
                self._passed_through[key] = (*self._passed_through.get(key, ()), source, target)
