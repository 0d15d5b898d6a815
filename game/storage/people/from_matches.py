"""Stores the people known only from matches: an older release's, or those whose file is lost."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from game.model import old_seats, other_computers
from game.model.home import Home
from game.model.old_seats import MatchSeats
from game.model.ownership import FIRST, Ownership
from game.model.people import Person
from game.model.saved import GUEST, Player
from game.problem import N_
from game.storage.files.documents import DocumentStore
from game.storage.files.problems import MetOnce
from game.storage.matches.old_summaries import old_summaries
from game.storage.people.first_folder import FirstFolder
from game.storage.people.store import PeopleStore
from game.storage.progress import PUZZLE_RESULTS
from game.storage.recent_lines import HEARD
from game.storage.settings import SettingsFiles, portable, settings_from

_TWO_COMPUTERS = N_(
    "Matches from two computers seem to have met here, and some may have gone to the wrong "
    "player. If so, use “Give to…” in Saved matches. If someone is here twice, use "
    "“Merge two players” under Players."
)


class PeopleFromMatches:
    def __init__(
        self,
        home: Home,
        store: PeopleStore,
        settings: SettingsFiles,
        first_folder: FirstFolder,
        documents: DocumentStore,
    ) -> None:
        self._home = home
        self._store = store
        self._settings = settings
        self._first_folder = first_folder
        self._documents = documents

    def add(
        self,
        stored: list[Person],
        matches: Sequence[MatchSeats],
        known: Ownership,
        oldest: str,
        spare_id: str,
    ) -> Person | None:
        """Give every seat an owner. Returns whoever played last, if a first person was upgraded.

        `oldest` is the name of the oldest match's file, which tells this computer from others.
        `spare_id` is that of a first person who is not stored yet.
        """
        first = self._upgraded_first(stored, matches, known, oldest, spare_id)
        people = [first, *(each for each in stored if each.id != first.id)] if first else [*stored]
        people += _rebuilt(people, matches, known)
        people += (strangers := other_computers.strangers(people, matches, known))
        nameless, have_met = self._told_apart(people, matches, known) if first else ({}, False)
        newcomers, transfers = old_seats.decide(people, matches, known, nameless)
        people += newcomers
        for entry in self._first_folder.other_names(first) if first else ():
            person = entry.person(old_seats.derived_id(entry.changed, entry.name))
            if not old_seats.person_named(person.player, people):
                people.append(replace(person, order=len(people)))
                have_met = True
        if have_met or strangers:
            self._documents.notices.add_once(MetOnce(_TWO_COMPUTERS))
        for person in people:
            if person not in stored:
                self._store.write(person)
        self._store.transfers.add(tuple(transfers))
        if first is None or self._documents.problem:
            return None
        last = self._hand_over(first, people)
        self._write_spares(people)
        return last

    def _told_apart(
        self, people: list[Person], matches: Sequence[MatchSeats], known: Ownership
    ) -> tuple[dict[str, Person], bool]:
        """Who sat without a name, by origin, and whether several computers' matches are here."""
        if not self._first_folder.exists():
            return {}, False
        listed = {ending.summary.origin for ending, _ in old_summaries(self._home.old_summaries)}
        named = other_computers.first_seats(people, matches, known)
        if all(each == people[0] for each in named.values()):
            waiting = [each for each in matches if old_seats.undecided(each, known)]
            return {}, other_computers.has_gaps(waiting, listed)
        return other_computers.nameless_sitters(people[0], named, matches, listed), True

    def _write_spares(self, people: list[Person]) -> None:
        """Read each document once, which gives it the spare that older releases lacked."""
        self._documents.open(self._home.heard, HEARD).read()
        for each in people:
            self._settings.of(each.id, people).read()
            self._documents.open(self._home.puzzles_of(each.id), PUZZLE_RESULTS).read()

    def _upgraded_first(
        self,
        people: list[Person],
        matches: Sequence[MatchSeats],
        known: Ownership,
        oldest: str,
        spare_id: str,
    ) -> Person | None:
        """The first person of an older release's folder, unless there is none to upgrade."""
        waiting = [match for match in matches if old_seats.undecided(match, known)]
        if not self._first_folder.exists():
            seats = (seat for match in waiting for _, seat in old_seats.undecided(match, known))
            needs_one = any(not (people and seat.name) or seat.person == FIRST for seat in seats)
            if not needs_one or any(each.is_first for each in people):
                return None
        first = self._first_folder.person(people, oldest, waiting[:1], self._last_seat().name)
        if first.person in people:
            return first.person
        if not first.has_folder and self._store.has_belongings(spare_id):
            first = first._replace(person=replace(first.person, id=spare_id))
        return old_seats.named_first(first, people, matches, known)

    def _hand_over(self, first: Person, people: list[Person]) -> Person:
        """Move the settings and the folder that an older release kept for its first person."""
        self._settings.assign_outer(first, people)
        if self._first_folder.exists():
            with suppress(OSError):  # it is read where it lies, and moved another day
                self._first_folder.hand_to(first.id, self._documents.notices)
            return first
        # 0.1.0 had one set of settings. Whoever set up its last game keeps them too.
        seat, settings = self._last_seat(), portable(self._settings.outer())
        last = not seat.person and old_seats.person_named(seat, people)
        if last and last != first:
            self._settings.of(last.id, people).change(lambda own: settings | own)
        return last or first

    def _last_seat(self) -> Player:
        players = settings_from(self._settings.outer()).last_game.players
        return next((each for each in players if not each.level), Player())


def _rebuilt(people: list[Person], matches: Sequence[MatchSeats], known: Ownership) -> list[Person]:
    """Return the people who have a seat but no file, under their latest name."""
    ids = {*(each.id for each in people), GUEST, ""}
    seats = {
        holder: seat
        for match in matches
        for place, seat in enumerate(match.seats)
        if not seat.level and (holder := known.holder(match.origin, place, seat)) not in ids
    }
    rebuilt: list[Person] = []
    for person_id, seat in seats.items():
        person = old_seats.from_seat(person_id, seat, [*people, *rebuilt])
        rebuilt.append(replace(person, is_first=not (people or rebuilt)))
    return rebuilt
