"""The warm-ups, the lessons that they follow, and how far a person has come in one."""

from enum import StrEnum
from typing import NamedTuple

from game.model.lessons import lessons

STARS = 5  # one for each step of difficulty
SOLVED_FOR_A_STAR = 5


class WarmUpKind(StrEnum):
    PAIR = "pair"
    SUM = "sum"
    FIFTEEN = "fifteen"
    SWEEP = "sweep"
    NO_SWEEP = "no-sweep"
    SEVEN = "seven"
    PRIMIERA = "primiera"


class WarmUp(NamedTuple):
    """One kind of exercise, in the game of the lesson that teaches it."""

    kind: WarmUpKind
    lesson_id: str

    @property
    def id(self) -> str:
        return f"{self.rules_id}-{self.kind}"

    @property
    def rules_id(self) -> str:
        return lessons()[self.lesson_id].rules_id

    @property
    def teacher(self) -> str:
        return lessons()[self.lesson_id].teacher


WARM_UPS = (
    WarmUp(WarmUpKind.PAIR, "scopa-taking"),
    WarmUp(WarmUpKind.SUM, "scopa-taking"),
    WarmUp(WarmUpKind.SWEEP, "scopa-sweep"),
    WarmUp(WarmUpKind.NO_SWEEP, "scopa-sweep"),
    WarmUp(WarmUpKind.SEVEN, "scopa-coins"),
    WarmUp(WarmUpKind.PRIMIERA, "scopa-primiera"),
    WarmUp(WarmUpKind.FIFTEEN, "escoba-taking"),
    WarmUp(WarmUpKind.SWEEP, "escoba-sweep"),
    WarmUp(WarmUpKind.NO_SWEEP, "escoba-sweep"),
    WarmUp(WarmUpKind.SEVEN, "escoba-coins"),
)


def warm_ups_after(lesson_id: str) -> list[WarmUp]:
    return [each for each in WARM_UPS if each.lesson_id == lesson_id]


def warm_ups_in(rules_id: str) -> list[WarmUp]:
    return [each for each in WARM_UPS if each.rules_id == rules_id]


def stars_for(solved: int) -> int:
    return min(STARS, solved // SOLVED_FOR_A_STAR)
