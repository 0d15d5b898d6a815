"""The moves that a person might make, and what a club player expects of a partner."""

from collections import Counter

from game.engine.board import playing
from game.engine.cards import PACK, Cards, Suit, without
from game.engine.moves import Move, equal_comes_first, value_of
from game.engine.scoring import scoring_cards
from game.engine.view import View


def haul_of(move: Move) -> Cards:
    """What goes to the pile."""
    return (move.card, *move.take) if move.take else ()


def is_sweep(view: View, move: Move) -> bool:
    return playing(view.board, view.seat or 0, move).sweep


def scores_at_once(view: View, move: Move) -> bool:
    prizes = scoring_cards(view.board.rules)
    return any(card in prizes for card in haul_of(move)) or is_sweep(view, move)


def sensible(view: View, moves: list[Move]) -> list[Move]:
    """Never empty, and in the order given."""
    moves, rules = _best_of_twins(view, moves), view.board.rules
    if rules.lowest_wins:
        return [move for move in moves if not scores_at_once(view, move)] or moves
    points = [move for move in moves if scores_at_once(view, move)]
    return points or [move for move in moves if move.card not in scoring_cards(rules)] or moves


def _best_of_twins(view: View, moves: list[Move]) -> list[Move]:
    """Of moves that differ only in suits, those that win the most coins or give away fewest."""
    wild, sign = view.board.wild, -1 if view.board.rules.lowest_wins else 1

    def shape(move: Move) -> tuple[int, ...]:
        return value_of(move.card, wild), *sorted(value_of(card, wild) for card in move.take)

    def coins(move: Move) -> int:
        count = sum(card.suit is Suit.COINS for card in (move.card, *move.take))
        return sign * (count if move.take else -count)

    most: dict[tuple[int, ...], int] = {}
    for move in moves:
        most[shape(move)] = max(coins(move), most.get(shape(move), coins(move)))
    return [move for move in moves if coins(move) == most[shape(move)]]


_RETURN = 2.5  # more than a lead from three of a rank


def expectedness(view: View, move: Move) -> float:
    """0 for a move that no convention speaks of. They all rest on taking rank with rank."""
    board, seat = view.board, view.seat or 0
    if not equal_comes_first(board.rules) or board.rules.lowest_wins:
        return 0
    if not move.take:
        others = sum(card.value == move.card.value for card in view.hand) - 1
        return others + _RETURN * (move.card.value == _partners_rank(view))
    live = without(PACK, sum(board.piles, ()))
    unpaired = _odd_ranks(without(live, haul_of(move))) - _odd_ranks(live)
    deals = board.seating.side_of(seat) == board.seating.side_of(board.dealer)
    return -unpaired if deals else unpaired


def _partners_rank(view: View) -> int | None:
    """The value that a partner last laid down."""
    seating = view.board.seating
    partners = set(seating.seats_of(seating.side_of(view.seat or 0))) - {view.seat}
    laid = [each.move for each in view.board.played if each.seat in partners and not each.move.take]
    return laid[-1].card.value if laid else None


def _odd_ranks(cards: Cards) -> int:
    return sum(count % 2 for count in Counter(card.value for card in cards).values())
