"""A lesson: the end of a round, played to a script, with pages before and after it."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from game.controller.activities.activity import Tick
from game.controller.activities.controls import Answer, Command, Control
from game.controller.activities.signals import Ask, Count, Explain, Refuse, Say, SetUp, Suggest
from game.controller.activities.turns import Turns
from game.controller.phrases import Phrase, Rank, phrase
from game.controller.session import Session
from game.controller.setup import Setup
from game.engine.cards import Card, Suit
from game.engine.match import join_match
from game.engine.moves import Move
from game.model.lessons import Lesson
from game.model.saved import Player, SavedMatch
from game.model.settings import Settings
from game.problem import N_

_TEACHER = "beginner"  # the level on the teacher's plate, and of the match that follows


class LessonPlay(Turns):
    has_comment = True
    always_helps = True

    def __init__(self, lesson: Lesson, settings: Callable[[], Settings]) -> None:
        now, players = datetime.now(UTC), (Player(), Player(level=_TEACHER, face=lesson.teacher))
        saved = SavedMatch("0" * 32, join_match(lesson.start()), players, now, now, 0, (0, 0))
        super().__init__(Session(saved, None), settings)
        self._lesson = lesson
        self._script = lesson.script()
        self._before = list(lesson.before)
        self._after = list(lesson.after)

    @property
    def _moves_made(self) -> int:
        return self.session.match.record.move_count

    @property
    def _wanted(self) -> Move:
        return self._script[self._moves_made]

    def heading(self) -> Phrase:
        steps = len(self._lesson.sayings)
        step = min(steps, self._moves_made // 2 + 1)
        return phrase(N_("Step {step} of {steps}"), step=step, steps=steps)

    def controls(self) -> list[Control]:
        return [Control(Command.LEAVE, phrase(N_("Leave the lesson")), self.leave)]

    def back(self) -> None:
        text = phrase(N_("The lesson starts again from its beginning next time. Leave it?"))
        answers = (Answer(N_("Stay")), Answer(N_("Leave"), self.leave))
        self.signal(Ask(N_("Are you sure?"), text, answers))

    def comment(self) -> Phrase | None:
        return self._saying() if self.turn else None

    def advance(self, tick: Tick) -> None:
        if self._before:
            self.signal(Explain(self._before.pop(0), lambda: None))
        else:
            super().advance(tick)

    def computer_move(self) -> Move:
        return self._wanted

    def begin_turn(self) -> None:
        super().begin_turn()
        self.signal(Suggest(self._wanted))
        self.signal(Say(self._saying(), interrupts=False))

    def lift(self, card: Card) -> None:
        if card != self._wanted.card:
            self._insist()

    def choose(self, move: Move) -> None:
        if move == self._wanted:
            self.play(move)
        else:
            self._insist()

    def round_over(self) -> None:
        if self._after:
            self.signal(Explain(self._after.pop(0), self.round_over))
        else:
            leave = Answer(N_("Leave the lesson"), self.leave)
            self.signal(Count(Answer(N_("Next"), self._finish), (leave,), self.counted))

    def _saying(self) -> Phrase:
        card, saying = self._wanted.card, self._lesson.sayings[self._moves_made // 2]
        return phrase(saying, card=card, rank=Rank(card), coins=Suit.COINS)

    def _insist(self) -> None:
        self.signal(Suggest(self._wanted))
        reason = N_("That is allowed, but for this lesson play the outlined cards.")
        self.signal(Refuse(phrase(reason)))

    def _finish(self) -> None:
        setup = Setup(self.settings().last_game)
        setup.choose_game(self._lesson.rules_id)
        setup.seat(2)
        setup.set_level(_TEACHER)
        self.leave()
        text = N_(
            "That is the whole game. At the table, Hint shows a good move whenever you want one."
        )
        play = Answer(N_("Play a match"), partial(self.signal, SetUp(setup)))
        self.signal(Ask(N_("Well played!"), phrase(text), (play, Answer(N_("Main menu")))))
