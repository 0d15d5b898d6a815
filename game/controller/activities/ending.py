"""An ending from the book, played to the last card against best defence."""

from collections.abc import Sequence
from functools import partial

from game.coach.endings import ending_after
from game.controller.activities.activity import Tick
from game.controller.activities.controls import Command, Control
from game.controller.activities.puzzle import BookQuiz
from game.controller.activities.quiz import QuizVerdict
from game.controller.activities.signals import Perform
from game.controller.phrases import Brief, Phrase, phrase
from game.controller.play.sight import updates_of
from game.controller.puzzles.practice import Practice
from game.controller.puzzles.presenting import explained
from game.engine.moves import Move
from game.engine.scoring import score_round
from game.engine.state import State, apply
from game.engine.view import View
from game.model.progress import Mark
from game.model.puzzles import Puzzle, view_to_move
from game.problem import N_


def results_of(state: State) -> dict[Move, int]:
    """Return each move's point difference with best play, the bigger captures first.

    Raises `ValueError` unless the mover's view gives every card away.
    """
    view, results = view_to_move(state), {}
    for move in sorted(view.legal_moves(), key=lambda m: (-len(m.take), m.card, m.take)):
        ending = ending_after(view, move)
        if ending is None:
            raise ValueError("the ending cannot be counted out")
        results[move] = ending.result
    return results


def moves_that_reach(state: State, goal: int) -> list[Move]:
    """Return the moves after which the mover can still end at least `goal` points ahead."""
    return [move for move, result in results_of(state).items() if result >= goal]


def best_move(state: State) -> Move:
    """Of equally good moves, the one that leaves the other player the most ways to go wrong."""
    results = results_of(state)
    best = max(results.values())

    def pitfalls(move: Move) -> int:
        after = apply(state, move)[0]
        return 0 if after.board.is_over else sum(r < -best for r in results_of(after).values())

    return max((move for move in results if results[move] == best), key=pitfalls)


REPLY_PAUSE = 0.5  # seconds
_AGAIN = phrase(N_("Try again"))


class EndingPlay(BookQuiz):
    """Any legal move is made. One that loses the goal is played out too, so that it shows why."""

    def __init__(self, puzzles: Sequence[Puzzle], practice: Practice) -> None:
        super().__init__(puzzles, practice)
        self._reached: State | None = None  # once a card has been played
        self._slip: Move | None = None  # the move that lost the goal
        self._shows_answer = False
        self._waited = 0.0

    @property
    def state(self) -> State:
        return self._reached or super().state

    @property
    def view_posed(self) -> View:
        return self.saved.match.state.view(self.own_seat)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or not (self.turn or self.state.board.is_over)

    def question(self) -> Phrase:
        how = phrase(N_("Play to the last card."))
        return phrase("{goal} {how}", goal=self.goal(), how=how)

    def goal(self) -> Phrase:
        if self._lead > 1:
            return phrase(N_("Win the round by {count} points or more."), count=self._lead)
        return phrase(N_("Win the round.") if self._lead else N_("Do not lose the round."))

    def guidance(self) -> Phrase | None:
        return phrase(N_("Not this time.")) if self._has_failed else None

    def controls(self) -> list[Control]:
        if self._has_failed:
            return [*super().controls(), Control(Command.GO_ON, _AGAIN, self.begin)]
        can_restart = self._reached and not self.work.is_running
        again = Control(Command.AGAIN, _AGAIN, self.begin if can_restart else None)
        return [again, *super().controls()]

    def begin(self) -> None:
        self._reached, self._slip, self._shows_answer = None, None, False
        super().begin()

    def advance(self, tick: Tick) -> None:
        super().advance(tick)
        if self.turn or self.state.board.is_over or tick.is_showing:
            return
        if self.state.board.to_move == self.own_seat and not self._shows_answer:
            self._lay_out()
            return
        self._waited += tick.seconds
        if self._waited >= REPLY_PAUSE and not tick.is_speaking:
            self._play(best_move(self.state))

    def choose(self, move: Move) -> None:
        if not self.turn:
            return
        self.end_turn()
        if not self._slip and move not in moves_that_reach(self.state, self._lead):
            self._slip = move
            self._miss()
        self._play(move)

    def judge(self, move: Move) -> QuizVerdict:
        """Return the verdict on the whole line that starts with this move."""
        advice = explained(self.view_posed, self.puzzle.solutions(), move)
        key = phrase(N_("The key was to begin with {card}."), card=move.card)
        why = Brief(advice) if advice else ""
        told = phrase("{score} {key} {why}", score=self._score(), key=key, why=why)
        if not self._shows_answer:
            told = phrase("{praise} {why}", praise=phrase(N_("Well found.")), why=told)
        return QuizVerdict(told, move)

    def reveal(self) -> None:
        """Plays the best line for both, from the start."""
        self._reached, self._slip, self._shows_answer = None, None, True
        self.jump()
        self._say(phrase("{goal} {how}", goal=self.goal(), how=phrase(N_("Here is how."))))

    def conclude(self, verdict: QuizVerdict, mark: Mark = Mark.MISSED) -> None:
        self.outcome, self._answer_given = mark, verdict.answer
        self._say(verdict.comment)

    @property
    def _lead(self) -> int:
        return self.puzzle.goal or 0

    @property
    def _has_failed(self) -> bool:
        return self.state.board.is_over and self._slip is not None

    def _play(self, move: Move) -> None:
        self._waited = 0.0
        self._reached, steps = apply(self.state, move)
        self.signal(Perform(updates_of(steps, [self.own_seat])))
        if self._slip and self._has_failed:
            why = phrase(N_("The goal slipped away when you played {card}."), card=self._slip.card)
            self._say(phrase("{score} {why}", score=self._score(), why=why))
        elif self._reached.board.is_over:
            line = partial(self.judge, self._reached.board.played[0].move)
            self.work.start(line, self.conclude if self._shows_answer else self._judged)

    def _score(self) -> Phrase:
        own, other = score_round(self.state.board).points
        if own == other:
            return phrase(N_("The round is drawn, {own}–{other}."), own=own, other=other)
        won, lost = N_("You win the round {own}–{other}."), N_("You lose the round {own}–{other}.")
        return phrase(won if own > other else lost, own=own, other=other)
