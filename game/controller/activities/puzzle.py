"""Positions that belong to no match: the book's puzzles, and a person's mistakes come back."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache

from game.coach.advice import Advice
from game.coach.review import review_move
from game.coach.themes import Theme
from game.controller.activities.quiz import Quiz, Verdict, find_better
from game.controller.phrases import Phrase, phrase
from game.controller.puzzles.answers import explained
from game.controller.puzzles.ideas import IDEAS, Idea, clue_to
from game.controller.puzzles.practice import Practice
from game.controller.puzzles.seats import from_the_first_seat
from game.engine.match import join_match
from game.engine.moves import Move
from game.engine.state import State
from game.model.faces import cast_for
from game.model.progress import Mark, Mistake
from game.model.puzzles import GRADES, Puzzle, parse_move
from game.model.saved import Player, SavedMatch
from game.problem import N_
from game.rulesets.catalogue import catalogue

_COMPANY = "expert"  # the level on the others' plates


def _seated_at(source: Puzzle | Mistake) -> SavedMatch:
    state, now = from_the_first_seat(source.start()), datetime.now(UTC)
    board = state.board
    seats = range(board.seating.players)
    players = [Player(level=None if seat == board.to_move else _COMPANY) for seat in seats]
    cast = cast_for(players, catalogue()[source.rules_id].home)
    return SavedMatch("0" * 32, join_match(state), cast, now, now, 0, (0,) * board.seating.sides)


class PositionQuiz(Quiz):
    def __init__(self, sources: Sequence[Puzzle | Mistake]) -> None:
        super().__init__(len(sources))
        self._match_at = cache(lambda place: _seated_at(sources[place]))

    @property
    def saved(self) -> SavedMatch:
        return self._match_at(self.place)

    @property
    def state(self) -> State:
        return self.saved.match.state

    @property
    def totals(self) -> tuple[int, ...]:
        return self.saved.tally


class PuzzlePlay(PositionQuiz):
    def __init__(self, puzzles: Sequence[Puzzle], practice: Practice) -> None:
        super().__init__(puzzles)
        self._puzzles = puzzles
        self._practice = practice

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzles[self.place]

    def heading(self) -> Phrase:
        """The theme would give the answer away, so it comes after."""
        text = N_("Grade {grade} of {grades}")
        grade = phrase(text, grade=self.puzzle.difficulty, grades=len(GRADES))
        if not self.outcome:
            return grade
        return phrase("{grade} · {theme}", grade=grade, theme=phrase(self._idea.name))

    def question(self) -> Phrase:
        return phrase(N_("One move is clearly the best here. Can you find it?"))

    def judge(self, move: Move) -> Verdict:
        if move not in self.puzzle.solutions():
            again = N_("There is a better move.")
            return Verdict(phrase("{again} {clue}", again=phrase(again), clue=self._clue))
        if advice := explained(self.view, self.puzzle.solutions(), move):
            return self.well_found(advice)
        return Verdict(
            phrase("{praise} {clue}", praise=phrase(N_("Well found.")), clue=self._clue), move
        )

    def reveal(self) -> None:
        self.think(self._answer)

    def was_tried_before(self) -> bool:
        return self.puzzle.id in self._practice.progress().marks

    def record(self, mark: Mark) -> None:
        self._practice.mark(self.puzzle, mark)

    @property
    def _idea(self) -> Idea:
        return IDEAS[Theme(self.puzzle.theme)]

    @property
    def _clue(self) -> Phrase:
        return phrase(clue_to(self.puzzle))

    def _answer(self) -> Verdict:
        answers = self.puzzle.solutions()
        if advice := explained(self.view, answers):
            return self.given_away(advice)
        return Verdict(phrase("{move} {clue}", move=answers[0], clue=self._clue), answers[0])


class MistakePlay(PositionQuiz):
    def __init__(self, mistakes: Sequence[Mistake], practice: Practice) -> None:
        super().__init__(mistakes)
        self._mistakes = mistakes
        self._practice = practice

    @property
    def totals(self) -> tuple[int, ...]:
        return self._mistakes[self.place].scores or super().totals

    @property
    def is_for_the_match(self) -> bool:
        return bool(self._mistakes[self.place].scores)

    @property
    def _played(self) -> Move:
        return parse_move(self._mistakes[self.place].played)

    def heading(self) -> Phrase:
        place = N_("Try again: {number} of {count}")
        return phrase(place, number=self.place + 1, count=self.count)

    def question(self) -> Phrase:
        return find_better(self._played)

    def judge(self, move: Move) -> Verdict:
        return self.judged_by_the_coach(move, self._best())

    def reveal(self) -> None:
        self.think(lambda: self.given_away(self._best()))

    def record(self, mark: Mark) -> None:
        if mark is not Mark.SOLVED:  # the wrong try before it has already counted
            self._practice.practise(self._mistakes[self.place], is_right=mark is Mark.FIRST_TRY)

    def _best(self) -> Advice:
        return review_move(self.view, self._played).best
