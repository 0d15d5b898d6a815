"""The points of a round, category by category, with the cards behind each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from game.engine.board import Board
from game.engine.cards import (
    KING,
    KING_OF_COINS,
    KNAVE,
    SEVEN,
    SEVEN_OF_COINS,
    Card,
    Cards,
    Suit,
)
from game.engine.rules import Bonuses, Prime, Rules, UnderTen
from game.engine.seating import Side

PRIME_VALUES = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
ALL_COINS_POINTS = 2
ALL_SEVENS_POINTS = 3
GRANDE_POINTS = 5
SHORTEST_NAPOLA = 3
UNDER_TEN = 10

Piles = Sequence[Cards]


class Category(StrEnum):
    CARDS = "cards"
    UNDER_TEN = "under_ten"
    COINS = "coins"
    ALL_COINS = "all_coins"
    SEVEN_OF_COINS = "7D"
    RE_BELLO = "re_bello"
    PRIMIERA = "primiera"
    SETENTA = "setenta"
    BARMILA = "barmila"
    SEVENS = "sevens"
    ALL_SEVENS = "all_sevens"
    NAPOLA = "napola"
    GRANDE = "grande"
    SWEEPS = "sweeps"
    DECLARATIONS = "declarations"


@dataclass(frozen=True, slots=True)
class Line:
    """One category. Each field has an entry for each side."""

    category: Category
    points: tuple[int, ...]
    cards: tuple[Cards, ...]
    counts: tuple[int | None, ...]  # the figure compared; None for a side that cannot compete


@dataclass(frozen=True, slots=True)
class RoundScore:
    lines: tuple[Line, ...]
    outright_winner: Side | None = None  # holds all ten coins, where that wins the match

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(line.points for line in self.lines), strict=True)))


def score_piles(rules: Rules, piles: Piles, sweeps: Sequence[int]) -> RoundScore:
    nothing: tuple[Cards, ...] = ((),) * len(piles)
    lines = (
        *_card_lines(rules, piles),
        *_coin_lines(rules, piles),
        *_seven_lines(rules, piles),
        *_run_lines(rules, piles),
        Line(Category.SWEEPS, tuple(sweeps), nothing, tuple(sweeps)),
    )
    holders = [side for side, coins in enumerate(_coins(piles)) if len(coins) == KING]
    return RoundScore(lines, holders[0] if holders and rules.all_coins_win else None)


def score_round(board: Board) -> RoundScore:
    score = score_piles(board.rules, board.piles, board.sweep_counts)
    lines = (*score.lines[:-1], replace(score.lines[-1], cards=board.sweeps))
    if board.rules.declarations:
        hands = tuple(
            tuple(
                card
                for each in board.declarations
                if board.seating.side_of(each.seat) == side
                for card in each.cards
            )
            for side in range(board.seating.sides)
        )
        counts = tuple(len(cards) // board.rules.hand_size for cards in hands)
        lines += (Line(Category.DECLARATIONS, board.declared_points, hands, counts),)
    return replace(score, lines=lines)


def point_difference(rules: Rules, points: Sequence[int], side: Side) -> int:
    """How far a side is ahead of its best rival, in the direction that wins."""
    others = [each for other, each in enumerate(points) if other != side]
    return min(others) - points[side] if rules.lowest_wins else points[side] - max(others)


def _point_for_best(ranks: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """An empty rank cannot compete, and a tie scores for nobody."""
    best = max(ranks)
    return tuple(int(bool(rank) and rank == best and ranks.count(best) == 1) for rank in ranks)


def _most(category: Category, held: Piles) -> Line:
    counts = tuple(map(len, held))
    return Line(category, _point_for_best([(count,) for count in counts]), tuple(held), counts)


def _holding(category: Category, piles: Piles, wanted: Sequence[Card], points: int) -> Line:
    held = tuple(tuple(card for card in wanted if card in pile) for pile in piles)
    counts = tuple(map(len, held))
    return Line(category, tuple(points * (count == len(wanted)) for count in counts), held, counts)


def _coins(piles: Piles) -> list[Cards]:
    return [tuple(sorted(card for card in pile if card.suit is Suit.COINS)) for pile in piles]


def _of_value(piles: Piles, value: int) -> list[Cards]:
    return [tuple(sorted(card for card in pile if card.value == value)) for pile in piles]


def _card_lines(rules: Rules, piles: Piles) -> Iterator[Line]:
    if not rules.cards_point:
        return
    most = _most(Category.CARDS, piles)
    yield most
    earned = [
        _earns_under_ten(rules, [len(pile) for pile in piles], side, bool(point))
        for side, point in enumerate(most.points)
    ]
    if any(earned):
        points = tuple(rules.under_ten_points * each for each in earned)
        yield Line(Category.UNDER_TEN, points, ((),) * len(piles), most.counts)


def _earns_under_ten(rules: Rules, sizes: list[int], side: Side, has_most: bool) -> bool:
    others = sizes[:side] + sizes[side + 1 :]
    match rules.under_ten:
        case UnderTen.NONE:
            return False
        case UnderTen.ALL_OPPONENTS:
            return has_most and sum(others) < UNDER_TEN
        case UnderTen.ANY_OPPONENT:
            return has_most and min(others) < UNDER_TEN
        case UnderTen.ITSELF:
            return sizes[side] < UNDER_TEN


def _with_bonus(rules: Rules, ordinary: list[Line], bonus: Line) -> list[Line]:
    if rules.bonuses is Bonuses.NONE or not any(bonus.points):
        return ordinary
    return [bonus] if rules.bonuses is Bonuses.REPLACE else [*ordinary, bonus]


def _coin_lines(rules: Rules, piles: Piles) -> list[Line]:
    every_coin = [Card(value, Suit.COINS) for value in range(1, KING + 1)]
    bonus = _holding(Category.ALL_COINS, piles, every_coin, ALL_COINS_POINTS)
    return _with_bonus(rules, [_most(Category.COINS, _coins(piles))], bonus)


def _seven_lines(rules: Rules, piles: Piles) -> list[Line]:
    ordinary = [_holding(Category.SEVEN_OF_COINS, piles, [SEVEN_OF_COINS], 1), _prime(rules, piles)]
    every_seven = [Card(SEVEN, suit) for suit in Suit]
    bonus = _holding(Category.ALL_SEVENS, piles, every_seven, ALL_SEVENS_POINTS)
    return _with_bonus(rules, ordinary, bonus)


def _prime(rules: Rules, piles: Piles) -> Line:
    if rules.prime is Prime.SEVENS:
        return _most(Category.SEVENS, _of_value(piles, SEVEN))
    if rules.prime is Prime.BARMILA:
        pairs = list(zip(_of_value(piles, SEVEN), _of_value(piles, 6), strict=True))
        return Line(
            Category.BARMILA,
            _point_for_best([(len(sevens), len(sixes)) for sevens, sixes in pairs]),
            tuple(sevens + sixes for sevens, sixes in pairs),
            tuple(len(sevens) for sevens, _ in pairs),
        )
    best = tuple(best_of_each_suit(pile) for pile in piles)
    suits_needed = 3 if rules.three_suit_prime else 4
    values = [
        tuple(PRIME_VALUES[card.value] for card in cards) if len(cards) >= suits_needed else ()
        for cards in best
    ]
    sums = tuple(sum(each) or None for each in values)
    if rules.prime is Prime.SETENTA:
        return Line(Category.SETENTA, _point_for_best(values), best, sums)
    ranks = [(total,) if total else () for total in sums]
    return Line(Category.PRIMIERA, _point_for_best(ranks), best, sums)


def best_of_each_suit(pile: Cards) -> Cards:
    """The cards of a primiera, strongest first."""
    best: dict[Suit, Card] = {}
    for card in sorted(pile, key=lambda card: (-PRIME_VALUES[card.value], card)):
        best.setdefault(card.suit, card)
    return tuple(best.values())


def _run_lines(rules: Rules, piles: Piles) -> Iterator[Line]:
    if rules.re_bello:
        yield _holding(Category.RE_BELLO, piles, [KING_OF_COINS], 1)
    if rules.napola:
        # Sorted coins match their places only as far as the run from the ace is unbroken.
        runs = tuple(
            tuple(card for place, card in enumerate(coins, 1) if card.value == place)
            for coins in _coins(piles)
        )
        lengths = tuple(map(len, runs))
        points = tuple(min(n, rules.napola_limit) * (n >= SHORTEST_NAPOLA) for n in lengths)
        yield Line(Category.NAPOLA, points, runs, lengths)
    if rules.grande:
        courts = [Card(value, Suit.COINS) for value in range(KNAVE, KING + 1)]
        yield _holding(Category.GRANDE, piles, courts, GRANDE_POINTS)
