"""How two moves differ when the round is played out."""

from collections.abc import Iterator
from statistics import fmean

from game.coach.advice import NAMED_POINTS, Difference, Motive, Reason
from game.coach.aftermath import Aftermath
from game.coach.differences import told_idea
from game.coach.endings import Ending
from game.coach.forecasts import Swing
from game.coach.themes import Theme, ideas_between
from game.engine.scoring import Category
from game.engine.seating import Side

_LEAST_SWING = 0.25  # points, on average over the guesses
_FORECAST_ERRORS = 2.5
_LEAST_FORECAST = 0.08
_SELDOM, _SETTLING = 0.02, 0.1  # shares of the guessed deals
_COUNTS_TOWARDS = {
    Motive.TAKES_COIN: Category.COINS,
    Motive.TAKES_COINS: Category.COINS,
    Motive.TAKES_CARDS: Category.CARDS,
    Motive.TAKES_IT_FIRST: Category.CARDS,
}
_BONUS_FOR = {
    Category.COINS: Category.ALL_COINS,
    Category.SEVEN_OF_COINS: Category.ALL_SEVENS,
    Category.SEVENS: Category.ALL_SEVENS,
}


def solved_differences(own: Aftermath, rival: Aftermath) -> list[Difference]:
    """The points that change hands, the greatest first, and the last capture if that does too."""
    if not (own.ending and rival.ending) or own.ending.standing <= rival.ending.standing:
        return []
    found = []
    for category, won, denied in _swings([own.ending], [rival.ending], own.side):
        motive = Motive.WINS_IN_THE_END if won > 0 else Motive.DENIES_IN_THE_END
        merit = Reason(motive, category=category)
        fault = Reason(Motive.COSTS_IN_THE_END, category=category)
        if category is Category.SWEEPS and own.sweeps and not rival.sweeps:
            merit, fault = Reason(Motive.SWEEPS), Reason(Motive.FORGOES_SWEEP)
        elif category is Category.SWEEPS:
            more, fewer = Motive.MORE_SWEEPS_IN_THE_END, Motive.FEWER_SWEEPS_IN_THE_END
            merit = Reason(more if won > 0 else fewer)
        found.append(Difference(won + denied, merit, fault))
    found.sort(key=lambda each: -each.weight)
    last = (Theme.LAST_CAPTURE, Theme.LEFTOVERS)
    how = [told_idea(idea, own, rival) for idea in ideas_between(own, rival) if idea.theme in last]
    return [*found[:1], *how, *found[1:]]


def guessed_differences(own: Aftermath, rival: Aftermath) -> list[Difference]:
    """Where the last cards are in several hands: the points that tend to change hands."""
    if not (own.guessed_endings and rival.guessed_endings):
        return []
    found = []
    for category, won, denied in _swings(own.guessed_endings, rival.guessed_endings, own.side):
        if won + denied >= _LEAST_SWING:
            found.append(_likelier(category, won, denied))
    return sorted(found, key=lambda each: -each.weight)


def forecast_differences(swings: list[Swing]) -> list[Difference]:
    """The points that the search gives to the move, clearly: of several, one leads by chance."""
    return [
        _likelier(each.category, each.won, each.denied)
        for each in swings
        if each.gain >= max(_LEAST_FORECAST, _FORECAST_ERRORS * each.error)
    ]


def point_at_stake(merit: Reason) -> Category | None:
    return _COUNTS_TOWARDS.get(merit.motive, merit.category)


def is_moot(merit: Reason, swings: list[Swing]) -> bool:
    """Whether it is about a point that goes the same way after either move."""
    category = point_at_stake(merit)
    least = _SETTLING if merit.motive is Motive.SETTLES_POINT else _SELDOM
    return any(each.category is category and each.changes < least for each in swings)


def _likelier(category: Category, won: float, denied: float) -> Difference:
    motive = Motive.LIKELIER_TO_WIN if won >= denied else Motive.LIKELIER_TO_DENY
    fault = Reason(Motive.LIKELIER_TO_COST, category=category)
    return Difference(won + denied, Reason(motive, category=category), fault)


def _swings(
    own: list[Ending], rivals: list[Ending], side: Side
) -> Iterator[tuple[Category, float, float]]:
    """Each point in the move's favour: how much more its side gets, and how much less the other."""
    for category in NAMED_POINTS:
        won = _points(own, category, side) - _points(rivals, category, side)
        denied = _points(rivals, category, 1 - side) - _points(own, category, 1 - side)
        if won + denied > 0:
            yield category, won, denied


def _points(endings: list[Ending], category: Category, side: Side) -> float:
    """Escoba's bonus takes the place of the ordinary lines, and counts here as each of them."""
    lines = (category, _BONUS_FOR.get(category))
    return fmean(
        max((line.points[side] for line in each.score.lines if line.category in lines), default=0)
        for each in endings
    )
