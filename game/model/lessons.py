"""The lessons, read from `data/lessons/`: see `docs/lessons.md`."""

from collections.abc import Container, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import cache

import msgspec

from game.engine.cards import parse_cards
from game.engine.moves import Move
from game.engine.position import parse_position
from game.engine.rules import ONE_ROUND
from game.engine.scoring import Category
from game.engine.seating import Seat, Seating
from game.engine.state import State
from game.rulesets.catalogue import catalogue
from game.rulesets.data_files import read_data_files

LEARNER: Seat = 0
TEACHING = "teaching"  # in place of a level: the teacher plays only what the lesson says


class Topic(StrEnum):
    """A page of pictures."""

    SUITS = "suits"
    COURTS = "courts"


class LessonMove(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One move of a step. The learner has to find theirs; anyone else's is played for them."""

    cards: str  # the card, then what it takes
    say: str = ""  # before it
    if_taking: str = ""  # what is wrong with any other capture
    if_laying: str = ""  # and with laying any other card

    @property
    def move(self) -> Move:
        card, *take = parse_cards(self.cards)
        return Move(card, tuple(take))


class LessonStep(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    position: str
    plays: tuple[LessonMove, ...]
    done: str  # said after the last of them
    page: Topic | None = None  # shown first
    shows_hand: bool = False  # the teacher's
    counts: tuple[Category, ...] = ()  # the lines of the score pad to show at the end


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    rules_id: str
    teacher: str  # a character
    steps: tuple[LessonStep, ...]
    others: tuple[str, ...] = ()  # the characters in the remaining seats
    teams: int = 0  # with teams, the teacher is the learner's partner
    course: str = ""  # the game whose tutorial it is a chapter of
    order: int = 0

    @property
    def seating(self) -> Seating:
        return Seating(2 + len(self.others), self.teams)

    @property
    def teacher_seat(self) -> Seat:
        return self.teams or 1

    def start(self, step: LessonStep) -> State:
        rules = replace(catalogue()[self.rules_id].rules, target=ONE_ROUND)
        return parse_position(rules, self.seating, step.position)

    def messages(self) -> Iterator[str]:
        """All that the catalogues translate."""
        yield self.title
        for step in self.steps:
            for play in step.plays:
                yield from filter(None, (play.say, play.if_taking, play.if_laying))
            yield step.done


@cache
def lessons() -> dict[str, Lesson]:
    found = read_data_files("game.model", "data/lessons", Lesson)
    return {each.id: each for each in sorted(found, key=lambda each: (each.order, each.id))}


def course_followed(done: Container[str]) -> str:
    """The game of which most chapters are done, if any is."""
    taught = [each.course for each in lessons().values() if each.course and each.id in done]
    return max(taught, key=taught.count, default="")


def courses() -> dict[str, list[Lesson]]:
    """The chapters of each tutorial, by the id of its game."""
    chapters = {
        game: [each for each in lessons().values() if each.course == game] for game in catalogue()
    }
    return {game: course for game, course in chapters.items() if course}


def chapter_after(lesson: Lesson, done: Container[str]) -> Lesson | None:
    """Return the next chapter or, after the last, the first that was skipped."""
    course = courses()[lesson.course]
    skipped = [each for each in course if each.id not in done]
    return next(iter(course[course.index(lesson) + 1 :] or skipped), None)


def is_known(lesson: Lesson, done: Container[str]) -> bool:
    """Whether the lesson is done. A tutorial's first chapter counts for a host's lesson."""
    return any(each.id in done for each in (lesson, *courses().get(lesson.rules_id, [])[:1]))
