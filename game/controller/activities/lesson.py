"""A lesson: positions in which the teacher shows a move, or the learner has to find one."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from game.controller.activities.activity import Activity, Tick
from game.controller.activities.controls import Act, Answer, Command, Control
from game.controller.activities.signals import (
    Ask,
    BeginTurn,
    Explain,
    Perform,
    React,
    Refuse,
    Say,
    ShowCount,
    Suggest,
)
from game.controller.activities.turns import LAST_CARD_PAUSE
from game.controller.phrases import Phrase, phrase
from game.controller.play.sight import Reaction, Sight, sight_of, updates_of
from game.controller.talk.reactions import CharacterReactions
from game.controller.warm_ups.words import what_is_wrong, why_refused
from game.engine.cards import SEVEN_OF_COINS, Suit
from game.engine.match import join_match, play
from game.engine.moves import IllegalMove, Move
from game.engine.scoring import RoundScore, score_round
from game.engine.seating import Seat
from game.model.characters import Mood
from game.model.lessons import LEARNER, TEACHING, Lesson, LessonMove, LessonStep, Topic
from game.model.saved import Player, SavedMatch
from game.model.settings import Settings
from game.problem import N_

_LEVEL = "beginner"  # any level makes a seat the computer's
_TRIES_UNAIDED = 2


class LessonPlay(Activity):
    has_comment = True

    # Set afresh for each step.
    _page: Topic | None  # yet to be shown
    _go_on: Act | None  # while the learner is reading
    _waited: float
    _words: Phrase | None

    def __init__(self, lesson: Lesson, settings: Callable[[], Settings], finished: Act) -> None:
        """`finished` is called after the last step, and decides where to go."""
        super().__init__()
        self.lesson = lesson
        self._finished = finished
        self._set_out(0)
        self._characters = CharacterReactions(self._saved, settings)

    @property
    def saved(self) -> SavedMatch:
        return self._saved

    @property
    def own_seat(self) -> Seat:
        return LEARNER

    @property
    def totals(self) -> tuple[int, ...]:
        return (0,) * self.lesson.seating.sides

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self._number]

    @property
    def due(self) -> LessonMove | None:
        """The move that comes next, or None once the step is played out."""
        return next(iter(self.step.plays[self._saved.match.record.move_count :]), None)

    @property
    def is_busy(self) -> bool:
        return self.turn is None and self._go_on is None

    def sight(self) -> Sight:
        return sight_of(self._saved.match.state, self._open_seats)

    def heading(self) -> Phrase:
        steps = len(self.lesson.steps)
        return phrase(N_("Step {step} of {steps}"), step=self._number + 1, steps=steps)

    def controls(self) -> list[Control]:
        controls = [Control(Command.LEAVE, phrase(N_("Leave the lesson")), self.leave)]
        if self._go_on:
            label = N_("Show me") if self.due else N_("Next")
            controls.append(Control(Command.GO_ON, phrase(label), self._go_on))
        if self._go_on and not self.due:
            controls.append(Control(Command.UNDO, phrase(N_("Once more")), self._repeat))
        return controls

    def comment(self) -> Phrase | None:
        return self._words

    def back(self) -> None:
        text = phrase(N_("The lesson starts again from its beginning next time. Leave it?"))
        answers = (Answer(N_("Stay")), Answer(N_("Leave"), self.leave))
        self.signal(Ask(N_("Are you sure?"), text, answers))

    def advance(self, tick: Tick) -> None:
        if not self.is_busy or tick.is_showing:
            return
        due = self.due
        if self._page:
            page, self._page = self._page, None
            self.signal(Explain(page, lambda: None))
        elif due is None:
            self._conclude()
        elif self._saved.match.state.board.to_move == LEARNER:
            self._ask()
            self._tell(self._saying(due.say))
        elif due.say:
            self._go_on = partial(self._play, due.move)
            self._tell(self._saying(due.say))
        else:
            self._waited += tick.seconds
            if self._waited >= LAST_CARD_PAUSE and not tick.is_speaking:
                self._play(due.move)

    def choose(self, move: Move) -> None:
        if not (self.turn and (due := self.due)):
            return
        if move == due.move:
            self._play(move)
        else:
            self._correct(due, what_is_wrong(due, move, self.turn))

    def refused(self, error: IllegalMove) -> None:
        if due := self.due:
            self._correct(due, why_refused(error))

    @property
    def _open_seats(self) -> list[Seat]:
        return [LEARNER, self.lesson.teacher_seat] if self.step.shows_hand else [LEARNER]

    def _set_out(self, number: int) -> None:
        self._number = number
        lesson, step, now = self.lesson, self.step, datetime.now(UTC)
        players = [Player(), *(Player(level=_LEVEL, face=face) for face in lesson.others)]
        players.insert(lesson.teacher_seat, Player(level=TEACHING, face=lesson.teacher))
        match = join_match(lesson.start(step))
        self._saved = SavedMatch("0" * 32, match, tuple(players), now, now, 0, self.totals)
        self._page = step.page
        self._words = self._saying(step.plays[0].say)
        self._go_on = None
        self._wrong_tries = 0
        self._waited = 0.0

    def _next(self) -> None:
        if self._number + 1 == len(self.lesson.steps):
            self._finished()
        else:
            self._set_out(self._number + 1)
            self.jump()

    def _repeat(self) -> None:
        self._set_out(self._number)
        self._page = None
        self.jump()

    def _saying(self, message: str) -> Phrase:
        return phrase(message, coins=Suit.COINS, seven=SEVEN_OF_COINS)

    def _tell(self, words: Phrase) -> None:
        self._words = words
        self.signal(Say(words, interrupts=False))

    def _ask(self) -> None:
        view = self._saved.match.view(LEARNER)
        self.open_turn(BeginTurn(view, is_announced=False))

    def _play(self, move: Move) -> None:
        self.end_turn()
        self._go_on, self._wrong_tries, self._waited = None, 0, 0.0
        match, steps = play(self._saved.match, move)
        self._saved = replace(self._saved, match=match)
        self.signal(Perform(self._characters.watch(updates_of(steps, self._open_seats), match)))

    def _correct(self, due: LessonMove, fault: Phrase) -> None:
        """Put the cards back, and show what was wrong above the question."""
        self._wrong_tries += 1
        self._ask()
        if self._wrong_tries < _TRIES_UNAIDED:
            self.signal(Refuse(phrase(N_("Not quite. Have another go!"))))
        else:
            # Enter alone must not pass a lesson.
            self.signal(Suggest(due.move, takes_focus=False))
            nudge = N_("Try the outlined cards.") if due.move.take else N_("Try the outlined card.")
            self.signal(Refuse(phrase(nudge)))
        self._tell(phrase("{fault}\n{task}", fault=fault, task=self._saying(due.say)))
        if self._wrong_tries >= _TRIES_UNAIDED:
            self.signal(Say(phrase("{move}", move=due.move), interrupts=False))

    def _conclude(self) -> None:
        counts = self.step.counts
        self._go_on = self._count_without_words if counts else self._next
        self._tell(self._saying(self.step.done))
        self.signal(React(Reaction({self.lesson.teacher_seat: Mood.PLEASED})))
        # A longer pad, or a fuller table, would hide the teacher's words before they were read.
        if len(counts) == 1 and not self.lesson.others:
            self._count()

    def _count_without_words(self) -> None:
        self._words = None
        self._count()

    def _count(self) -> None:
        """Write down a point that is already safe, even in mid-round."""
        counts, match = self.step.counts, self._saved.match
        lines = tuple(
            line if line.category in counts else replace(line, points=self.totals)
            for line in score_round(match.state.board).lines
        )
        self._saved = replace(self._saved, match=replace(match, results=(RoundScore(lines),)))
        leave = Answer(N_("Leave the lesson"), self.leave)
        self.signal(ShowCount(Answer(N_("Next"), self._next), (leave,), only=counts))
