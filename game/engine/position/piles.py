"""Whether a side's pile can be split into the captures that made it."""

from collections.abc import Iterator
from functools import cache

from game.engine.board import Board
from game.engine.cards import ACE, SEVEN_OF_CUPS, Cards
from game.engine.moves import FIFTEEN, wanted_totals
from game.engine.position.flaws import Flaw, ImpossiblePosition
from game.engine.rules import AcePower, Capture, Rules
from game.engine.seating import Side, deal_plan

MOST_OPENING_SWEEPS = 2

Values = tuple[int, ...]  # highest first

# A card and what it takes make twice its value, or 15.
_TOTAL_STEP = {Capture.EQUAL_OR_SUM: 2, Capture.FIFTEEN: FIFTEEN, Capture.EQUAL_SUM_OR_FIFTEEN: 1}


def check_pile(board: Board, side: Side, sweeps: int, turns: int) -> None:
    """`turns` is the number of chances that the side has had to capture."""
    rules, pile = board.rules, board.piles[side]
    may_open = rules.opening_fifteen and side == board.seating.side_of(board.dealer)
    if len(pile) == 1:
        raise ImpossiblePosition(Flaw.PILE_OF_ONE, side=side)
    if not 0 <= sweeps <= min(len(pile) // 2, turns + MOST_OPENING_SWEEPS * may_open):
        raise ImpossiblePosition(Flaw.TOO_MANY_SWEEPS, side=side, given=sweeps)
    if _has_a_free_card(rules, pile):
        return
    values = tuple(sorted((card.value for card in pile), reverse=True))
    starts = [(values, 0)]
    if may_open:
        starts += _after_openings(values, deal_plan(rules, board.seating)[0])
    step = _TOTAL_STEP[rules.capture]
    starts = [(rest, opened) for rest, opened in starts if sum(rest) % step == 0]
    if not starts:
        raise ImpossiblePosition(Flaw.PILE_TOTAL, side=side, given=sum(values), due=step)

    @cache
    def splits(rest: Values, least: int, most: int) -> bool:
        """Whether these cards make from `least` to `most` captures."""
        if not rest or not _fits(rules, rest, least, most):
            return not rest and not least
        # The highest card is the one played, or in a 15 may as well be.
        return any(
            splits(left, max(least - 1, 0), min(most - 1, len(left)))
            for total in wanted_totals(rules, rest[0])
            for left in _remainders(rest[1:], total)
        )

    def is_made(least: int, most: int) -> bool:
        return any(splits(rest, max(least - opened, 0), most) for rest, opened in starts)

    if is_made(sweeps, turns):
        return
    if not is_made(0, len(pile)):
        raise ImpossiblePosition(Flaw.PILE_NOT_CAPTURES, side=side)
    if not is_made(0, turns):
        raise ImpossiblePosition(Flaw.PILE_TOO_SOON, side=side, given=turns)
    raise ImpossiblePosition(Flaw.TOO_MANY_SWEEPS, side=side, given=sweeps)


def _has_a_free_card(rules: Rules, pile: Cards) -> bool:
    """An ace that takes all, or a wild seven, may have come with any cards."""
    has_ace = rules.ace is not AcePower.NONE and any(card.value == ACE for card in pile)
    return has_ace or (rules.declarations and SEVEN_OF_CUPS in pile)


def _after_openings(values: Values, table_size: int) -> Iterator[tuple[Values, int]]:
    """The pile without each opening table that the dealer may have taken, and its sweeps."""
    for sweeps in range(1, MOST_OPENING_SWEEPS + 1):
        for rest in _remainders(values, sweeps * FIFTEEN):
            if len(rest) == len(values) - table_size:
                yield rest, sweeps


def _fits(rules: Rules, values: Values, least: int, most: int) -> bool:
    """Bounds that spare most of the search."""
    if rules.capture is Capture.FIFTEEN:
        return least <= sum(values) // FIFTEEN <= min(most, len(values) // 2)
    richest = sum(value + max(wanted_totals(rules, value)) for value in values[:most])
    return 2 * least <= len(values) and sum(values) <= richest


def _remainders(values: Values, total: int) -> Iterator[Values]:
    """What is left after each different way to take out `total`."""
    if total == 0:
        yield values
    for place, value in enumerate(values):
        if value <= total and value not in values[:place]:
            for rest in _remainders(values[place + 1 :], total - value):
                yield values[:place] + rest
