"""A line of the count, opened: its rule, and how this round's figures decided it."""

from collections.abc import Iterator

from game.engine.cards import SEVEN, Cards, Suit
from game.engine.match import Match
from game.engine.rules import Category, Prime, Rules, UnderTen
from game.engine.scoring import INCLUDED_IN, PRIME_VALUES, Line, RoundScore
from game.i18n.card_names import CardNames
from game.i18n.count_lines import CONTESTS, PRIMES
from game.i18n.language import _, capitalised, listed
from game.i18n.narration import Cast, points
from game.i18n.rulebook import scored_categories, the_winning
from game.i18n.score_words import category_name, category_rule
from game.rulesets.house import can_sweep_last

# A bonus that nobody scored has no line, and is told with the ordinary point nearest to it.
_TOLD_WITH = {
    Category.UNDER_TEN: (Category.CARDS,),
    **dict.fromkeys((Category.ALL_COINS, Category.GRANDE), (Category.COINS,)),
    Category.NAPOLA: (Category.COINS, Category.ACES_AND_COURTS),
    Category.ALL_SEVENS: (Category.SEVENS, *map(Category, Prime)),
    **dict.fromkeys((Category.PONINO, Category.DECLARATIONS), (Category.SWEEPS,)),
}


def is_a_bonus(category: Category) -> bool:
    return category in _TOLD_WITH


def deciding_line(category: Category, score: RoundScore) -> Line:
    """The category's own line, or that of the bonus which stands in its place."""
    own = [each for each in score.lines if each.category is category]
    return (own or [e for e in score.lines if category in INCLUDED_IN.get(e.category, ())])[0]


def line_rule(category: Category, rules: Rules, names: CardNames, *, values: bool = True) -> str:
    """Without `values`, the primiera's are left to a picture."""
    if category in PRIMES:
        told = _prime_rule(category, rules)
        return " ".join(each for each in told if values or each != prime_values())
    rule = category_rule(category, rules, names)
    if category is Category.SWEEPS:
        return " ".join([*map(names.fill, _what_sweeps(rules)), rule])
    return rule


def line_verdict(line: Line, rules: Rules, cast: Cast, names: CardNames) -> str:
    """Why the points went where they did."""
    scorers = [
        _("{name}: {value}.").format(name=cast.side(side), value=points(won))
        for side, won in enumerate(line.points)
        if won
    ]
    reasons = list(_reasons(line, rules, cast, names))
    return " ".join([*reasons, *(scorers or [_("Nobody scores it this round.")])])


def unscored_bonuses(
    category: Category, rules: Rules, score: RoundScore, names: CardNames
) -> Iterator[tuple[str, str]]:
    """The name of each that goes with this line, and its rule with why nobody earned it."""
    scored = {each.category for each in score.lines if any(each.points)}
    for bonus in scored_categories(rules):
        if bonus not in scored and category in _TOLD_WITH.get(bonus, ()):
            why = _("Nobody scores it this round.")
            if bonus is Category.UNDER_TEN:
                why = _why_nobody_is_under_ten(rules, deciding_line(Category.CARDS, score))
            yield category_name(bonus, rules, names), f"{category_rule(bonus, rules, names)} {why}"


def total_rule(match: Match, names: CardNames) -> str:
    rules = match.record.rules
    by_two = _("Past the target, play goes on until a side is two points clear.")
    return " ".join([*the_winning(rules, names), *[by_two] * rules.win_by_two])


def prime_values() -> str:
    values = _("7 = 21, 6 = 18, ace = 16, 5 = 15, 4 = 14, 3 = 13, 2 = 12, courts = 10.")
    return values.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")


