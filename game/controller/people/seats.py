"""The one boundary where a seat becomes a person's. Past it, a seat holds an id or is a guest's."""

from collections.abc import Sequence
from dataclasses import replace

from game.controller.people.household import Household
from game.engine.seating import Seat
from game.model.old_seats import person_named
from game.model.ownership import FIRST, UNDECIDED
from game.model.people import Person, name_key
from game.model.saved import GUEST, Player, SavedMatch, clean_players

Players = tuple[Player, ...]


class Seats:
    def __init__(self, household: Household) -> None:
        self._household = household

    def for_stored(self, saved: SavedMatch) -> SavedMatch:
        """Return the match with its people's present ids, names and portraits, or as guests."""
        household, origin = self._household, saved.origin

        def owner(place: Seat, seat: Player) -> Person | None:
            holder = household.ownership.holder(origin, place, seat)
            if holder != UNDECIDED:
                return household.find(holder)
            # Any computer's first person may have left this mark, and only a name can tell which.
            return None if seat.person == FIRST and not seat.name else self._named(seat)

        owners = [None if e.level else owner(place, e) for place, e in enumerate(saved.players)]
        return replace(saved, players=_seated(saved.players, owners))

    def for_setup(self, remembered: Sequence[Player]) -> list[Player]:
        """Return the last game's seats, with an older release's names turned into ids."""

        def now(seat: Player) -> Player:
            is_old = seat.person == FIRST or (seat.name and not seat.person)
            person = self._named(seat) if is_old else self._household.find(seat.person)
            return person.player if person and not seat.level else seat

        return list(map(now, remembered))

    def for_new_match(self, players: Players) -> Players:
        """Return the players, with the present person in an empty seat. It adds no person."""
        household, seats = self._household, self.for_setup(players)
        owners = [
            None if each.level else household.find(each.person or household.current.id)
            for each in seats
        ]
        owners = [
            None if e.name and not e.person else o for e, o in zip(seats, owners, strict=True)
        ]
        for person in filter(None, owners):
            household.settle(person)
        return _seated(seats, owners)

    def typed_over(self, players: Sequence[Player]) -> Seat | None:
        """Return the first seat whose person's name was replaced by an unknown one, if any."""
        household = self._household
        for place, seat in enumerate(clean_players(tuple(players))):
            if seat.name and household.find(seat.person) and not household.called(seat.name):
                return place
        return None

    def from_setup(self, players: Sequence[Player]) -> Players:
        """Store New game's new names and portraits, and give the screen to someone seated.

        Ask about any seat that is `typed_over` first, or its new name makes a new person.
        """
        household = self._household
        household.refresh()
        seats = list(clean_players(tuple(players)))
        seated: list[str] = []
        waiting = [place for place, e in enumerate(seats) if not e.level and e.person != GUEST]
        # Whoever has not been typed over keeps their seat.
        for place in sorted(waiting, key=lambda place: not self._is_untouched(seats[place])):
            person = self._meant_by(seats[place])
            if person and person.id not in seated:
                seats[place] = person.player
                seated.append(person.id)
            else:
                seats[place] = replace(seats[place], person=GUEST if seats[place].name else "")
        if seated and household.current.id not in seated:
            household.switch(next(each.person for each in seats if each.person in seated))
        return tuple(seats)

    def _named(self, seat: Player) -> Person | None:
        person = person_named(seat, self._household.known)
        return person and self._household.find(person.id)

    def _is_untouched(self, seat: Player) -> bool:
        sitter = self._household.find(seat.person)
        return sitter is not None and name_key(seat.name) in ("", name_key(sitter.name))

    def _meant_by(self, seat: Player) -> Person | None:
        household = self._household
        sitter = household.find(seat.person)
        named = sitter if self._is_untouched(seat) else household.called(seat.name)
        has_new_face = bool(seat.face) and (sitter is None or seat.face != sitter.portrait)
        if named is None:
            face = seat.face if has_new_face else ""
            return household.add(seat.name, face) if seat.name else None
        if named.is_removed:
            household.restore(named.id)
        if named is sitter and seat.name not in ("", named.name):
            household.rename(named.id, seat.name)  # only its capitals differ
        if named is sitter and has_new_face:
            household.set_portrait(named.id, seat.face)
        return household.find(named.id)


def _seated(players: Sequence[Player], owners: Sequence[Person | None]) -> Players:
    """Return the players with nobody in two seats: an id wins, then a name; the rest are guests."""
    seats = [each if each.level else replace(each, person=GUEST) for each in players]
    ranked = sorted(range(len(seats)), key=lambda n: (not players[n].person, not players[n].name))
    for place in ranked:
        if (owner := owners[place]) and all(each.person != owner.id for each in seats):
            seats[place] = owner.player
    return tuple(seats)
