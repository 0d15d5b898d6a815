"""How two moves differ in an ending that counting has solved."""

from collections.abc import Iterator
from dataclasses import replace

from game.coach.advice import NAMED_POINTS, Difference, Motive, Reason
from game.coach.card_points import lines_of, worth_of
from game.coach.endings import SolvedEnding
from game.coach.move_facts import MoveFacts
from game.coach.themes import MoveTheme, ideas_between
from game.engine.scoring import INCLUDED_IN, Category


def solved_differences(own: MoveFacts, rival: MoveFacts) -> list[Difference]:
    """The points that change hands, the greatest first, each with how if that is plain.

    They are in favour of `own`, counting points as wanted even where they are not.
    """
    if not (own.ending and rival.ending):
        return []
    found = []
    for category, won, denied in _swings(own.ending, rival.ending, own):
        motive = Motive.WINS_IN_THE_END if won > 0 else Motive.DENIES_IN_THE_END
        merit = Reason(motive, category=category)
        lost = Motive.COSTS_IN_THE_END if won > 0 else Motive.CONCEDES_IN_THE_END
        fault = Reason(lost, category=category)
        if category is Category.SWEEPS and own.sweeps and not rival.sweeps:
            merit, fault = Reason(Motive.SWEEPS), Reason(Motive.FORGOES_SWEEP)
        elif won > 0 and category in own.secured and category not in rival.secured:
            merit = Reason(Motive.SETTLES_POINT, category=category)
        elif means := _means_to(category, own, rival):
            merit, fault = replace(means[0], outcome=merit), replace(means[1], outcome=fault)
        found.append(Difference(won + denied, merit, fault))
    return sorted(found, key=lambda each: -each.weight)


def _means_to(line: Category, own: MoveFacts, rival: MoveFacts) -> tuple[Reason, Reason] | None:
    """The last capture or the card that the one move gets and the other does not."""
    last = (MoveTheme.LAST_CAPTURE, MoveTheme.LEFTOVERS)
    if line is Category.CARDS and any(idea.theme in last for idea in ideas_between(own, rival)):
        return Reason(Motive.LAST_CAPTURE), Reason(Motive.LOSES_LAST_CAPTURE)
    if line in (Category.CARDS, Category.SWEEPS, Category.SEVEN_OF_COINS, Category.RE_BELLO):
        return None
    assert own.ending and rival.ending
    shown = (each.cards[own.side] for each in own.ending.score.lines if each.category is line)
    gained = set().union(*shown) - set(rival.ending.pile)
    cards = sorted(card for card in gained if line in lines_of(own, card))
    card = max(cards, key=lambda each: worth_of(own, each), default=None)
    return card and (Reason(Motive.ENDS_WITH_CARD, card), Reason(Motive.ENDS_WITHOUT_CARD, card))


def _swings(
    own: SolvedEnding, rival: SolvedEnding, move: MoveFacts
) -> Iterator[tuple[Category, int, int]]:
    """Each point in the move's favour: how much more its side gets, and how much less the other.

    An Escoba bonus is told in place of the lines that it replaces.
    """
    side, lines = move.side, [{e.category: e.points for e in x.score.lines} for x in (own, rival)]
    for category in NAMED_POINTS:
        mine, others = (each.get(category, (0, 0)) for each in lines)
        won, denied = mine[side] - others[side], others[1 - side] - mine[1 - side]
        is_replaced = category not in INCLUDED_IN and not all(category in each for each in lines)
        if won + denied > 0 and not is_replaced:
            yield category, won, denied
