"""Tables that the kernel copies when it is imported. Cards are numbered as in `kernel.cards`.

They are worked out here, in uncompiled code, because a comprehension at the top of a module
built by Cython 3.3 loses a reference to None, and Python 3.11 then aborts.
"""

from math import exp

from game.ai.baselines import card_worth
from game.engine.cards import PACK
from game.engine.rules import Bonuses, Category, Paid, Rules, UnderTen, cards_named
from game.engine.scoring import ALL_COINS, ALL_SEVENS, PRIME_VALUES, holdings_of

CARDS_BY_INDEX = sorted(PACK)
INDEX_OF = {card: index for index, card in enumerate(CARDS_BY_INDEX)}

greedy_worths = [card_worth(card) for card in CARDS_BY_INDEX]
prime_values = [PRIME_VALUES[card.value] for card in CARDS_BY_INDEX]

# By a suit's primiera value: its place among the nine that are possible, 0 for no card.
prime_places = [sum(each <= prime for each in set(prime_values)) for prime in range(22)]

# By card: the cards of its suit that are at least as good in a primiera.
as_prime = [
    sum(1 << other for other in range(card % 4, 40, 4) if prime_values[other] >= prime_values[card])
    for card in range(40)
]

# At `41 * cards left + lead`: about what one more card does to the chance of ending with most.
race_stakes = [
    exp(-lead * lead / (2.4 * left)) / left**0.5 if 0 < left >= lead else 0.0
    for left in range(41)
    for lead in range(41)
]

# By a set of values, as bits from the ace up: their cards.
cards_of_values = [
    sum(15 << 4 * place for place in range(10) if values >> place & 1) for values in range(1024)
]

# By a set of totals, as bits from 5 up: the values that make fifteen with them, as bits from 0 up.
fifteen_makers = [int(f"{totals:010b}"[::-1], 2) << 1 for totals in range(1024)]


def mask_named(names: str) -> int:
    return sum(1 << 4 * (card.value - 1) + card.suit for card in cards_named(names))


def score_lines(rules: Rules) -> list[Category | None]:
    """The search's lines, None for one that these rules lack; then those of `holding_rows`."""
    contests = [
        (Category.CARDS, rules.cards_point),
        (Category.UNDER_TEN, rules.cards_point and rules.under_ten is not UnderTen.NONE),
        (Category.COINS, rules.coins_point),
        (Category(rules.prime), rules.prime_point),
        (Category.SEVENS, rules.sevens_point),
        (Category.NAPOLA, rules.napola),
        (Category.SWEEPS, rules.sweeps),
    ]
    bonuses = () if rules.bonuses is Bonuses.NONE else (ALL_COINS, ALL_SEVENS)
    held = [each.category for each in (*holdings_of(rules), *bonuses)]
    return [*(category if is_played else None for category, is_played in contests), *held]


def holding_rows(rules: Rules) -> list[tuple[int, int, int]]:
    """Each holding's cards, its points and how it is paid. A bonus counts what it adds."""
    rows = [(mask_named(e.names), e.points, list(Paid).index(e.paid)) for e in holdings_of(rules)]
    if rules.bonuses is not Bonuses.NONE:
        # Whoever earns a bonus has won the one or two points that it may replace.
        for bonus, included in ((ALL_COINS, 1), (ALL_SEVENS, 2)):
            points = bonus.points - included * (rules.bonuses is Bonuses.REPLACE)
            rows.append((mask_named(bonus.names), points, 0))
    return rows
