"""Try again: a round's mistakes, played over before the answer is seen."""

from game.coach.review import MoveReview
from game.controller.activities.quiz import Quiz, Verdict, find_better
from game.controller.phrases import Phrase, phrase
from game.engine.moves import Move
from game.engine.replay import round_states
from game.engine.state import State
from game.model.saved import SavedMatch
from game.problem import N_


class Retry(Quiz):
    has_comment = True

    def __init__(self, saved: SavedMatch, round_index: int, mistakes: list[MoveReview]) -> None:
        super().__init__(len(mistakes))
        self._saved = saved
        self._round = round_index
        self._states = [state for state, _ in round_states(saved.match.record, round_index)]
        self._mistakes = mistakes

    @property
    def _mistake(self) -> MoveReview:
        return self._mistakes[self.place]

    @property
    def state(self) -> State:
        return self._states[self._mistake.index]

    @property
    def saved(self) -> SavedMatch:
        return self._saved

    @property
    def totals(self) -> tuple[int, ...]:
        return self._saved.match.totals_after(self._round)

    @property
    def is_for_the_match(self) -> bool:
        return True

    def heading(self) -> Phrase:
        place = N_("Try again: {number} of {count}")
        return phrase(place, number=self.place + 1, count=self.count)

    def question(self) -> Phrase:
        return find_better(self._mistake.played.move)

    def judge(self, move: Move) -> Verdict:
        return self.judged_by_the_coach(move, self._mistake.best)

    def reveal(self) -> None:
        self.conclude(self.given_away(self._mistake.best))
