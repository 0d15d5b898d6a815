"""Each person's part in each decided match: the index's rows for them, and the questions asked."""

import hashlib
import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from game.engine.seating import Seat
from game.model.old_seats import MatchSeats
from game.model.ownership import Owners, Ownership
from game.model.saved import Player
from game.model.summary import Draw, MatchSummary, PlayedMatch, Share, Totals
from game.storage.matches.archive_rows import FIRST_ENDING, losses_from, summary_from
from game.storage.matches.index import Index, decoded, encoded, fact, set_fact

T = TypeVar("T")
_NOBODY = ""
_ASSIGNED_TOGETHER = 400
_WITHOUT_PARTS = "FROM endings WHERE owners IS NULL ORDER BY finished"
_DRAW = [
    f"{kind}{part}"
    for kind in ("sevens", "coins")
    for part in ("", "_dealt", "_expected", "_variance")
]


class RowStatus(IntEnum):
    COUNTED = 0
    LATER_ENDING = 1  # of a match that has ended before
    FORMER = 2  # it is now someone else's


class PersonRows:
    def __init__(self, index: Index, root: Path, coach: int, rebuild: Callable[[], object]) -> None:
        """Reviews are given if by this version of the `coach`. `rebuild` fills a lost index."""
        self._rebuild = rebuild
        self._index = index
        self._root = root
        self._coach = coach

    def waiting(self, ownership: Ownership) -> int:
        """Return how many endings still need their owners worked out by `assign`."""

        def count(db: sqlite3.Connection) -> int:
            is_current = fact(db, "ownership") == ownership.fingerprint
            where = "WHERE owners IS NULL" if is_current else ""
            return int(db.execute(f"SELECT count(*) FROM endings {where}").fetchone()[0])

        return self._index.read(count)

    def seats_to_decide(self, ownership: Ownership, known: Sequence[str]) -> list[MatchSeats]:
        """Return the seats of unassigned endings and each unknown owner's last, oldest first."""

        def find(db: sqlite3.Connection) -> list[MatchSeats]:
            owners, person = [], _NOBODY
            step = "SELECT min(person) FROM parts WHERE person > ?"
            while person := db.execute(step, (person,)).fetchone()[0]:
                owners.append(person)
            last = "SELECT ending FROM parts WHERE person = ? AND role = 0 ORDER BY finished DESC"
            lost = [db.execute(last, (each,)).fetchone() for each in owners if each not in known]
            ids = ", ".join(str(row[0]) for row in lost if row)
            queries = [f"FROM endings WHERE id IN ({ids})", _WITHOUT_PARTS]
            if fact(db, "ownership") != ownership.fingerprint:
                queries = ["FROM endings ORDER BY finished"]
            # Most matches have the same few tables, which need be held only once.
            tables: dict[tuple[Player, ...], tuple[Player, ...]] = {}
            found = []
            for query in queries:
                for (blob,) in db.execute(f"SELECT summary {query}"):
                    summary = summary_from(blob)
                    seats = tuple(Player(s.name, s.level, s.face, s.person) for s in summary.seats)
                    found.append(MatchSeats(summary.origin, tables.setdefault(seats, seats)))
            return found

        return self._index.read(find)

    def assign(self, ownership: Ownership) -> Iterator[float]:
        """Write each person's rows for the unassigned endings, yielding the share done."""

        def reopen(db: sqlite3.Connection) -> None:
            if fact(db, "ownership") != ownership.fingerprint:
                db.execute("UPDATE endings SET owners = NULL WHERE owners IS NOT NULL")
                set_fact(db, "ownership", ownership.fingerprint)

        if count := self.waiting(ownership):
            self._index.write(reopen)
        for done in range(0, count, _ASSIGNED_TOGETHER):
            yield done / count
            self._index.write(partial(_assign_some, ownership))

    def played(
        self,
        person: str,
        role: RowStatus,
        where: str = "1",
        *values: object,
        limit: int = -1,
        by_any_coach: bool = False,
    ) -> list[PlayedMatch]:
        """Return the latest matches that meet the condition, oldest first."""
        chosen = (
            f"SELECT *, 1 AS times FROM parts WHERE person = ? AND role = ? AND {where}"
            f" ORDER BY finished DESC LIMIT {limit}"
        )
        return self._with_summaries(chosen, (person, role, *values), by_any_coach=by_any_coach)

    def kinds(self, person: str, role: RowStatus) -> list[PlayedMatch]:
        """Return the first match of each kind, with how many there are, oldest first."""
        chosen = (
            "SELECT min(finished) AS finished, ending, seat, count(*) AS times"
            " FROM parts INDEXED BY parts_by_kind WHERE person = ? AND role = ? GROUP BY kind"
        )
        return self._with_summaries(chosen, (person, role))

    def totals(self, person: str) -> Totals:
        own = "person = :person AND role = 0"
        draws = ", ".join(f"total({column})" for column in _DRAW)
        everything = f"SELECT total(rounds), total(sweeps_for), total(sweeps_against), {draws}"
        repeats = (
            f"SELECT {draws} FROM (SELECT deal_code AS code, min(finished), ending AS first"
            f" FROM parts INDEXED BY parts_by_deal WHERE {own}"
            " GROUP BY deal_code HAVING count(*) > 1)"
            f" CROSS JOIN parts INDEXED BY parts_by_deal"
            f" WHERE {own} AND deal_code = code AND ending != first"
        )
        (rounds, won, lost, *drawn), again = self._ask(
            lambda db: [
                db.execute(query, {"person": person}).fetchone()
                for query in (f"{everything} FROM parts WHERE {own}", repeats)
            ]
        )
        net = [whole - part for whole, part in zip(drawn, again, strict=True)]
        shares = (Share(int(a), int(b), c, max(0, d)) for a, b, c, d in (net[:4], net[4:]))
        return Totals(int(rounds), int(won), int(lost), Draw(*shares))

    def page(self, person: str | None, start: int, size: int) -> tuple[int, list[Path]]:
        """Return a count and a page, newest first: a person's and nobody's endings, or all."""
        chosen = "SELECT id AS ending, finished FROM endings"
        if person is not None:
            chosen = " UNION ALL ".join(
                f"SELECT ending, finished FROM parts WHERE person = {who} AND role = {role.value}"
                for who in (":person", "''")
                for role in (RowStatus.COUNTED, RowStatus.LATER_ENDING)
            )
        files = (
            f"SELECT file FROM ({chosen} ORDER BY finished DESC, ending DESC"
            f" LIMIT {size} OFFSET {start}) AS page"
            " JOIN endings ON id = ending ORDER BY page.finished DESC, ending DESC"
        )
        ((count,),), rows = self._ask(
            lambda db: [
                db.execute(query, {"person": person}).fetchall()
                for query in (f"SELECT count(*) FROM ({chosen})", files)
            ]
        )
        return count, [self._root / os.fsdecode(file) for (file,) in rows]

    def _with_summaries(
        self, chosen: str, values: Sequence[object], *, by_any_coach: bool = False
    ) -> list[PlayedMatch]:
        query = (
            "SELECT file, summary, chosen.seat, owners, points_lost, times"
            f" FROM ({chosen}) AS chosen CROSS JOIN endings ON id = ending"
            " LEFT JOIN reviews ON reviews.origin = endings.origin"
            " AND reviews.finished = endings.finished AND reviews.seat = chosen.seat"
            f" AND coach {'<=' if by_any_coach else '='} {self._coach}"
            " ORDER BY chosen.finished, ending"
        )

        def find(db: sqlite3.Connection) -> list[PlayedMatch]:
            return [
                PlayedMatch(
                    os.fsdecode(file),
                    summary := summary_from(blob),
                    seat,
                    decoded(owners, Owners) if owners else (None,) * len(summary.seats),
                    losses.points if (losses := lost and losses_from(lost)) else None,
                    times,
                    losses.faults if losses else (),
                    losses.at_stake if losses else (),
                )
                for file, blob, seat, owners, lost, times in db.execute(query, values)
            ]

        return self._ask(find)

    def _ask(self, question: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query, rebuilding a damaged index rather than answering that it is empty."""
        losses = self._index.losses
        answer = self._index.read(question)
        if self._index.losses == losses:
            return answer
        self._rebuild()
        return self._index.read(question)


def _assign_some(ownership: Ownership, db: sqlite3.Connection) -> None:
    query = f"SELECT id, finished, summary {_WITHOUT_PARTS} LIMIT {_ASSIGNED_TOGETHER}"
    for ending, finished, blob in db.execute(query).fetchall():
        summary = summary_from(blob)
        origin, owners = summary.origin, ownership.owners(summary.origin, summary.seats)
        is_first = db.execute(FIRST_ENDING, (origin,)).fetchone() == (ending,)
        role = RowStatus.COUNTED if is_first else RowStatus.LATER_ENDING
        parts = [(owner, role, seat) for seat, owner in enumerate(owners) if owner]
        former = [
            (person, RowStatus.FORMER, place)
            for place, seat in enumerate(summary.seats if is_first else ())
            for person in (() if seat.level else ownership.former_owners(origin, place, seat))
        ]
        db.execute("DELETE FROM parts WHERE ending = ?", (ending,))
        db.executemany(
            f"INSERT INTO parts VALUES (?{', ?' * 21})",
            [
                (person, part, finished, ending, seat, *_facts(summary, seat, owners))
                for person, part, seat in (parts or [(_NOBODY, role, 0)]) + former
            ],
        )
        db.execute("UPDATE endings SET owners = ? WHERE id = ?", (encoded(owners), ending))


def _facts(summary: MatchSummary, place: Seat, owners: Owners) -> tuple[object, ...]:
    """The columns of `parts` from `origin` on."""
    seat, side = summary.seats[place], summary.sides[summary.seats[place].side]
    # Matches of one kind are alike in all that keepsakes, records and results look at.
    seated = [(each.side, each.level, each.level and each.face) for each in summary.seats]
    occasion = summary.occasion.partition(":")[0]
    alike = summary.rules, occasion, summary.aided, seated, owners, place, summary.winners
    digest = hashlib.sha256(msgspec.json.encode((alike, summary.deeds_of(place)))).digest()
    shares = (seat.draw.sevens, seat.draw.coins) if seat.draw else (Share(0, 0, 0, 0),) * 2
    return (
        *(summary.origin, summary.occasion, summary.aided, summary.only_person is not None),
        int.from_bytes(digest[:7]),
        *(summary.rounds, side.sweeps, sum(each.sweeps for each in summary.sides) - side.sweeps),
        int(summary.deal_code),
        *(value for share in shares for value in msgspec.structs.astuple(share)),
    )
