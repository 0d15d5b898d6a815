"""Picks, of all the differences between two moves, the one or two that account for their gap."""

from collections.abc import Container
from dataclasses import replace

from game.ai.values import MoveValue
from game.coach.advice import Difference, Motive, Reason
from game.coach.differences import differences
from game.coach.forecasts import OUR_SWEEPS, MoveForecast
from game.coach.move_facts import MoveFacts, ranks_of
from game.coach.openings import takes_only_the_card_laid
from game.coach.outcomes import solved_differences
from game.engine.cards import Card, Suit
from game.engine.moves import Move
from game.engine.scoring import Category
from game.engine.view import View

_WORTH_TELLING = 0.025
_SHARE_OF_THE_GAP = 0.25  # a slighter difference is told only as the means to a point
_SHARE_OF_THE_FIRST = 0.4  # for a second reason
_LOOKS_WRONG = (
    *(Motive.FORGOES_SWEEP, Motive.LEAVES_CARD, Motive.HOLDS_CARD, Motive.TAKES_FEWER_SEVENS),
    *(Motive.TAKES_NOTHING, Motive.LAYS_CARD, Motive.TAKES_NO_COINS, Motive.TAKES_FEWER_COINS),
)
# What a move wins is plainer than what it denies, and is told first unless it is much slighter.
_WINNINGS = (
    *(Motive.TAKES_CARD, Motive.BANKS_CARD, Motive.TAKES_SEVENS, Motive.TAKES_SCORERS),
    *(Motive.TAKES_COIN, Motive.TAKES_COINS, Motive.TAKES_CARDS, Motive.SETTLES_POINT),
    Motive.COMPLETES_SET,
)
_DENIALS = (Motive.AVOIDS_OPENING, Motive.NOTHING_FOR_A_SEVEN, Motive.FEWER_UNSEEN_SWEEP)
_SAME_SUBJECT = (
    {Motive.AVOIDS_OPENING, Motive.NOTHING_FOR_A_SEVEN},
    {Motive.ELEVEN, Motive.UNDER_FIVE, Motive.OVER_FOURTEEN, Motive.DEAD_TOTAL}
    | {Motive.NEXT_CANNOT_SWEEP, Motive.FEWER_UNSEEN_SWEEP, Motive.AVOIDS_OPENING}
    | {Motive.FEWER_UNSEEN_CAPTURE, Motive.NEXT_CANNOT_CAPTURE, Motive.MULINELLO}
    | {Motive.SAFER_TO_LAY},
    {Motive.SETTLES_POINT, Motive.TAKES_COIN, Motive.TAKES_COINS, Motive.TAKES_CARDS}
    | {Motive.TAKES_IT_FIRST},
    {Motive.TAKES_CARD, Motive.BANKS_CARD, Motive.TAKES_SCORERS},
    {Motive.LONG_RANK, Motive.KEEPS_CHOICE, Motive.PREPARES_CAPTURE, Motive.LAST_OF_RANK}
    | {Motive.ONLY_YOU_PAIR, Motive.SETS_TRAP, Motive.SWEEP_CHANCES}
    | {Motive.SAFER_TO_LAY, Motive.NOBODY_PAIRS, Motive.TAKES_IT_BACK, Motive.OPENS_FROM_A_PAIR},
    {Motive.SETS_PARTNERS_TRAP, Motive.PARTNER_MAY_SWEEP, Motive.MULINELLO}
    | {Motive.SETS_DOUBLE_TRAP, Motive.FEW_SAFE_LAYS},
)
# Where points are unwanted, these faults are merits. The rest is advice on how to win them.
_WELCOME = (
    *(Motive.FORGOES_SWEEP, Motive.LEAVES_CARD, Motive.HOLDS_CARD, Motive.LAYS_CARD),
    *(Motive.TAKES_NOTHING, Motive.TAKES_NO_COINS, Motive.TAKES_FEWER_COINS),
    *(Motive.TAKES_FEWER_CARDS, Motive.TAKES_FEWER_SEVENS, Motive.FORGOES_PRIME),
    *(Motive.PREPARES_LESS, Motive.PREPARES_NOTHING),
)
FIGURES = (
    *(Motive.LIKELIER_TO_WIN, Motive.LIKELIER_TO_DENY, Motive.LIKELIER_CARD, Motive.LIKELIER_LAST),
    *(Motive.LIKELIER_TO_COST, Motive.LIKELIER_TO_CONCEDE, Motive.UNLIKELIER_CARD),
    Motive.UNLIKELIER_LAST,
)
_CAN_WAIT = (Motive.LAST_OF_RANK, Motive.ONLY_YOU_PAIR, Motive.KEEPS_CHOICE)
_NAPOLA = tuple(Card(value, Suit.COINS) for value in (1, 2, 3))
_PLAIN_MEANS = 0.08  # the least weight of a difference that is told before the search's own means
_UNEXPLAINED, _OF_SWEEPS = 0.5, 0.7  # shares of a point's weight


