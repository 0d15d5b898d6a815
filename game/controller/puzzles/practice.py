"""One person's puzzles and warm-ups: the day's three, what is solved, and what is due."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from datetime import date
from functools import partial, reduce
from typing import NamedTuple

from msgspec.structs import replace

from game.controller.background import IsCancelled, Report, Work
from game.controller.matches.history import History
from game.controller.puzzles.mistakes import mistakes_in
from game.model.lessons import courses
from game.model.ownership import Ownership
from game.model.progress import Mark, Mistake, PuzzleProgress
from game.model.puzzles import Puzzle, puzzles_of, starter_of
from game.model.saved import SavedMatch
from game.model.warm_ups import WARM_UPS, WarmUp, warm_ups_in
from game.problem import Problem
from game.rulesets.catalogue import catalogue, offered_in
from game.storage.files.documents import DocumentFile

_LATEST_MATCHES = 10  # of the finished, and of the unfinished


class _Candidate(NamedTuple):
    origin: str
    rounds: int  # that are finished
    read: Callable[[], SavedMatch]


class Practice:
    def __init__(
        self,
        files: Sequence[DocumentFile[PuzzleProgress]],
        history: History,
        ownership: Callable[[], Ownership] = Ownership,
        today: Callable[[], date] = date.today,
    ) -> None:
        """`files` are the person's own, and then those of anyone merged into them."""
        self.today = today
        self._files = files
        self._history = history
        self._ownership = ownership

    def progress(self) -> PuzzleProgress:
        """Return the person's progress, less mistakes from matches that are now someone else's."""
        progress = reduce(PuzzleProgress.merged, [each.read() for each in self._files])
        return replace(progress, mistakes=tuple(filter(self._is_own, progress.mistakes)))

    def mark(self, puzzle: Puzzle, mark: Mark) -> None:
        self._files[0].change(lambda progress: progress.marked(puzzle.id, mark))

    def warm_ups_solved(self, *, only_today: bool = False) -> Counter[str]:
        """Return the exercises solved in each warm-up, summed over merged people."""
        solved, today = Counter[str](), self.today()
        for file in self._files:
            for key, days in file.read().warm_ups.items():
                solved[key] += days.get(today, 0) if only_today else sum(days.values())
        return solved

    def count_warm_up(self, warm_up: WarmUp) -> None:
        day = self.today()
        self._files[0].change(lambda progress: progress.warmed_up(warm_up.id, day))

    def practise(self, mistake: Mistake, *, is_right: bool) -> None:
        day = self.today()
        for file in self._files:
            file.change(lambda progress: progress.practised(mistake, day, is_right=is_right))

    def gather_mistakes(self, work: Work, changed: Callable[[], object]) -> None:
        """Reviews the new rounds that the person played alone, keeping what each match shows."""
        history, done = self._history, self.progress().rounds_reviewed
        alone = [each for each in history.unfinished() if len(each.preview.people) == 1]
        begun = [_Candidate(e.preview.origin, e.finished_rounds, e.read) for e in alone]

        def look(report: Report, cancelled: IsCancelled) -> list[_Candidate]:
            history.catch_up(report, cancelled)
            finished = [
                _Candidate(each.summary.origin, each.summary.rounds, partial(history.read, each))
                for each in reversed(history.latest(_LATEST_MATCHES, alone=True))
            ]
            latest = [*begun[:_LATEST_MATCHES], *finished]
            return [each for each in latest if done.get(each.origin, 0) < each.rounds]

        def search(match: _Candidate, report: Report, cancelled: IsCancelled) -> list[Mistake]:
            with suppress(Problem):
                return mistakes_in(match.read(), done.get(match.origin, 0), cancelled)
            return []

        def review(waiting: list[_Candidate]) -> None:
            if waiting:
                work.start_long(partial(search, waiting[0]), partial(keep, waiting))
            changed()

        def keep(waiting: list[_Candidate], found: list[Mistake]) -> None:
            origin, rounds, _ = waiting[0]
            self._files[0].change(lambda progress: progress.reviewed(origin, rounds, found))
            review(waiting[1:])

        work.start_long(look, review)

    def _is_own(self, mistake: Mistake) -> bool:
        ownership = self._ownership()
        holder = ownership.holder_of(mistake.seat, mistake.person)
        return not holder or ownership.merged(holder) == self._history.person.id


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
