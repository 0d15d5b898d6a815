"""How a day's deal went against par, and the words for it."""

from typing import NamedTuple

from game.controller.phrases import Phrase, phrase
from game.problem import N_

# By sign: below, level and above.
_VERDICTS = (
    N_("Master would have done better."),
    N_("You did as well as Master!"),
    N_("You did better than Master!"),
)
# From two or more points behind to two or more ahead.
_YOURS = (
    N_("You lost by {count} points."),
    N_("You lost by one point."),
    N_("You finished level."),
    N_("You won by one point."),
    N_("You won by {count} points."),
)
_MASTERS = (
    N_("With your cards, Master loses by about {count} points."),
    N_("With your cards, Master loses by about one point."),
    N_("With your cards, Master finishes about level."),
    N_("With your cards, Master wins by about one point."),
    N_("With your cards, Master wins by about {count} points."),
)


class DayResult(NamedTuple):
    lead: int
    par: float | None  # None until it is worked out
    aided: bool = False

    @property
    def over_par(self) -> int | None:
        """The lead less par, in whole points."""
        return None if self.par is None else self.lead - round(self.par)

    @property
    def is_at_par(self) -> bool:
        """Whether the lead is at par or better."""
        return self.over_par is not None and self.over_par >= 0

    def told(self) -> tuple[Phrase, ...]:
        if self.par is None or (over := self.over_par) is None:
            return ()
        return (
            _for_points(over, _VERDICTS),
            phrase(
                "{yours} {masters}",
                yours=_for_points(self.lead, _YOURS),
                masters=_for_points(round(self.par), _MASTERS),
            ),
        )


def _for_points(points: int, sentences: tuple[str, ...]) -> Phrase:
    """Choose one of three sentences by the sign of the points; the middle one is for zero."""
    middle = len(sentences) // 2
    return phrase(sentences[middle + max(-middle, min(middle, points))], count=abs(points))
