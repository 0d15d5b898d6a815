"""Decides, once, who sat in the seats that 0.1.0 and 1.0.0 stored without a lasting id.

This, with `other_computers`, is the only place where a stored name leads to a person.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.engine.seating import Seat
from game.model.faces import PORTRAITS
from game.model.ownership import FIRST, UNDECIDED, Ownership, Transfer, TransferKind, seat_key
from game.model.people import Person, Seated, answering_to, free_portrait, name_key
from game.model.saved import GUEST


class MatchSeats(NamedTuple):
    origin: str
    seats: Sequence[Seated]
    is_finished: bool = True


class FirstPerson(NamedTuple):
    """What an older release's folder says of its first person."""

    person: Person  # under the id that they are to have
    is_readable: bool  # False if their file is damaged or lost, and past names with it
    has_folder: bool  # 1.0.0 has been here, and gave everyone else a folder too
    last_name: str  # in the last game that was set up


def derived_id(*facts: object) -> str:
    """Return an id that is the same on every computer that upgrades the same files."""
    return hashlib.sha256(repr(facts).encode(errors="replace")).hexdigest()[:16]


def person_named(seat: Seated, people: Sequence[Person]) -> Person | None:
    """Return the person whom a seat without an id names. `people` has the first one first."""
    if not (key := name_key(seat.name)):
        return next(iter(people), None)
    by_old_id = hashlib.sha256(key.encode()).hexdigest()[:16]  # as 1.0.0 made them
    firsts = [each for each in people if each.is_first and seat.person == FIRST]
    found = (
        *(each for each in firsts if key in (name_key(each.name), *each.answers_to)),
        *(each for each in people if key in each.answers_to),
        *(each for each in people if key == name_key(each.name) or each.id == by_old_id),
    )
    return next(iter(found), None)


def named_first(
    first: FirstPerson, others: Sequence[Person], matches: Sequence[MatchSeats], known: Ownership
) -> Person:
    """The first person with the names that the matches, oldest first, show to be theirs."""
    person = first.person
    seats = [seat for match in matches for _, seat in undecided(match, known)]
    unknown = [seat for seat in seats if seat.name and not person_named(seat, others)]
    own: list[Seated] = []
    if not first.is_readable:
        own = [seat for seat in seats if seat.person == FIRST and seat.name]
        if first.has_folder:
            opposite = {name_key(seat.name) for seat in _beside_the_first(matches)}
            own = [*(seat for seat in unknown if name_key(seat.name) not in opposite), *own]
    if not (own or person.answers_to or person.name) and all(seat.name for seat in seats):
        # Nobody has played without a name, so the settings belong to someone who has one.
        keys = [name_key(seat.name) for seat in unknown]
        key = next((each for each in (name_key(first.last_name), *keys) if each in keys), None)
        own = [seat for seat in unknown if name_key(seat.name) == key]
    faces = [seat.face for seat in own or seats if seat.face in PORTRAITS and seat.person]
    keys = [*person.answers_to, *(name_key(seat.name) for seat in own)]
    return replace(
        person,
        name=person.name or (own[-1].name if own else ""),
        portrait=faces[-1] if faces and (own or not first.is_readable) else person.portrait,
        answers_to=tuple(dict.fromkeys(keys)),
    )


def decide(
    people: Sequence[Person],
    matches: Sequence[MatchSeats],
    known: Ownership,
    nameless: Mapping[str, Person],
) -> tuple[list[Person], list[Transfer]]:
    """Return the people to add, and each undecided seat's owner. `matches` is oldest first.

    `nameless` has, by origin, who sat without a name where that is known.
    """
    everyone = list(people)
    latest = {name_key(s.name): s for match in matches for _, s in undecided(match, known)}
    moved: dict[tuple[str, str], list[str]] = defaultdict(list)
    found: dict[tuple[str, str], Person] = {}
    for match in {each.origin: each for each in matches}.values():
        taken = set(known.owners(match.origin, match.seats))
        # A name says more than a blank, so it has the seat if both mean one person.
        for place, seat in sorted(undecided(match, known), key=lambda each: not each[1].name):
            written = seat.name, seat.person
            if not (person := found.get(written) or person_named(seat, everyone)):
                key = name_key(seat.name)
                person = from_seat(derived_id(match.origin, key), latest[key], everyone)
                everyone.append(person)
            found[written] = person
            sitter = None if seat.name else nameless.get(match.origin)
            person = sitter or person
            target = GUEST if known.merged(person.id) in taken else person.id
            taken.add(known.merged(target))
            # 1.0.0 gave the first person whatever a seat with their mark earned.
            is_taken_away = bool(sitter or seat.person == FIRST) and target != everyone[0].id
            source = everyone[0].id if is_taken_away else UNDECIDED
            moved[source, target].append(seat_key(match.origin, place))
    transfers = [
        Transfer(
            id=derived_id(target, keys),
            kind=TransferKind.UPGRADE,
            source=source,
            target=target,
            seats=tuple(keys),
        )
        for (source, target), keys in moved.items()
    ]
    return everyone[len(people) :], transfers


def from_seat(person_id: str, seat: Seated, others: Sequence[Person]) -> Person:
    portrait = seat.face if seat.face in PORTRAITS else free_portrait(others)
    return answering_to(Person(person_id, seat.name, portrait, order=len(others)), others)


def undecided(match: MatchSeats, known: Ownership) -> list[tuple[Seat, Seated]]:
    return [
        (place, seat)
        for place, seat in enumerate(match.seats)
        if seat.level is None and known.holder(match.origin, place, seat) == UNDECIDED
    ]


def _beside_the_first(matches: Sequence[MatchSeats]) -> Iterator[Seated]:
    for match in matches:
        people = [seat for seat in match.seats if seat.level is None]
        if any(seat.person == FIRST or not seat.name for seat in people):
            yield from (seat for seat in people if seat.person != FIRST)
