"""Merging two people, and giving matches to another. Both can be undone."""

from contextlib import suppress

from game.controller.matches.histories import Histories
from game.controller.matches.library import Library
from game.controller.people.household import Household
from game.engine.seating import Seat
from game.model.ownership import Transfer, TransferKind, seat_key
from game.model.people import Person, name_key
from game.model.saved import GUEST, Listed, SavedMatch
from game.problem import Problem
from game.storage.matches.person_rows import RowStatus
from game.storage.settings import settings_from, with_lessons


class Transfers:
    def __init__(self, household: Household, library: Library, histories: Histories) -> None:
        self._household = household
        self._library = library
        self._histories = histories

    def made(self) -> list[Transfer]:
        """Return the transfers that can be undone, the latest first."""
        transfers = reversed(self._household.ownership.transfers)
        return [e for e in transfers if e.kind is not TransferKind.UPGRADE and not e.undone]

    def undo(self, transfer: Transfer) -> None:
        self._household.undo(transfer)

    def matches_of(self, gift: Transfer, most: int) -> list[SavedMatch]:
        """Return previews of the latest few matches that the gift moved and that still exist."""
        library, store, found = self._library, self._library.store, []
        waiting = {e.preview.origin: e.preview for e in (*library.deleted(), *library.unfinished())}
        for origin in (key.partition("/")[0] for key in gift.seats[::-1][:most]):
            if path := store.archive.counted_ending(origin):
                with suppress(Problem):
                    found.append(store.finished(path).preview)
            elif origin in waiting:
                found.append(waiting[origin])
        return found

    def times_opposed(self, one: Person, other: Person) -> int:
        """Count the finished matches between the two. Slow in a large archive: use a thread."""
        self._histories.catch_up()
        return sum(
            each.times
            for each in self._histories.of(one).kinds()
            for seat, owner in zip(each.summary.seats, each.owners, strict=True)
            if owner == other.id and seat.side != each.summary.seats[each.seat].side
        )

    def merge(self, person: Person, into: Person) -> None:
        """Merge `person` into `into`, who keeps their own name and settings."""
        household = self._household
        unfinished = [
            seat_key(each.preview.origin, place)
            for each in (*self._library.unfinished(), *self._library.deleted())
            for place, seat in enumerate(each.preview.players)
            if seat.person == person.id
        ]
        lessons = settings_from(household.settings_of(person.id).read()).lessons_done
        if lessons:
            household.settings_of(into.id).change(lambda stored: with_lessons(stored, lessons))
        household.transfer(TransferKind.MERGE, person.id, into.id, unfinished)

    def alike(self, listed: Listed, seat: Seat) -> list[str]:
        """Return this seat, and its owner's other finished seats under the same name.

        Slow in a large archive: use it in a thread.
        """
        saved, key = listed.preview, seat_key(listed.preview.origin, seat)
        self._histories.catch_up()
        played = self._histories.person_rows.played(saved.players[seat].person, RowStatus.COUNTED)
        names = {
            seat_key(each.summary.origin, each.seat): name_key(each.summary.seats[each.seat].name)
            for each in played
        }
        return [each for each, name in names.items() if name == names.get(key)] or [key]

    def give(
        self, listed: Listed, seat: Seat, to: Person | None, seats: list[str] | None = None
    ) -> None:
        """Give the seat to `to`, or to a guest if None, along with any `seats` from `alike`."""
        source = listed.preview.players[seat].person
        seats = seats or [seat_key(listed.preview.origin, seat)]
        self._household.transfer(TransferKind.GIFT, source, to.id if to else GUEST, seats)
