"""How each point of the round stands, from the piles that everyone has seen taken."""

from collections import Counter
from dataclasses import dataclass, replace

from game.engine.board import Board, with_item
from game.engine.cards import PACK, SEVEN, without
from game.engine.rules import Bonuses, UnderTen
from game.engine.scoring import Category, Line, score_piles, score_round
from game.engine.seating import Side
from game.engine.view import View


@dataclass(frozen=True, slots=True)
class PointStanding:
    category: Category
    counts: tuple[int | None, ...]  # by side; None for a side that cannot compete yet
    leader: Side | None  # would score most for it if the round ended now
    settled: bool  # its points can no longer change


def standings(view: View) -> list[PointStanding]:
    """Return how each point stands, in the score sheet's order, without Escoba's bonuses."""
    return standings_on(view.board)


def standings_on(board: Board) -> list[PointStanding]:
    rules = replace(board.rules, bonuses=Bonuses.NONE, under_ten=UnderTen.NONE)
    free = () if board.is_over else without(PACK, (card for pile in board.piles for card in pile))
    # More cards never hurt a side's claim, so the extremes are one side taking all that is left.
    # One more sweep each shows whether a holding that is paid by the sweep may still pay.
    sweeps = [count + (not board.is_over) for count in board.sweep_counts]
    extremes = [
        score_piles(rules, with_item(board.piles, side, pile + free), sweeps).lines
        for side, pile in enumerate(board.piles)
    ]

    def is_settled(place: int, line: Line) -> bool:
        if line.category is Category.SWEEPS:
            return board.is_over
        if line.category is Category.DECLARATIONS:
            return board.stock_size == 0
        return all(lines[place].points == line.points for lines in extremes)

    return [
        PointStanding(line.category, line.counts, _leader(line), is_settled(place, line))
        for place, line in enumerate(score_round(replace(board, rules=rules)).lines)
    ]


def with_sevens(view: View) -> list[PointStanding]:
    """Return the standings with a count of the sevens, which shows how the primiera stands."""
    found = standings(view)
    categories = [each.category for each in found]
    primes = [each for each in categories if each in (Category.PRIMIERA, Category.SETENTA)]
    if primes and Category.SEVENS not in categories:
        counts = tuple(sum(card.value == SEVEN for card in pile) for pile in view.board.piles)
        found.insert(
            categories.index(primes[0]), PointStanding(Category.SEVENS, counts, None, False)
        )
    return found


def unpaired_ranks(board: Board) -> list[int]:
    """The values of which an odd number is still uncaptured, as only a sum can bring about."""
    taken = Counter(card.value for pile in board.piles for card in pile)
    return sorted(value for value, count in taken.items() if count % 2)


def _leader(line: Line) -> Side | None:
    most = max(line.points)
    return line.points.index(most) if line.points.count(most) == 1 else None
