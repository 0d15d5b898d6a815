"""What a person has done with the puzzles and warm-ups, and when their own mistakes come back."""

import zlib
from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from game.engine.rules import ONE_ROUND
from game.engine.seating import Seating
from game.engine.state import State
from game.rulesets.catalogue import catalogue
from game.rulesets.house import HIGHEST_TARGET, with_house_rules

WAITS = tuple(timedelta(days) for days in (1, 3, 7, 21))
MOST_MISTAKES = 100
_MOST_MATCHES = 500
_TIME_ZONES = timedelta(1)
_MOST_POINTS = 10_000


class Mark(StrEnum):
    """How a puzzle went, from the worst to the best."""

    MISSED = "missed"
    SOLVED = "solved"
    FIRST_TRY = "first-try"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        """Accept a mark typed with capitals or spaces."""
        return next((mark for mark in cls if mark == str(value).strip().lower()), None)


_RANKS = {mark: rank for rank, mark in enumerate(Mark)}


class Mistake(Struct, frozen=True):
    rules_id: str
    house: dict[str, bool | int | str]
    seating: Seating
    position: str
    played: str
    due: date = date.min
    step: Annotated[int, Meta(ge=0, lt=len(WAITS))] = 0  # the times in a row that it was put right
    tries: Annotated[int, Meta(ge=0)] = 0  # tells the later of two copies without a clock
    seat: str = ""  # the `seat_key` of where it was made, so that it leaves with its match
    person: str = ""  # who is written in that seat
    # The match as it stood. Without `scores` the move is judged by the round's points.
    scores: tuple[Annotated[int, Meta(ge=0, le=_MOST_POINTS)], ...] = ()  # from the mover's side on
    target: Annotated[int, Meta(ge=0, le=HIGHEST_TARGET)] = ONE_ROUND

    @property
    def key(self) -> str:
        return f"{zlib.crc32(f'{self.rules_id} {self.position}'.encode()):08x}"

    def is_due(self, day: date) -> bool:
        """Whether it comes back today. A date set by a clock that ran ahead counts as due."""
        return not timedelta(0) < self.due - day <= WAITS[self.step] + _TIME_ZONES

    def start(self) -> State:
        from game.engine.position import parse_position

        rules = with_house_rules(catalogue()[self.rules_id].rules, self.house)
        return parse_position(replace(rules, target=self.target), self.seating, self.position)


def _highest(one: dict[date, int], other: dict[date, int]) -> dict[date, int]:
    """Return each day's higher count, since two copies may count the same exercises."""
    return {day: max(one.get(day, 0), other.get(day, 0)) for day in sorted({*one, *other})}


class PuzzleProgress(Struct, frozen=True):
    marks: dict[str, Mark] = {}  # by puzzle
    mistakes: tuple[Mistake, ...] = ()
    rounds_reviewed: dict[str, Annotated[int, Meta(ge=0)]] = {}  # by a match's origin
    learnt: tuple[str, ...] = ()  # the keys of mistakes that no old copy may bring back
    warm_ups: dict[str, dict[date, int]] = {}  # the exercises solved, by warm-up and day

    def is_solved(self, puzzle_id: str) -> bool:
        return self.marks.get(puzzle_id, Mark.MISSED) is not Mark.MISSED

    def due_on(self, day: date) -> list[Mistake]:
        return sorted((m for m in self.mistakes if m.is_due(day)), key=lambda m: m.due)

    def merged(self, other: "PuzzleProgress") -> "PuzzleProgress":
        """The best mark of each puzzle, the latest state of each mistake, and every day's work."""
        learnt = {*self.learnt, *other.learnt}
        by_age = sorted((*other.mistakes, *self.mistakes), key=lambda m: (m.tries, m.due))
        mistakes = {each.key: each for each in by_age if each.key not in learnt}
        # Those that are on their way to being learnt outlast those never tried.
        kept = sorted(mistakes.values(), key=lambda each: (each.step, each.due, each.key))
        marks = sorted((*other.marks.items(), *self.marks.items()), key=lambda m: _RANKS[m[1]])
        rounds = {o: n for o, n in other.rounds_reviewed.items() if o not in self.rounds_reviewed}
        rounds |= {
            o: max(n, other.rounds_reviewed.get(o, 0)) for o, n in self.rounds_reviewed.items()
        }
        return PuzzleProgress(
            dict(sorted(dict(marks).items())),
            tuple(kept[-MOST_MISTAKES:]),
            dict(list(rounds.items())[-_MOST_MATCHES:]),
            tuple(sorted(learnt)),
            {
                key: _highest(self.warm_ups.get(key, {}), other.warm_ups.get(key, {}))
                for key in sorted({*self.warm_ups, *other.warm_ups})
            },
        )

    def warmed_up(self, warm_up_id: str, day: date) -> "PuzzleProgress":
        """Return the progress with one more exercise solved."""
        solved = self.warm_ups.get(warm_up_id, {}).get(day, 0) + 1
        return self.merged(PuzzleProgress(warm_ups={warm_up_id: {day: solved}}))

    def marked(self, puzzle_id: str, mark: Mark) -> "PuzzleProgress":
        """Return the progress with the better mark. Only a first try can earn the top one."""
        if mark is Mark.FIRST_TRY and puzzle_id in self.marks:
            mark = Mark.SOLVED
        return self.merged(PuzzleProgress({puzzle_id: mark}))

    def reviewed(self, origin: str, rounds: int, found: list[Mistake]) -> "PuzzleProgress":
        """Return the progress with the mistakes of a match's first `rounds`, if they are new."""
        if self.rounds_reviewed.get(origin, 0) >= rounds:
            return self
        return PuzzleProgress(mistakes=tuple(found), rounds_reviewed={origin: rounds}).merged(self)

    def practised(self, mistake: Mistake, day: date, *, is_right: bool) -> "PuzzleProgress":
        """Return the progress with the mistake put off or dropped if right, or restarted if not."""
        kept = next((each for each in self.due_on(day) if each.key == mistake.key), None)
        if kept is None:
            return self
        if (step := kept.step + 1 if is_right else 0) == len(WAITS):
            return self.merged(PuzzleProgress(learnt=(kept.key,)))
        later = msgspec.structs.replace(
            kept, step=step, due=day + WAITS[step], tries=kept.tries + 1
        )
        return self.merged(PuzzleProgress(mistakes=(later,)))