def _prime_rule(category: Category, rules: Rules) -> Iterator[str]:
    if category is Category.PRIMIERA:
        yield _("Each side adds up its best card in each suit, and the highest sum scores 1 point.")
        yield prime_values()
    else:
        yield _(
            "Each side shows its best card in each suit, in the order 7, 6, ace, 5, 4, 3, 2, "
            "courts. Best meets best, then second meets second, and the winner scores 1 point."
        )
    if rules.three_suit_prime:
        yield _("A side needs at least three suits to compete.")
    else:
        yield _("A side that lacks a suit cannot compete.")


def _what_sweeps(rules: Rules) -> Iterator[str]:
    yield _("Taking every card on the table is a sweep.")
    if can_sweep_last(rules) and rules.last_card_sweeps:
        yield _("A sweep with the round’s last card counts.")
    elif can_sweep_last(rules):
        yield _("A sweep with the round’s last card does not count.")
    if rules.opening_fifteen:
        yield _("The dealer takes an opening table of 15 for one sweep, or of 30 for two.")


def _reasons(line: Line, rules: Rules, cast: Cast, names: CardNames) -> Iterator[str]:
    for side, count in enumerate(line.counts):
        if count is None:
            held = {card.suit for card in line.cards[side]}
            lacking = listed([names.suit(suit) for suit in Suit if suit not in held])
            yield _("{name}: lacking {suits}.").format(name=cast.side(side), suits=lacking)
    counts = [count or 0 for count in line.counts]
    if line.category is Category.UNDER_TEN:
        yield _who_is_under_ten(rules, counts)
    elif line.category in CONTESTS and any(counts):
        yield from _comparison(line, names)


def _comparison(line: Line, names: CardNames) -> Iterator[str]:
    """Of the two best sides."""
    rivals = [(n, cards) for n, cards in zip(line.counts, line.cards, strict=True) if n is not None]
    if len(rivals) < 2:
        return
    if line.category is Category.SETENTA:
        yield _setenta([cards for _count, cards in rivals], names)
        return
    ranks = sorted(((n, sum(c.value != SEVEN for c in cards)) for n, cards in rivals), reverse=True)
    (best, sixes), (second, other_sixes) = ranks[:2]
    if best != second:
        yield _("{best} beats {second}.").format(best=best, second=second)
    elif line.category is Category.BARMILA and sixes != other_sixes:
        sentence = _("The sevens are level, so the sixes decide: {best} against {second}.")
        yield sentence.format(best=sixes, second=other_sixes)
    else:
        yield _("It is a tie at {count}.").format(count=best)


def _setenta(hands: list[Cards], names: CardNames) -> str:
    best, second = sorted(hands, key=lambda h: [PRIME_VALUES[c.value] for c in h], reverse=True)[:2]
    for card, other in zip(best, second, strict=False):
        if PRIME_VALUES[card.value] != PRIME_VALUES[other.value]:
            sentence = _("At the first difference, {card} beats {other}.")
            return capitalised(sentence.format(card=names.card(card), other=names.card(other)))
    if len(best) != len(second):
        return _("Three cards are level, so the fourth suit decides.")
    return _("The best cards are level.")


def _who_is_under_ten(rules: Rules, piles: list[int]) -> str:
    if rules.under_ten is UnderTen.ALL_OPPONENTS:
        return _("The others took {count} of the forty cards.").format(
            count=sum(piles) - max(piles)
        )
    return _("The smallest pile has {count} of the forty cards.").format(count=min(piles))


def _why_nobody_is_under_ten(rules: Rules, cards: Line) -> str:
    if rules.under_ten is UnderTen.ITSELF:
        return _("Nobody: every side holds ten cards or more.")
    if not any(cards.points):
        return _("Nobody: it takes the most cards, and that is a tie.")
    if rules.under_ten is UnderTen.ANY_OPPONENT:
        return _("Nobody: each of the other sides holds ten cards or more.")
    piles = [count or 0 for count in cards.counts]
    sentence = _("Nobody: the others took {count} cards, and the bonus needs 9 or fewer.")
    return sentence.format(count=sum(piles) - max(piles))
