"""A finished match, and what its result can show: prizes, notes and what to do next."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from game.controller.background import IsCancelled
from game.controller.matches.history import History
from game.controller.phrases import Phrase
from game.controller.today.par import ParFinder
from game.model.keepsakes import keepsakes
from game.model.people import Person
from game.model.saved import SavedMatch
from game.model.summary import PlayedMatch

SHOWN = 2  # on the result; the stars together count as one
_WORTH_OF_A_MEDALLION, _WORTH_OF_A_POSTCARD = 5, 11  # on the keepsakes' scale


class Picture(Enum):
    """What a prize looks like, and so whose id its subject is."""

    KEEPSAKE = auto()
    CHARACTER = auto()
    STAR = auto()  # of the tour
    POSTCARD = auto()  # of a place


@dataclass(frozen=True, slots=True)
class Prize:
    picture: Picture
    subject: str
    caption: Phrase
    people: tuple[Person, ...] = ()  # who earned it; empty where only one person played

    @property
    def worth(self) -> int:
        if self.picture is Picture.KEEPSAKE:
            return keepsakes()[self.subject].worth
        return _WORTH_OF_A_MEDALLION if self.picture is Picture.CHARACTER else _WORTH_OF_A_POSTCARD


def best_of(prizes: Sequence[Prize]) -> list[list[Prize]]:
    """Return the groups to show: all stars as one, then the best prizes, shared among people."""
    stars = [each for each in prizes if each.picture is Picture.STAR]
    best = [stars] if stars else []
    rest = sorted((each for each in prizes if each not in stars), key=lambda each: -each.worth)
    while rest and len(best) < SHOWN:
        served = {person.id for group in best for person in group[0].people}
        for_others = (e for e in rest if any(person.id not in served for person in e.people))
        rest.remove(chosen := next(for_others, rest[0]))
        best.append([chosen])
    return best


@dataclass(frozen=True, slots=True)
class NextAction:
    """What to do next, in place of a rematch. `MatchFlow.follow` knows where each key leads."""

    label: Phrase
    key: str
    subject: str = ""


@dataclass(frozen=True, slots=True)
class Rewards:
    prizes: tuple[Prize, ...] = ()
    notes: tuple[Phrase, ...] = ()
    step: NextAction | None = None

    def __add__(self, later: "Rewards") -> "Rewards":
        prizes, notes = self.prizes + later.prizes, self.notes + later.notes
        return Rewards(prizes, notes, later.step or self.step)


class FinishedMatch:
    def __init__(
        self,
        saved: SavedMatch,
        histories: Sequence[History],
        par: ParFinder,
        cancelled: IsCancelled = lambda: False,
    ) -> None:
        self.saved = saved
        self.par = par
        self.cancelled = cancelled
        self._histories = histories
        self._origin = saved.origin

    @cached_property
    def histories(self) -> Sequence[History]:
        """The histories of the people who played, brought up to date with this match."""
        for history in self._histories[:1]:
            history.catch_up(lambda share: None, self.cancelled)
        return self._histories

    def is_this(self, played: PlayedMatch) -> bool:
        return played.summary.origin == self._origin
