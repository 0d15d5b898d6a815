"""Try again: a round's mistakes, played over before the answer is seen."""

from functools import partial

from game.coach.review import Grade, MoveReview, review_move
from game.controller.activities.activity import Activity
from game.controller.activities.controls import Command, Control
from game.controller.activities.signals import BeginTurn, Say, Suggest
from game.controller.phrases import Figure, Phrase, Reasons, Recommendation, phrase
from game.controller.sight import Sight, sight_of
from game.engine.moves import Move
from game.engine.replay import round_states
from game.engine.seating import Seat
from game.engine.view import View
from game.model.saved import SavedMatch
from game.problem import N_


class Retry(Activity):
    has_comment = True

    def __init__(self, saved: SavedMatch, round_index: int, mistakes: list[MoveReview]) -> None:
        super().__init__()
        self._saved = saved
        self._round = round_index
        self._states = [state for state, _ in round_states(saved.match.record, round_index)]
        self._mistakes = mistakes
        self._place = 0
        self._comment: Phrase | None = None
        self._is_answered = False

    @property
    def _mistake(self) -> MoveReview:
        return self._mistakes[self._place]

    @property
    def _view(self) -> View:
        return self._states[self._mistake.index].view(self._mistake.seat)

    @property
    def saved(self) -> SavedMatch:
        return self._saved

    @property
    def own_seat(self) -> Seat:
        return self._mistake.seat

    @property
    def totals(self) -> tuple[int, ...]:
        return self._saved.match.totals_after(self._round)

    def sight(self) -> Sight:
        return sight_of(self._states[self._mistake.index], [self._mistake.seat])

    def heading(self) -> Phrase:
        place = N_("Try again: {number} of {count}")
        return phrase(place, number=self._place + 1, count=len(self._mistakes))

    def comment(self) -> Phrase | None:
        return self._comment

    def controls(self) -> list[Control]:
        give_up = None if self._is_answered else self._give_up
        controls = [
            *super().controls(),
            Control(Command.ANSWER, phrase(N_("Show the answer")), give_up),
        ]
        if self._is_answered:
            label = N_("Next") if self._place + 1 < len(self._mistakes) else N_("Done")
            controls.append(Control(Command.GO_ON, phrase(label), self._next))
        return controls

    def begin(self) -> None:
        card = self._mistake.played.move.card
        self._pose(phrase(N_("Here you played {card}. Find a better move."), card=card))

    def choose(self, move: Move) -> None:
        if self._is_answered:
            self._next()
        elif not self.work.is_running:
            self.work.start(partial(review_move, self._view, move), self._judged)

    def _judged(self, review: MoveReview) -> None:
        if review.grade > Grade.FINE:
            again = N_("That costs about {cost}. Try another move.")
            self._pose(phrase(again, cost=Figure(review.cost)))
            return
        # The original review's reasons say why this beats the mistake.
        best = self._mistake.best
        found = best if best.move == review.played.move else review.played
        praise = phrase(N_("Well found."))
        self._answer(found.move, phrase("{praise} {why}", praise=praise, why=Reasons(found)))

    def _pose(self, comment: Phrase) -> None:
        self._is_answered = False
        self.jump()
        self.open_turn(BeginTurn(self._view, is_announced=False))
        self._say(comment)

    def _give_up(self) -> None:
        self.work.cancel()
        best = self._mistake.best
        self._answer(best.move, phrase("{advice}", advice=Recommendation(best)))

    def _answer(self, move: Move, comment: Phrase) -> None:
        self._is_answered = True
        self.signal(Suggest(move))
        self._say(comment)

    def _say(self, comment: Phrase) -> None:
        self._comment = comment
        self.signal(Say(comment))

    def _next(self) -> None:
        if self._place + 1 == len(self._mistakes):
            self.leave()
        else:
            self._place += 1
            self.begin()
