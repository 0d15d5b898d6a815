"""Positions that belong to no match: the book's puzzles, and a person's mistakes come back."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial

from game.coach.advice import Advice
from game.coach.review import review_move
from game.controller.activities.activity import Tick
from game.controller.activities.controls import Command, Control
from game.controller.activities.quiz import Quiz, QuizVerdict, find_better
from game.controller.activities.signals import Perform, ShowReview, SkipAhead, Solve, Suggest
from game.controller.phrases import Deduction, Phrase, Read, phrase
from game.controller.play.sight import Sight, sight_of, updates_of
from game.controller.puzzles.ideas import IDEAS, clue_to
from game.controller.puzzles.practice import Practice
from game.controller.puzzles.presenting import explained, seen_from
from game.engine.match import join_match, play
from game.engine.moves import Move
from game.engine.replay import round_states
from game.engine.seating import Seat
from game.engine.state import State, Step
from game.model.faces import cast_for
from game.model.progress import Mark, Mistake
from game.model.puzzles import GRADES, Puzzle, PuzzleKind, parse_move
from game.model.saved import Player, SavedMatch
from game.problem import N_
from game.rulesets.catalogue import catalogue

_OTHERS_LEVEL = "expert"  # on their plates, as in the play that puzzles come from
_DEFENDER = "master"


def _seated_at(source: Puzzle | Mistake) -> SavedMatch:
    """A match that has come as far as the position, with the solver in seat 0."""
    opening = source.opening() if isinstance(source, Puzzle) else source.start()
    board, now = source.start().board, datetime.now(UTC)
    match = join_match(seen_from(board.to_move or 0, opening))
    if isinstance(source, Mistake):
        match = replace(match, record=replace(match.record, head_start=source.scores or ()))
    for each in board.played:
        match, _ = play(match, each.move)
    level = (
        _DEFENDER
        if isinstance(source, Puzzle) and source.kind is PuzzleKind.ENDING
        else _OTHERS_LEVEL
    )
    players = [Player(), *[Player(level=level)] * (board.seating.players - 1)]
    cast = cast_for(players, catalogue()[source.rules_id].home)
    return SavedMatch("0" * 32, match, cast, now, now, 0, (0,) * board.seating.sides)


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
    def own_seat(self) -> Seat:
        return 0

    @property
    def totals(self) -> tuple[int, ...]:
        return self.saved.match.totals_before_round

    def guidance(self) -> Phrase | None:
        return phrase(N_("The answer is outlined.")) if self.outcome and self.turn else None

    def controls(self) -> list[Control]:
        """Return the controls. Once the answer is known, one opens the analysis board."""
        board = Control(Command.BOARD, phrase(N_("Analyse")), partial(self.signal, ShowReview()))
        return [
            board if self.outcome and each.command is Command.ANSWER else each
            for each in super().controls()
        ]


class BookQuiz(PositionQuiz):
    """A run of the book's puzzles, up to the first whose kind needs another activity."""

    def __init__(self, puzzles: Sequence[Puzzle], practice: Practice) -> None:
        super().__init__(puzzles)
        self._puzzles = puzzles
        self._practice = practice

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzles[self.place]

    def heading(self) -> Phrase:
        """Return the heading, without the theme until the answer is known."""
        text = N_("Grade {grade} of {grades}")
        grade = phrase(text, grade=self.puzzle.difficulty, grades=len(GRADES))
        if not self.outcome:
            return grade
        return phrase("{grade} · {theme}", grade=grade, theme=phrase(IDEAS[self.puzzle.theme].name))

    def was_tried_before(self) -> bool:
        return self.puzzle.id in self._practice.progress().marks

    def record(self, mark: Mark) -> None:
        self._practice.mark(self.puzzle, mark)

    def _next(self) -> None:
        rest = self._puzzles[self.place + 1 :]
        if rest and (rest[0].kind is PuzzleKind.ENDING) != (self.puzzle.kind is PuzzleKind.ENDING):
            self.signal(Solve(rest))
        else:
            super()._next()