class Comparer:
    """Compares moves in one position, and caches each move's facts."""

    def __init__(self, view: View, sound: Container[Motive] | None = None) -> None:
        """If the view lacks some of the cards taken, `sound` is what may be said even so."""
        self._sound = sound
        self._view = view
        self._rules = view.board.rules
        self._known: dict[Move, MoveFacts] = {}

    def after(self, move: Move) -> MoveFacts:
        if move not in self._known:
            self._known[move] = MoveFacts(self._view, move)
        return self._known[move]

    def telling(
        self, better: MoveValue, worse: MoveValue, gap: float, *, looks_ahead: bool = True
    ) -> list[Difference]:
        """Return the differences that explain the gap; none if the search was too short to say."""
        richer, poorer = (worse, better) if self._rules.lowest_wins else (better, worse)
        own, rival = self.after(richer.move), self.after(poorer.move)
        told = solved_differences(own, rival) if looks_ahead and self._sound is None else []
        if not told:
            found = self._plain(own, rival) if looks_ahead else []
            forecast = MoveForecast(richer, poorer, self.after)
            told = _accounting_for(gap, found, forecast)
            if looks_ahead and self._sound is None and is_only_figures(told):
                told = _with_a_cause(told, found, forecast, gap)
        return [self._worded(each) for each in _at_most_two(told)]

    def attraction(self, move: Move, rival: Move) -> Difference | None:
        """What most plainly speaks for the move, and makes its rival look wrong."""
        found = [] if self._rules.lowest_wins else self._plain(self.after(move), self.after(rival))
        looks = (each for each in found if each.fault and each.fault.motive in _LOOKS_WRONG)
        return next(map(self._worded, looks), None)

    def has_fault(self, move: Move, better: Move, fault: Reason) -> bool:
        """Whether the same could be said against the move, beside the better one."""
        pair = (move, better) if self._rules.lowest_wins else (better, move)
        found = (self._worded(each).fault for each in self._plain(*map(self.after, pair)))
        return any(each and _gist(each) == _gist(fault) for each in found)

    def _plain(self, own: MoveFacts, rival: MoveFacts) -> list[Difference]:
        found = differences(own, rival)
        if (sound := self._sound) is not None:
            found = [e for e in found if e.merit.motive in sound]
            found = [e for e in found if not e.fault or e.fault.motive in sound]
        if self._rules.lowest_wins:
            return [each for each in found if each.fault and each.fault.motive in _WELCOME]
        return found

    def _worded(self, difference: Difference) -> Difference:
        merit = self._in_its_games_words(difference.merit)
        fault = difference.fault and self._in_its_games_words(difference.fault)
        if self._rules.lowest_wins and fault:
            return Difference(difference.weight, fault, merit)
        return Difference(difference.weight, merit, fault)

    def _in_its_games_words(self, reason: Reason) -> Reason:
        return replace(
            reason,
            outcome=reason.outcome and self._in_its_games_words(reason.outcome),
            lowest_wins=self._rules.lowest_wins,
            has_grande=any(each.category is Category.GRANDE for each in self._rules.holdings),
        )


def _gist(reason: Reason) -> tuple[object, ...]:
    return reason.motive, reason.card, reason.reply and ranks_of(reason.reply)


def is_only_figures(told: list[Difference]) -> bool:
    """Whether the first reason, if there is one, is nothing that a player could see."""
    return not told or told[0].merit.motive in FIGURES


def _with_a_cause(
    told: list[Difference], found: list[Difference], forecast: MoveForecast, gap: float
) -> list[Difference]:
    """Puts first something to be seen that the search bears out, however slight."""
    if forecast.is_about_sweeps(gap):
        return told
    causes = [each for each in forecast.weighed(found, gap) if each.weight >= _WORTH_TELLING]
    causes += filter(None, [forecast.on_the_table()])
    causes = causes or forecast.sevens_lost(found)
    if not (causes or told):  # where no point is seen to move, it is a sweep that was missed
        return [each for each in found if each.merit.motive in OUR_SWEEPS]
    cause = max(causes, key=lambda each: each.weight, default=None)
    if cause is None:
        return told
    return [replace(cause, weight=told[0].weight if told else cause.weight), *told]


