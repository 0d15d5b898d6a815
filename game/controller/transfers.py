"""Merging two people, and giving matches to another. Both can be undone."""

from game.controller.histories import Histories
from game.controller.household import Household
from game.controller.library import Library
from game.engine.seating import Seat
from game.model.ownership import Transfer, TransferKind, seat_key
from game.model.people import Person, name_key
from game.model.saved import Listed
from game.storage.matches.parts import Role
from game.storage.settings import settings_from, with_lessons


class Transfers:
    def __init__(self, household: Household, library: Library, histories: Histories) -> None:
        self._household = household
        self._library = library
        self._histories = histories

    def made(self) -> list[Transfer]:
        """Those that can be undone, the latest first."""
        transfers = reversed(self._household.ownership.transfers)
        return [e for e in transfers if e.kind is not TransferKind.UPGRADE and not e.undone]

    def undo(self, transfer: Transfer) -> None:
        self._household.undo(transfer)

    def merge(self, person: Person, into: Person) -> None:
        """`into` keeps their name and settings, and gains all that `person` has done."""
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
        """This seat, and its owner's other finished ones that were played under the same name.

        Slow in a large archive: use it in a thread.
        """
        saved, key = listed.preview, seat_key(listed.preview.origin, seat)
        self._histories.catch_up()
        played = self._histories.parts.played(saved.players[seat].person, Role.COUNTED)
        names = {
            seat_key(each.summary.origin, each.seat): name_key(each.summary.seats[each.seat].name)
            for each in played
        }
        return [each for each, name in names.items() if name == names.get(key)] or [key]

    def give(self, listed: Listed, seat: Seat, to: Person, seats: list[str] | None = None) -> None:
        """`seats` are those that `alike` gave, if they go too."""
        source = listed.preview.players[seat].person
        seats = seats or [seat_key(listed.preview.origin, seat)]
        self._household.transfer(TransferKind.GIFT, source, to.id, seats)
