"""The day's three for one person: a newcomer starts in the game that they have been taught."""

from collections.abc import Container
from datetime import date

from game.model.lessons import courses
from game.model.progress import Progress
from game.model.puzzles import Puzzle, puzzles_of, starter_of
from game.rulesets.catalogue import catalogue, offered_in

SOLVED_AS_A_NEWCOMER = 5


def daily_puzzles(
    day: date, progress: Progress, lessons_done: Container[str], language: str
) -> list[Puzzle]:
    easy, *harder = puzzles_of(day)
    starter = starter_of(day, known_games(lessons_done, language))
    # Solving one of the three must not change them.
    solved = set(filter(progress.is_solved, progress.marks)) - {p.id for p in (starter, *harder)}
    return [starter if len(solved) < SOLVED_AS_A_NEWCOMER else easy, *harder]


def known_games(lessons_done: Container[str], language: str) -> list[str]:
    """Before any lesson, the one that captures as the language's own game does."""
    begun = [game for game, course in courses().items() if course[0].id in lessons_done]
    usual = offered_in(language)[0].rules.capture
    alike = [game for game in courses() if catalogue()[game].rules.capture == usual]
    return begun or alike or list(courses())
