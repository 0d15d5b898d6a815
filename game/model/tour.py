"""The tour's tables, read from `data/tour/`: see `docs/tour.md`."""

from dataclasses import replace
from functools import cache

import msgspec

from game.engine.rules import Rules
from game.engine.seating import Seat, Seating
from game.model.places import places
from game.model.saved import Player
from game.rulesets.catalogue import catalogue
from game.rulesets.data_files import read_data_files

TRAVELLER: Seat = 0
TOUR_OCCASION = "tour:"


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str  # in saves, and in the names of the stars that are kept
    rules_id: str
    target: int
    allowed_loss: float  # points a round, for the third star; lowering it would take stars away
    level: str  # of every character, a partner too
    characters: tuple[str, ...]  # ids, from seat 1
    teams: int = 0
    behind: int = 0  # the points that each other side starts with
    lesson: str = ""  # shows the rule that is new here

    @property
    def place(self) -> str:
        return next(each.place for each in stops().values() if self in each.tables)

    @property
    def number(self) -> int:
        """The table's number within its place, from 1."""
        return stops()[self.place].tables.index(self) + 1

    @property
    def occasion(self) -> str:
        return TOUR_OCCASION + self.id

    @property
    def rules(self) -> Rules:
        return replace(catalogue()[self.rules_id].rules, target=self.target)

    @property
    def seating(self) -> Seating:
        return Seating(1 + len(self.characters), self.teams)

    @property
    def head_start(self) -> tuple[int, ...]:
        return (0, *[self.behind] * (self.seating.sides - 1)) if self.behind else ()

    @property
    def computers(self) -> tuple[Player, ...]:
        return tuple(Player(level=self.level, face=face) for face in self.characters)

    @property
    def partners(self) -> list[str]:
        seats = self.seating.seats_of(self.seating.side_of(TRAVELLER))
        return [self.characters[seat - 1] for seat in seats if seat != TRAVELLER]

    @property
    def rivals(self) -> list[str]:
        return [each for each in self.characters if each not in self.partners]


class Stop(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    place: str
    fact: str  # on its postcard; a catalogue message
    tables: tuple[Table, ...]


@cache
def stops() -> dict[str, Stop]:
    """Return the stops by place, in the order of travel."""
    found = read_data_files("game.model", "data/tour", Stop)
    return {each.place: each for each in sorted(found, key=lambda s: places()[s.place].order)}


@cache
def tables() -> dict[str, Table]:
    return {table.id: table for stop in stops().values() for table in stop.tables}


def table_of(occasion: str) -> Table | None:
    """Return the tour table that an occasion names, or None if this version has no such table."""
    is_on_tour = occasion.startswith(TOUR_OCCASION)
    return tables().get(occasion.removeprefix(TOUR_OCCASION)) if is_on_tour else None


def place_of(occasion: str) -> str | None:
    table = table_of(occasion)
    return table.place if table else None


def table_after(table: Table) -> Table | None:
    order = list(tables().values())
    return next(iter(order[order.index(table) + 1 :]), None)
