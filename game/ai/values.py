"""What a search says of a move, and the order in which that puts the moves."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace

from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.rules import Category

_DIGITS = 4
_NO_REAL_CHANCE = 0.0005
_ALL_BUT_SURE = 0.9999  # the most that guessing can show


@dataclass(frozen=True, slots=True)
class MoveValue:
    """All for the mover's side. An error is the standard error of the gap to the best move."""

    move: Move
    value: float  # the whole round's expected point difference
    error: float
    _: KW_ONLY
    is_exact: bool = False  # the ending is solved

    # Only in a match.
    win: float | None = None  # the chance of winning it, a draw counting half
    win_error: float = 0.0
    outright: bool | None = None  # whether it is this side, if one then has the cards that win it
    match_worth: float = 0.0  # in points, so that one is worth about 1 where the match is level

    # By the lines of the score, if they were asked for.
    chances: Mapping[Category, float] = field(default_factory=dict, hash=False)  # sweeps: the lead
    # That another side wins the line; for sweeps, how many the best rival makes.
    rival_chances: Mapping[Category, float] = field(default_factory=dict, hash=False)
    # That the side ends the round with each card, and that it makes the last capture.
    card_chances: Mapping[Card, float] = field(default_factory=dict, hash=False)
    last_capture: float = 0.0
    rounds_counted: int = 0  # for those four

    @property
    def worth(self) -> float:
        """What the coach goes by, in points: the chance of winning, or outside a match `value`."""
        return self.value if self.win is None else self.match_worth * (self.win - 0.5)

    @property
    def worth_error(self) -> float:
        return self.error if self.win is None else self.match_worth * self.win_error


def by_chance(values: Iterable[MoveValue]) -> list[MoveValue]:
    """By the chance of winning, then by value, then as given.

    Points choose among the moves whose chance the search cannot tell from the highest, or else
    noise would choose in a match that is as good as over. Those moves then share one chance.
    """
    values = [replace(each, win=round(_bounded(each), _DIGITS)) for each in values]
    top = max(values, key=_rank)

    def is_level(each: MoveValue) -> bool:
        gap = (top.win or 0.0) - (each.win or 0.0)
        noise = _NO_REAL_CHANCE + max(each.win_error, top.win_error)
        return gap <= (0.0 if top.is_exact or (top.win or 0.0) >= _ALL_BUT_SURE else noise)

    best = max(filter(is_level, values), key=lambda each: each.value)
    lowered = [replace(each, win=min(each.win or 0.0, best.win or 0.0)) for each in values]
    return sorted(lowered, key=_rank, reverse=True)


def _rank(each: MoveValue) -> tuple[float, float]:
    return each.win or 0.0, each.value


def _bounded(each: MoveValue) -> float:
    """The chance of winning, which is 0 or 1 only where that is proved."""
    if each.outright is not None:
        return float(each.outright)
    win = each.win or 0.0
    return win if each.is_exact else min(max(win, 1 - _ALL_BUT_SURE), _ALL_BUT_SURE)
