"""Rules of thumb: ways to choose a move without working the position out."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from statistics import median

from game.ai.baselines import card_worth, greedy_move
from game.ai.sense import expectedness
from game.ai.thinking import GLANCE, moves_in_order, think
from game.coach.move_facts import ranks_of
from game.engine.board import after, playing
from game.engine.cards import KING, SEVEN, Cards, Suit
from game.engine.moves import Move, captures, total_of
from game.engine.view import View

# How much a rule likes a move; None for one that it does not offer at all.
Liking = Callable[[View, Move], float | None]
PARTNERS_CARD = "Return the partner's card"


def _won(move: Move) -> Cards:
    return (move.card, *move.take) if move.take else ()


def _left(view: View, move: Move) -> Cards:
    return after(view.board, playing(view.board, view.seat or 0, move)).table


def _unseen_sweepers(view: View, move: Move) -> int:
    table, rules = _left(view, move), view.board.rules
    return sum(len(table) in map(len, captures(rules, card, table)) for card in view.unseen())


def _unseen_takers(view: View, move: Move) -> int:
    table = _left(view, move)
    return sum(bool(captures(view.board.rules, card, table)) for card in view.unseen())


def _long_rank(view: View, move: Move) -> int | None:
    held = sum(card.value == move.card.value for card in view.hand)
    return held if held > 1 and not move.take else None


def _most_seen_rank(view: View, move: Move) -> int | None:
    return None if move.take else -sum(card.value == move.card.value for card in view.unseen())


def _partners_card(view: View, move: Move) -> int | None:
    """The later the partner laid that rank, the better."""
    side_of, seat = view.board.seating.side_of, view.seat or 0
    laid = [
        place
        for place, each in enumerate(view.board.played)
        if each.seat != seat and side_of(each.seat) == side_of(seat)
        if not each.move.take and each.move.card.value == move.card.value
    ]
    return laid[-1] if laid and not move.take else None


@lru_cache(maxsize=1)
def _glance(view: View) -> dict[Move, float]:
    moves = moves_in_order(view)
    return dict(zip(moves, think(view, moves, GLANCE, 0).ratings, strict=True))


RULES: dict[str, Liking] = {
    "Expert's glance": lambda view, move: _glance(view)[move],
    "Greedy": lambda view, move: move == greedy_move(view),
    "Take the most cards": lambda view, move: len(move.take) or None,
    "Take coins": lambda view, move: sum(c.suit is Suit.COINS for c in _won(move)) or None,
    "Take sevens": lambda view, move: sum(c.value == SEVEN for c in _won(move)) or None,
    "Lay from your pair or longest rank": _long_rank,
    "Lay the rank most seen": _most_seen_rank,
    PARTNERS_CARD: _partners_card,
    "Pair for the dealer, unpair against": lambda v, m: expectedness(v, m) if m.take else None,
    "Leave eleven or more": lambda view, move: total_of(_left(view, move)) > KING or None,
    "Leave the fewest sweeps": lambda view, move: -_unseen_sweepers(view, move),
    "Leave the fewest captures": lambda view, move: -_unseen_takers(view, move),
    "Lowest card": lambda view, move: -move.card.value,
    # Or ruling out the lowest and the highest would give the answer away in a hand of three.
    "Middle card": lambda v, m: -abs(m.card.value - median({card.value for card in v.hand})),
    "Highest card": lambda view, move: move.card.value,
}


def move_by(rule: str, view: View) -> Move | None:
    """Of the moves that it likes best, the richest capture or else the cheapest card."""
    liked = {move: RULES[rule](view, move) for move in moves_in_order(view)}
    offered = {move: liking for move, liking in liked.items() if liking is not None}

    def order(move: Move) -> tuple[float, int]:
        return offered[move], sum(map(card_worth, _won(move))) or -card_worth(move.card)

    return max(offered, key=order, default=None)


def rules_that_find(view: View, answer: Move) -> Iterator[str]:
    """Those that choose the answer, in any suits."""
    return (
        rule
        for rule in RULES
        if (move := move_by(rule, view)) and ranks_of(move) == ranks_of(answer)
    )