class PuzzlePlay(BookQuiz):
    """One move. The moves that led to it can be gone through at no cost."""

    def __init__(self, puzzles: Sequence[Puzzle], practice: Practice) -> None:
        super().__init__(puzzles, practice)
        self.looks_back_to: int | None = None  # the number of moves made, in the position shown
        self._clues: dict[str, int] = {}  # by puzzle

    @property
    def clue_number(self) -> int | None:
        """Which earlier move gave the answer away, once that is known."""
        return self._clues.get(self.puzzle.id) if self.outcome else None

    def sight(self) -> Sight:
        if self.looks_back_to is None:
            return super().sight()
        return sight_of(self._moment(self.looks_back_to)[0], [self.own_seat])

    def question(self) -> Phrase:
        if self.puzzle.lead_in:
            return phrase(N_("The earlier moves tell you the best card here. Can you find it?"))
        return phrase(N_("One move is clearly the best here. Can you find it?"))

    def controls(self) -> list[Control]:
        count, place = len(self.puzzle.lead_in), self.looks_back_to
        if not count or (self.outcome and place is None):
            return super().controls()
        earlier = partial(self.look_at, (count if place is None else place) - 1)
        later = None if place is None else partial(self.look_at, place + 1)
        steps = [
            Control(Command.EARLIER, phrase(N_("Previous")), None if place == 0 else earlier),
            Control(Command.LATER, phrase(N_("Next")), later),
        ]
        if place is not None:
            resume = partial(self.look_at, count)
            steps.append(Control(Command.GO_ON, phrase(N_("Continue")), resume))
        # Card memory's drawer would do the reading.
        hidden = (Command.MEMORY, Command.GO_ON, Command.SHOW_WHY)
        return [*steps, *(each for each in super().controls() if each.command not in hidden)]

    def advance(self, tick: Tick) -> None:
        super().advance(tick)
        if self._has_caught_up and not tick.is_showing:
            self._lay_out()

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._has_caught_up

    def back(self) -> None:
        if self.looks_back_to is None:
            super().back()
        else:
            self._lay_out()

    def look_at(self, place: int) -> None:
        """Shows the table after so many moves; the next move is seen being played."""
        if self.work.is_running:
            return
        count = len(self.puzzle.lead_in)
        before, self.looks_back_to = self.looks_back_to, min(place, count)
        if before == self.looks_back_to - 1:
            self.signal(SkipAhead())
            self.signal(Perform(updates_of(self._moment(place)[1], [self.own_seat])))
        elif self._has_caught_up:
            self._lay_out()
        else:
            self.jump()

    def judge(self, move: Move) -> QuizVerdict:
        if move not in self.puzzle.solutions():
            again = N_("There is a better move.")
            return QuizVerdict(phrase("{again} {clue}", again=phrase(again), clue=self._help()))
        if advice := explained(self.view, self.puzzle.solutions(), move):
            return self._deduced(advice, phrase(N_("Well found."))) or self.well_found(advice)
        return QuizVerdict(
            phrase("{praise} {clue}", praise=phrase(N_("Well found.")), clue=self._clue), move
        )

    def reveal(self) -> None:
        self.think(self._answer)

    def _lay_out(self) -> None:
        was_looking_back, self.looks_back_to = self.looks_back_to is not None, None
        if self._made:
            self.jump()
            return
        super()._lay_out()
        if was_looking_back and self._answer_given:
            self.signal(Suggest(self._answer_given))

    def _deduced(self, advice: Advice, praise: Phrase | None = None) -> QuizVerdict | None:
        """Return the verdict that leads from the clue to the move, if it rests on one."""
        evidence = advice.reasons[0].evidence
        if evidence is None or evidence.move_number is None:
            return None
        self._clues[self.puzzle.id] = evidence.move_number
        told = phrase("{why}", why=Deduction(advice))
        return QuizVerdict(
            phrase("{praise} {why}", praise=praise, why=told) if praise else told, advice.move
        )

    def _moment(self, place: int) -> tuple[State, list[Step]]:
        return round_states(self.saved.match.record, 0)[place]

    @property
    def _has_caught_up(self) -> bool:
        return self.looks_back_to == len(self.puzzle.lead_in)

    @property
    def _clue(self) -> Phrase:
        return phrase(clue_to(self.puzzle))

    def _help(self) -> Phrase | Read:
        """What there was to read in the earlier moves, or else the theme's clue."""
        advice = explained(self.view, self.puzzle.solutions()) if self.puzzle.lead_in else None
        evidence = advice.reasons[0].evidence if advice else None
        return Read(evidence) if evidence else self._clue

    def _answer(self) -> QuizVerdict:
        answers = self.puzzle.solutions()
        if advice := explained(self.view, answers):
            return self._deduced(advice) or self.given_away(advice)
        return QuizVerdict(phrase("{move} {clue}", move=answers[0], clue=self._clue), answers[0])


class MistakePlay(PositionQuiz):
    def __init__(self, mistakes: Sequence[Mistake], practice: Practice) -> None:
        super().__init__(mistakes)
        self._mistakes = mistakes
        self._practice = practice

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

    def first_played(self) -> tuple[Move, ...]:
        return (self._played,)

    def judge(self, move: Move) -> QuizVerdict:
        return self.judged_by_the_coach(move, self._best())

    def reveal(self) -> None:
        self.think(lambda: self.given_away(self._best()))

    def record(self, mark: Mark) -> None:
        if mark is not Mark.SOLVED:  # the wrong try before it has already counted
            self._practice.practise(self._mistakes[self.place], is_right=mark is Mark.FIRST_TRY)

    def _best(self) -> Advice:
        return review_move(self.view, self._played).best
