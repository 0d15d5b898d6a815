"""How a day's deal went against par, and the words for it."""

from typing import NamedTuple

from game.controller.phrases import Phrase, phrase
from game.problem import N_

# Each is for above, level and below.
_VERDICTS = (
    N_("You did better than Master!"),
    N_("You did as well as Master!"),
    N_("Master would have done better."),
)
_YOURS = (
    N_("You finished {count} ahead."),
    N_("You finished level."),
    N_("You finished {count} behind."),
)
_MASTERS = (
    N_("With your cards, Master finishes about {count} ahead."),
    N_("With your cards, Master finishes about level."),
    N_("With your cards, Master finishes about {count} behind."),
)

_BY_ONE = {
    _YOURS[0]: N_("You finished one point ahead."),
    _YOURS[2]: N_("You finished one point behind."),
    _MASTERS[0]: N_("With your cards, Master finishes about one point ahead."),
    _MASTERS[2]: N_("With your cards, Master finishes about one point behind."),
}


class DayResult(NamedTuple):
    lead: int
    par: float | None  # None until it is worked out
    aided: bool = False

    @property
    def over_par(self) -> int | None:
        """In whole points, as a lead is."""
        return None if self.par is None else self.lead - round(self.par)

    def told(self) -> tuple[Phrase, ...]:
        if self.par is None or (over := self.over_par) is None:
            return ()
        return (
            _by_sign(over, _VERDICTS),
            phrase(
                "{yours} {masters}",
                yours=_by_sign(self.lead, _YOURS),
                masters=_by_sign(round(self.par), _MASTERS),
            ),
        )


def _by_sign(points: int, sentences: tuple[str, str, str]) -> Phrase:
    above, level, below = sentences
    sentence = above if points > 0 else below if points < 0 else level
    if abs(points) == 1:
        sentence = _BY_ONE.get(sentence, sentence)
    return phrase(sentence, count=abs(points))