def _accounting_for(
    gap: float, found: list[Difference], forecast: MoveForecast
) -> list[Difference]:
    """A difference weighty enough for the gap, or else the point at stake and how it is won."""
    found = [each for each in forecast.weighed(found, gap) if each.weight >= _WORTH_TELLING]
    if won := _plainer_winnings(found):
        found = [replace(won, weight=found[0].weight), *(e for e in found if e is not won)]
    lines = forecast.leading_lines()
    points = [_with_its_means(line, found, forecast) for line in lines]
    points.sort(key=lambda each: -each.weight)
    if forecast.is_about_sweeps(gap) and found and found[0].merit.motive in _CAN_WAIT:
        return [forecast.point(Category.SWEEPS), *found]
    if found and found[0].weight >= _SHARE_OF_THE_GAP * min(gap, 1.5):
        # A far weightier point comes next; any does if the merit has no fault to match.
        least = 2 * found[0].weight if found[0].fault else 0.0
        return [found[0], *(each for each in points if each.weight >= least), *found[1:]]
    return points or found


def _plainer_winnings(found: list[Difference]) -> Difference | None:
    """What the move wins, if that is to be told before what it denies."""
    if not found or (first := found[0]).merit.motive not in _DENIALS:
        return None
    if takes_only_the_card_laid(first.merit):  # which says nothing for a capture
        return next(
            (e for e in found if e.merit.motive in (*_WINNINGS, Motive.TAKES_IT_FIRST)), None
        )
    won = next((each for each in found if each.merit.motive in _WINNINGS), None)
    return won if won and won.weight >= first.weight / 2 else None


def _with_its_means(line: Category, found: list[Difference], forecast: MoveForecast) -> Difference:
    """Add how the point is won, or weigh it less where that cannot be said."""
    point, means = forecast.point(line), forecast.means_to(line)
    slight = next((each for each in found if forecast.bears_on(each.merit, line)), None)
    if slight and (means is None or slight.weight >= _PLAIN_MEANS):
        means = replace(slight, fault=slight.fault or (means.fault if means else None))
    if point.merit.card:
        return point
    if means is None:
        return replace(point, weight=_UNEXPLAINED * point.weight)
    if line is Category.SWEEPS:  # the means say that already
        return replace(means, weight=_OF_SWEEPS * point.weight)
    merit = _leading_to(means.merit, point.merit)
    fault = _leading_to(means.fault, point.fault) if means.fault and point.fault else point.fault
    return Difference(point.weight, merit, fault)


def _leading_to(means: Reason, point: Reason) -> Reason:
    is_of_the_rival = means.motive in (Motive.AVOIDS_OPENING, Motive.TAKES_IT_FIRST)
    is_more_than_a_card = means.prize is not None and point.category is Category.CARDS
    if is_of_the_rival or is_more_than_a_card or means.outcome or means.category is point.category:
        return means
    is_denied = point.motive is Motive.LIKELIER_TO_DENY and point.category is Category.NAPOLA
    if is_denied and means.motive in _WINNINGS and means.card in _NAPOLA:
        point = Reason(Motive.BREAKS_SET, category=point.category)
    return replace(means, outcome=point)


def _at_most_two(told: list[Difference]) -> list[Difference]:
    if not told:
        return []
    first, *rest = told
    least = _SHARE_OF_THE_FIRST * min(first.weight, 1.0) * bool(first.fault)
    more = [e for e in rest if e.weight >= least and not _repeats(first, e)]
    lost = _cards_in(first.fault) if first.fault else None
    return [
        first,
        *(
            replace(e, fault=None) if lost and e.fault and _cards_in(e.fault) == lost else e
            for e in more[:1]
        ),
    ]


def _repeats(one: Difference, other: Difference) -> bool:
    if one.fault is None:
        return other.fault is None
    is_same_fault = other.fault is not None and one.fault.motive is other.fault.motive
    return (is_same_fault and not one.merit.category) or _overlap(one.merit, other.merit)


def _overlap(one: Reason, other: Reason) -> bool:
    if _cards_in(one) & _cards_in(other) or (one.category and one.category is other.category):
        return True
    return any(one.motive in subject and other.motive in subject for subject in _SAME_SUBJECT)


def _cards_in(reason: Reason) -> set[Card]:
    return set(filter(None, (*(reason.reply.take if reason.reply else ()), reason.card)))
