"""Tells apart the first people of computers whose folders met before they had ids of their own."""

from collections.abc import Sequence, Set
from dataclasses import replace

from game.model.old_seats import MatchSeats, derived_id, from_seat, person_named, undecided
from game.model.ownership import FIRST, Ownership
from game.model.people import Person, Seated, name_key, plain_key


def strangers(
    people: Sequence[Person], matches: Sequence[MatchSeats], known: Ownership
) -> list[Person]:
    """Return other computers' first people, joining names that differ only in accents."""
    firsts = [(match.origin, seat) for match in matches for seat in _named_firsts(match, known)]
    by_name = {seat.name: seat for _, seat in firsts}
    unknown = {name for name, seat in by_name.items() if not person_named(seat, people)}
    spellings: dict[str, list[tuple[str, Seated]]] = {}
    for origin, seat in firsts:
        if seat.name in unknown:
            spellings.setdefault(plain_key(seat.name), []).append((origin, seat))
    found: list[Person] = []
    for seats in spellings.values():
        keys = tuple(dict.fromkeys(name_key(seat.name) for _, seat in seats))
        person = from_seat(derived_id(seats[0][0], keys[0]), seats[-1][1], [*people, *found])
        found.append(replace(person, answers_to=keys))
    return found


def first_seats(
    people: Sequence[Person], matches: Sequence[MatchSeats], known: Ownership
) -> dict[str, Person]:
    """Who sat as a computer's first person under a name, by the match's origin."""
    seats = {match.origin: seat for match in matches for seat in _named_firsts(match, known)}
    by_name = {seat.name: seat for seat in seats.values()}
    named = {name: person_named(seat, people) for name, seat in by_name.items()}
    return {origin: person for origin, seat in seats.items() if (person := named[seat.name])}


def nameless_sitters(
    owner: Person, named: dict[str, Person], matches: Sequence[MatchSeats], listed: Set[str]
) -> dict[str, Person]:
    """Whose a nameless seat is, by origin, as far as one computer's list of its matches shows.

    `named` is from `first_seats`, and `listed` has the origins in 1.0.0's summaries.
    """
    here = {person for origin, person in named.items() if origin in listed} or {owner}
    if len(here) > 1 or not listed:
        return {}  # no list, or one that was made after the folders had met
    sitters = dict.fromkeys(listed, *here)
    unlisted = [e.origin for e in matches if e.is_finished and e.origin not in listed]
    elsewhere = {owner, *named.values()} - here
    if len(elsewhere) == 1 and here.isdisjoint(map(named.get, unlisted)):
        sitters |= dict.fromkeys(unlisted, *elsewhere)
    return sitters


def has_gaps(matches: Sequence[MatchSeats], listed: Set[str]) -> bool:
    """Whether the list skips a nameless first person's match, as it does another computer's."""
    last = max((n for n, each in enumerate(matches) if each.origin in listed), default=0)
    skipped = (each for each in matches[:last] if each.is_finished and each.origin not in listed)
    return any(seat.person == FIRST and not seat.name for each in skipped for seat in each.seats)


def _named_firsts(match: MatchSeats, known: Ownership) -> list[Seated]:
    return [seat for _, seat in undecided(match, known) if seat.person == FIRST and seat.name]
