"""Warm-ups: a teacher deals one small exercise after another, and each right answer is played."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from enum import Enum, auto
from random import Random

from game.controller.activities.activity import Activity, Tick
from game.controller.activities.controls import Command, Control
from game.controller.activities.signals import BeginTurn, Perform, React, Refuse, Say, Suggest
from game.controller.phrases import Phrase, phrase
from game.controller.play.sight import Reaction, Sight, Update, sight_of, updates_of
from game.controller.puzzles.practice import Practice
from game.controller.warm_ups import words
from game.controller.warm_ups.making import TEACHER, deal_out, make_exercise
from game.engine.match import join_match, play
from game.engine.moves import IllegalMove, Move
from game.engine.seating import Seat
from game.model.characters import Mood
from game.model.lessons import LEARNER, TEACHING
from game.model.saved import Player, SavedMatch
from game.model.warm_ups import STARS, WarmUp, stars_for
from game.problem import N_

_TRIES_BEFORE_A_CLUE = 2


class Phase(Enum):
    DEALING = auto()
    ASKING = auto()
    PLAYING = auto()
    CHEERING = auto()


class WarmUpPlay(Activity):
    has_comment = True

    # Set afresh for each exercise.
    phase: Phase
    _saved: SavedMatch
    _words: Phrase

    def __init__(
        self,
        warm_ups: Sequence[WarmUp],
        practice: Practice,
        chance: Random,
        enough_today: int | None = None,
    ) -> None:
        """Of several, it sets the one with the fewest stars. Only `enough_today` ends it."""
        super().__init__()
        self._warm_ups = warm_ups
        self._practice = practice
        self._chance = chance
        self._enough_today = enough_today
        self._was_shown = False  # the answer
        self._set_out()

    @property
    def saved(self) -> SavedMatch:
        return self._saved

    @property
    def own_seat(self) -> Seat:
        return LEARNER

    @property
    def totals(self) -> tuple[int, ...]:
        return self._saved.tally

    @property
    def is_busy(self) -> bool:
        return self.phase in (Phase.DEALING, Phase.PLAYING)

    def sight(self) -> Sight:
        return sight_of(self._saved.match.state, [LEARNER])

    def heading(self) -> Phrase:
        return words.title_of(self.warm_up.kind)

    def comment(self) -> Phrase:
        return self._words

    def controls(self) -> list[Control]:
        controls = super().controls()
        if self.phase is Phase.ASKING:
            controls.append(Control(Command.ANSWER, phrase(N_("Show the answer")), self._show))
        elif self.phase is Phase.CHEERING and self._has_done_enough:
            controls.append(Control(Command.GO_ON, phrase(N_("Done")), self.leave))
        elif self.phase is Phase.CHEERING:
            controls.append(Control(Command.GO_ON, phrase(N_("Another one")), self._next))
        return controls

    def begin(self) -> None:
        self.signal(Perform([Update(self._dealt, self.sight())], is_hurried=True))

    def advance(self, tick: Tick) -> None:
        if tick.is_showing:
            return
        if self.phase is Phase.DEALING:
            self.phase = Phase.ASKING
            self._ask()
            self.signal(Say(self._words, interrupts=False))
        elif self.phase is Phase.PLAYING:
            self._cheer()

    def choose(self, move: Move) -> None:
        if self.phase is not Phase.ASKING:
            return
        if move != self.exercise.answer:
            self._correct(words.why_not_the_answer(self.exercise, move))
            return
        self.phase = Phase.PLAYING
        self.end_turn()
        if not self._was_shown:
            self._practice.count_warm_up(self.warm_up)
        match, steps = play(self._saved.match, move)
        self._saved = replace(self._saved, match=match)
        self._words = words.praise_for(self.exercise.kind, self._chance)
        self.signal(Perform(updates_of(steps, [LEARNER])))

    def refused(self, error: IllegalMove) -> None:
        self._correct(words.why_not_allowed(self.exercise, error))

    def _set_out(self) -> None:
        solved = self._practice.warm_ups_solved()
        self.warm_up = min(self._warm_ups, key=lambda each: stars_for(solved[each.id]))
        self.solved = solved[self.warm_up.id]  # as the table shows it
        self.exercise = make_exercise(self.warm_up, self._step(), self._chance)
        self._dealt, state = deal_out(self.exercise)
        players, now = (
            (Player(), Player(level=TEACHING, face=self.warm_up.teacher)),
            datetime.now(UTC),
        )
        self._saved = SavedMatch("0" * 32, join_match(state), players, now, now, 0, (0, 0))
        self.phase = Phase.DEALING
        self.has_won_a_star = self._has_done_enough = self._was_shown = False
        self._wrong_tries = 0
        self._words = words.task_of(self.warm_up.kind)

    def _step(self) -> int:
        """The difficulty: a step a star, then the hardest three; one less after a reveal."""
        stars = stars_for(self.solved)
        step = stars if stars < STARS else self._chance.randrange(STARS - 3, STARS)
        return max(0, step - self._was_shown)

    def _next(self) -> None:
        self._set_out()
        self.jump()
        self.begin()

    def _ask(self) -> None:
        view = self._saved.match.view(LEARNER)
        self.open_turn(BeginTurn(view, never_helps=True, is_announced=False))
        if self._was_shown:
            self.signal(Suggest(self.exercise.answer))

    def _show(self) -> None:
        self._was_shown = True
        self._words = phrase(
            "{move} {invitation}", move=self.exercise.answer, invitation=phrase(N_("Try it!"))
        )
        self._ask()
        self.signal(Say(self._words))

    def _correct(self, fault: Phrase) -> None:
        """Put the cards back and say what was wrong. It costs nothing."""
        self._wrong_tries += 1
        self._ask()
        self.signal(Refuse(fault))
        if self._wrong_tries >= _TRIES_BEFORE_A_CLUE and not self._was_shown:
            self._words = words.clue_to(self.exercise)
            self.signal(Say(self._words, interrupts=False))

    def _cheer(self) -> None:
        self.phase, before = Phase.CHEERING, stars_for(self.solved)
        self.solved = self._practice.warm_ups_solved()[self.warm_up.id]
        self.has_won_a_star = stars_for(self.solved) > before
        today = self._practice.warm_ups_solved(only_today=True)[self.warm_up.id]
        self._has_done_enough = today == self._enough_today and not self._was_shown
        if self._was_shown:
            self._words = phrase(N_("That’s the way! Now try one by yourself."))
        elif self.has_won_a_star and before + 1 == STARS:
            self._words = phrase(N_("All five stars! Carry on for as long as you like."))
        elif self.has_won_a_star:
            self._words = phrase(N_("A star for you! You are ready for harder ones."))
        elif self._has_done_enough:
            self._words = phrase(N_("Well done! This warm-up is finished for today."))
        mood = Mood.LAUGHING if self.has_won_a_star else Mood.PLEASED
        self.signal(React(Reaction({TEACHER: mood}, is_strong=not self._was_shown)))
        self.signal(Say(self._words, interrupts=False))
