"""The points of a round, category by category, with the cards behind each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from game.engine.board import Board
from game.engine.cards import SEVEN, Card, Cards, Suit
from game.engine.rules import Bonuses, Holding, Paid, Prime, Rules, UnderTen, cards_named
from game.engine.rules import Category as Category
from game.engine.seating import Side

PRIME_VALUES = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
ALL_COINS_POINTS = 2
ALL_SEVENS_POINTS = 3
SHORTEST_NAPOLA = 3
UNDER_TEN = 10

Piles = Sequence[Cards]

RE_BELLO = Holding(Category.RE_BELLO, "10D")
ALL_COINS = Holding(Category.ALL_COINS, "1D 2D 3D 4D 5D 6D 7D 8D 9D 10D", ALL_COINS_POINTS)
ALL_SEVENS = Holding(Category.ALL_SEVENS, "7D 7C 7S 7B", ALL_SEVENS_POINTS)
# The lines in whose place each of Escoba's bonuses may stand.
INCLUDED_IN = {
    Category.ALL_COINS: (Category.COINS,),
    Category.ALL_SEVENS: (Category.SEVEN_OF_COINS, *map(Category, Prime)),
}
_ORDER = {category: place for place, category in enumerate(Category)}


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
    outright_winner: Side | None = None  # holds the cards that win the match, if any do
    tie_winner: Side | None = None  # holds the card that decides between level sides

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(line.points for line in self.lines), strict=True)))


def holdings_of(rules: Rules) -> tuple[Holding, ...]:
    """The rule set's own, and the re bello. Escoba's bonuses are apart, as they come and go."""
    return (*rules.holdings, *[RE_BELLO] * rules.re_bello)


@lru_cache(maxsize=64)
def scoring_cards(rules: Rules) -> Mapping[Card, int]:
    """The cards that score on their own, and how much."""
    worths: dict[Card, int] = {}
    for holding in holdings_of(rules):
        for card in () if holding.is_a_set else holding.cards:
            worths[card] = worths.get(card, 0) + holding.points
    return worths


def score_piles(rules: Rules, piles: Piles, sweeps: Sequence[int]) -> RoundScore:
    lines = [*_card_lines(rules, piles), *_contests(rules, piles), *_napola(rules, piles)]
    holdings = holdings_of(rules)
    for category in dict.fromkeys(each.category for each in holdings):
        lines.append(_held([e for e in holdings if e.category is category], piles, sweeps))
    for bonus in () if rules.bonuses is Bonuses.NONE else (ALL_COINS, ALL_SEVENS):
        if any((line := _held([bonus], piles, sweeps)).points):
            replaced = INCLUDED_IN[bonus.category] if rules.bonuses is Bonuses.REPLACE else ()
            lines = [line, *(each for each in lines if each.category not in replaced)]
    if rules.sweeps:
        lines.append(Line(Category.SWEEPS, tuple(sweeps), ((),) * len(piles), tuple(sweeps)))
    return RoundScore(
        tuple(sorted(lines, key=lambda line: _ORDER[line.category])),
        holder_of(piles, rules.outright),
        holder_of(piles, rules.tie_break),
    )


def holder_of(piles: Piles, names: str) -> Side | None:
    cards = set(cards_named(names))
    return next((side for side, pile in enumerate(piles) if cards and cards.issubset(pile)), None)


def score_round(board: Board) -> RoundScore:
    score = score_piles(board.rules, board.piles, board.sweep_counts)
    lines = tuple(
        replace(line, cards=board.sweeps) if line.category is Category.SWEEPS else line
        for line in score.lines
    )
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


def _held(holdings: Sequence[Holding], piles: Piles, sweeps: Sequence[int]) -> Line:
    def paid(holding: Holding, side: Side) -> int:
        count = sum(card in piles[side] for card in holding.cards)
        if holding.paid is Paid.FOR_EACH:
            return holding.points * count
        times = sweeps[side] if holding.paid is Paid.PER_SWEEP else 1
        return holding.points * times * (count == len(holding.cards))

    wanted = [card for holding in holdings for card in holding.cards]
    held = tuple(tuple(card for card in wanted if card in pile) for pile in piles)
    points = tuple(sum(paid(each, side) for each in holdings) for side in range(len(piles)))
    return Line(holdings[0].category, points, held, tuple(map(len, held)))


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


def _contests(rules: Rules, piles: Piles) -> Iterator[Line]:
    if rules.coins_point:
        yield _most(Category.COINS, _coins(piles))
    if rules.prime_point:
        yield _prime(rules, piles)
    if rules.sevens_point:
        yield _most(Category.SEVENS, _of_value(piles, SEVEN))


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


def _napola(rules: Rules, piles: Piles) -> Iterator[Line]:
    if rules.napola:
        # Sorted coins match their places only as far as the run from the ace is unbroken.
        runs = tuple(
            tuple(card for place, card in enumerate(coins, 1) if card.value == place)
            for coins in _coins(piles)
        )
        lengths = tuple(map(len, runs))
        points = tuple(min(n, rules.napola_limit) * (n >= SHORTEST_NAPOLA) for n in lengths)
        yield Line(Category.NAPOLA, points, runs, lengths)
