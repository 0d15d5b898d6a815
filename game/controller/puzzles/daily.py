"""The day's three puzzles for one person, or three warm-ups for a newcomer."""

from collections.abc import Container
from datetime import date

from game.model.lessons import courses
from game.model.progress import PuzzleProgress
from game.model.puzzles import Puzzle, puzzles_of, starter_of
from game.model.warm_ups import WARM_UPS, WarmUp, warm_ups_in
from game.rulesets.catalogue import catalogue, offered_in

SOLVED_AS_A_NEWCOMER = 5


def daily_puzzles(
    day: date, progress: PuzzleProgress, lessons_done: Container[str], language: str
) -> list[Puzzle]:
    easy, *harder = puzzles_of(day)
    starter = starter_of(day, known_games(lessons_done, language))
    # Solving one of the three must not change them.
    solved = set(filter(progress.is_solved, progress.marks)) - {p.id for p in (starter, *harder)}
    return [starter if len(solved) < SOLVED_AS_A_NEWCOMER else easy, *harder]


def known_games(lessons_done: Container[str], language: str) -> list[str]:
    """Return the games taught so far; before any lesson, the one nearest the language's."""
    begun = [game for game, course in courses().items() if course[0].id in lessons_done]
    usual = offered_in(language)[0].rules.capture
    alike = [game for game in courses() if catalogue()[game].rules.capture == usual]
    return begun or alike or list(courses())


A_DAY = 3
EXERCISES_EACH = 3


def daily_warm_ups(day: date, lessons_done: Container[str], language: str) -> list[WarmUp]:
    """Return the day's warm-ups: those already taught in turn, filled up with the easiest."""
    taught = [each for each in WARM_UPS if each.lesson_id in lessons_done]
    easiest = warm_ups_in(known_games(lessons_done, language)[0])
    pool = list(dict.fromkeys([*taught, *easiest]))[: max(A_DAY, len(taught))]
    chosen = {pool[(day.toordinal() * A_DAY + place) % len(pool)] for place in range(A_DAY)}
    return [each for each in WARM_UPS if each in chosen]
