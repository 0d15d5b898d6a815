"""Positions put one after another: a move is judged first, and made only if it is right."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach.advice import Advice
from game.coach.review import Grade, review_move
from game.controller.activities.activity import Activity
from game.controller.activities.controls import Command, Control
from game.controller.activities.signals import (
    BeginTurn,
    Perform,
    Refuse,
    Say,
    ShowMemory,
    Suggest,
    why,
)
from game.controller.phrases import (
    Brief,
    Figure,
    Instruction,
    Phrase,
    Reasons,
    Recommendation,
    phrase,
)
from game.controller.play.showing import Marks, Showing, Study, study_of
from game.controller.play.sight import Sight, Update, sight_of, updates_of
from game.engine.moves import Move
from game.engine.seating import Seat
from game.engine.state import State, apply
from game.engine.view import View
from game.model.progress import Mark
from game.problem import N_, with_figures


class QuizVerdict(NamedTuple):
    comment: Phrase
    answer: Move | None = None  # None if the move is to be tried again


def find_better(played: Move) -> Phrase:
    return phrase(N_("Here you played {card}. Find a better move."), card=played.card)


class Quiz(Activity):
    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = count
        self.place = 0
        self.remark: Phrase | None = None  # the question, or what was last said of a try
        self.outcome: Mark | None = None  # once the answer is on show
        self._has_missed = False
        self._made: Update | None = None  # the right move, once it is on the table
        self._answer_given: Move | None = None
        self._study: Study | None = None  # of the position, once it has been asked for

    @property
    @abstractmethod
    def state(self) -> State:
        """The position in hand, with the person to move."""

    @abstractmethod
    def question(self) -> Phrase: ...

    @abstractmethod
    def judge(self, move: Move) -> QuizVerdict:
        """Return the verdict on a move. Runs off the window's thread."""

    @abstractmethod
    def reveal(self) -> None:
        """Show the answer, and call `conclude`, now or through `think`."""

    def was_tried_before(self) -> bool:
        return False

    def record(self, mark: Mark) -> None:
        """Store the result. A wrong try is stored at once, so that leaving does not undo it."""

    def well_found(self, advice: Advice) -> QuizVerdict:
        """Return the praise for a right move: one reason on the slip, or all in a panel."""
        reason = Brief(advice) if self.has_comment else Reasons(advice)
        return QuizVerdict(
            phrase("{praise} {why}", praise=phrase(N_("Well found.")), why=reason), advice.move
        )

    def given_away(self, advice: Advice) -> QuizVerdict:
        if self.has_comment:
            return QuizVerdict(phrase("{advice}", advice=Recommendation(advice)), advice.move)
        return QuizVerdict(
            phrase("{move} {why}", move=Instruction(advice), why=Reasons(advice)), advice.move
        )

    def judged_by_the_coach(self, move: Move, best: Advice) -> QuizVerdict:
        """Return the coach's verdict, with why `best` beats the mistake first made."""
        review = review_move(self.view, move)
        if review.grade > Grade.FINE:
            again = with_figures(
                N_("That costs about {cost}. Try another move."),
                plain=N_("There is a better move. Try another."),
            )
            return QuizVerdict(phrase(again, cost=Figure(review.cost)))
        return self.well_found(best if best.move == move else review.played)

    @property
    def is_for_the_match(self) -> bool:
        """Whether moves are judged by the score, and not by the round's points alone."""
        return False

    @property
    def view(self) -> View:
        return self.state.view(self.own_seat, self.totals if self.is_for_the_match else None)

    @property
    def own_seat(self) -> Seat:
        seat = self.state.board.to_move
        assert seat is not None
        return seat

    def sight(self) -> Sight:
        return self._made.sight if self._made else sight_of(self.state, [self.own_seat])

    def comment(self) -> Phrase | None:
        return self.remark if self.has_comment else None

    def marks(self) -> Marks | None:
        """Return the coach's marks for an answer that is shown and not yet played."""
        study, answer = self._study, self._answer_given
        return study.marks(answer) if study and answer and self.turn else None

    @property
    def view_posed(self) -> View:
        """The view from which the answer is played."""
        return self.view

    def first_played(self) -> tuple[Move, ...]:
        """The mistake that is being put right, if there was one."""
        return ()

    def controls(self) -> list[Control]:
        give_up = None if self.outcome else self._give_up
        remember = partial(self.signal, ShowMemory(self.view))
        controls = [
            *super().controls(),
            Control(Command.MEMORY, phrase(N_("Card memory")), remember),
            Control(Command.ANSWER, phrase(N_("Show the answer")), give_up),
        ]
        if self.outcome:
            label = N_("Next") if self.place + 1 < self.count else N_("Done")
            controls.append(Control(Command.GO_ON, phrase(label), self._next))
        if self._answer_given:
            controls.insert(0, Control(Command.SHOW_WHY, phrase(N_("Why?")), self._show_why))
        return controls

    def begin(self) -> None:
        self._has_missed = self.was_tried_before()
        self._pose(self.question())

    def choose(self, move: Move) -> None:
        if self.outcome:
            self._next()
        elif not self.work.is_running:
            self.end_turn()
            self.work.start(partial(self.judge, move), self._judged)

    def think(self, task: Callable[[], QuizVerdict]) -> None:
        self.end_turn()
        self.work.start(task, self.conclude)

    def conclude(self, verdict: QuizVerdict, mark: Mark = Mark.MISSED) -> None:
        if verdict.answer is None:
            refusal = phrase(N_("That was not the best move. Try again!"))
            self._pose(verdict.comment, None if self.has_comment else refusal)  # one slip for both
            return
        self.outcome, self._answer_given = mark, verdict.answer
        if mark is Mark.MISSED:
            self._lay_out()
            self.signal(Suggest(verdict.answer))
            self._with_study(lambda study: None)
        else:
            self._make(verdict.answer)
        self._say(verdict.comment)

    def _with_study(self, then: Callable[[Study], object]) -> None:
        def keep(study: Study) -> None:
            self._study = study
            then(study)

        if self._study:
            then(self._study)
        else:
            self.work.start(partial(study_of, self.view_posed), keep)

    def _show_why(self) -> None:
        if answer := self._answer_given:
            beside = self.first_played()
            self._with_study(lambda study: self.signal(why(Showing(study, answer, beside))))

    def _make(self, move: Move) -> None:
        """Play the move without the deal after it, whose cards would be made up."""
        _, steps = apply(self.state, move)
        [self._made] = updates_of(steps[:1], [self.own_seat])
        self.signal(Perform([self._made]))

    def _judged(self, verdict: QuizVerdict) -> None:
        mark = Mark.SOLVED if self._has_missed else Mark.FIRST_TRY
        if verdict.answer is None:
            self._miss()
        else:
            self.record(mark)
        self.conclude(verdict, mark)

    def _give_up(self) -> None:
        self.work.cancel()
        self._miss()
        self.reveal()

    def _miss(self) -> None:
        if not self._has_missed:
            self._has_missed = True
            self.record(Mark.MISSED)

    def _pose(self, comment: Phrase, refusal: Phrase | None = None) -> None:
        self.work.cancel()
        self.outcome = self._made = self._answer_given = self._study = None
        self._lay_out()
        if refusal:
            self.signal(Refuse(refusal))
        self._say(comment)

    def _lay_out(self) -> None:
        self.jump()
        self.open_turn(BeginTurn(self.view, is_announced=False))

    def _say(self, comment: Phrase) -> None:
        self.remark = comment
        self.signal(Say(comment))

    def _next(self) -> None:
        if self.place + 1 == self.count:
            self.leave()
        else:
            self.place += 1
            self.begin()
