"""Try again: mistakes from finished rounds, played over before the answer is seen."""

from collections.abc import Sequence

from game.coach.advice import Advice
from game.coach.review import review_move
from game.controller.activities.quiz import Quiz, QuizVerdict, find_better
from game.controller.phrases import Phrase, phrase
from game.engine.moves import Move
from game.engine.replay import round_states
from game.engine.state import State
from game.model.saved import SavedMatch
from game.problem import N_


class PlayedMove:
    """A move of a match, and the position in which it was chosen."""

    def __init__(self, saved: SavedMatch, round_index: int, place: int) -> None:
        self.saved = saved
        self.played = saved.match.record.rounds[round_index].moves[place]
        self.state = round_states(saved.match.record, round_index)[place][0]
        self.totals = saved.match.totals_after(round_index)


class Retry(Quiz):
    has_comment = True

    def __init__(self, mistakes: Sequence[PlayedMove]) -> None:
        super().__init__(len(mistakes))
        self._mistakes = mistakes

    @property
    def _mistake(self) -> PlayedMove:
        return self._mistakes[self.place]

    @property
    def state(self) -> State:
        return self._mistake.state

    @property
    def saved(self) -> SavedMatch:
        return self._mistake.saved

    @property
    def totals(self) -> tuple[int, ...]:
        return self._mistake.totals

    @property
    def is_for_the_match(self) -> bool:
        return True

    def heading(self) -> Phrase:
        place = N_("Try again: {number} of {count}")
        return phrase(place, number=self.place + 1, count=self.count)

    def question(self) -> Phrase:
        return find_better(self._mistake.played)

    def first_played(self) -> tuple[Move, ...]:
        return (self._mistake.played,)

    def judge(self, move: Move) -> QuizVerdict:
        return self.judged_by_the_coach(move, self._best())

    def reveal(self) -> None:
        self.think(lambda: self.given_away(self._best()))

    def _best(self) -> Advice:
        return review_move(self.view, self._mistake.played).best
