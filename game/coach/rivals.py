"""Which of the worse moves a good player would weigh, and so which the best is told from."""

from collections.abc import Sequence

from game.ai.values import MoveValue
from game.coach.card_points import SEVEN_WORTH, is_prize, worth_of
from game.coach.comparing import Comparer
from game.coach.move_facts import ranks_of
from game.engine.cards import SEVEN
from game.engine.moves import Move

_TEMPTING = 0.25  # about a seven
_NEARLY, _SAME = 0.3, 0.07  # points


def natural_rival(
    comparer: Comparer, good: Sequence[Move], worse: Sequence[MoveValue]
) -> MoveValue | None:
    """The capture that the first of the `good` moves passes up, if none of them is like it.

    A move that banks a scoring card is first told from the same capture with a plain one.
    """
    own = good[0]
    if comparer.after(own).rules.lowest_wins:
        return None
    twins = [e for e in worse if ranks_of(e.move) == ranks_of(own) and e.move.card != own.card]
    if own.take and twins and is_prize(comparer.after(own), own.card):
        return twins[0]
    captures = [each for each in worse if each.move.take and ranks_of(each.move) != ranks_of(own)]
    lures = {each: min(_lure(comparer, each.move, move) for move in good) for each in captures}
    richest = max(captures, key=lures.__getitem__, default=None)
    if richest and lures[richest] >= _TEMPTING:
        return richest
    return None if any(move.take for move in good) else next(iter(captures), None)


def runners_up(comparer: Comparer, own: Move, worse: Sequence[MoveValue]) -> list[MoveValue]:
    """The next best, passing over the same move in other suits and a seven thrown away.

    Against a capture or a card laid from a pair it is another such, if one is nearly as good. A
    seven that is much better than any other comes first after all.
    """
    unlike = [each for each in worse if ranks_of(each.move) != ranks_of(own)]
    serious = [each for each in unlike if not throws_away(comparer, each.move)]
    if throws_away(comparer, own) or not serious:
        return list(unlike or worse)[:1]
    near = [each for each in serious if serious[0].value - each.value < _NEARLY]
    pairs = [each for each in near if comparer.after(each.move).is_from_a_pair]
    alike = pairs if comparer.after(own).is_from_a_pair else []
    alike += [each for each in near if each.move.take and own.take]
    found = next(iter(alike), serious[0])
    # Its suit is no reason against a move that is no better in a plain one.
    twins = [e for e in serious if ranks_of(e.move) == ranks_of(found.move) and not e.move.take]
    twins = [each for each in twins if found.value - each.value < _SAME]
    found = min(twins, key=lambda e: worth_of(comparer.after(own), e.move.card), default=found)
    return [found] if unlike[0].value - serious[0].value < _NEARLY else [unlike[0], found]


def _lure(comparer: Comparer, move: Move, rival: Move) -> float:
    found = comparer.attraction(move, rival)
    return found.weight if found else 0.0


def throws_away(comparer: Comparer, move: Move) -> bool:
    after = comparer.after(move)
    is_dear = move.card.value == SEVEN or worth_of(after, move.card) >= SEVEN_WORTH
    return is_dear and not (move.take or after.rules.lowest_wins)
