"""The name of each scoring category, and the rule behind it."""

from game.engine.cards import SEVEN_OF_COINS, Suit
from game.engine.rules import Bonuses, Rules, UnderTen
from game.engine.scoring import Category, holdings_of
from game.i18n.card_names import CardNames
from game.i18n.holding_words import holding_rule
from game.i18n.language import _, capitalised, pgettext
from game.i18n.narration import points
from game.problem import N_

_NAMES = {
    Category.CARDS: N_("Cards"),
    Category.UNDER_TEN: N_("Under ten"),
    Category.ALL_COINS: N_("All ten {coins}"),
    Category.SEVEN_OF_COINS: "{seven}",
    Category.RE_BELLO: N_("Re bello"),
    Category.PRIMIERA: N_("Primiera"),
    Category.SETENTA: N_("Setenta"),
    Category.BARMILA: N_("Barmila"),
    Category.SEVENS: N_("Sevens"),
    Category.ALL_SEVENS: N_("All four sevens"),
    Category.NAPOLA: N_("Napola"),
    Category.GRANDE: N_("Grande"),
    Category.TRENTE: N_("Trente"),
    Category.ACES_AND_COURTS: N_("Aces and courts"),
    Category.PONINO: N_("Ponino"),
    Category.DECLARATIONS: N_("Declarations"),
}
_RULES = {
    Category.CARDS: N_("1 point for the most cards."),
    Category.COINS: N_("1 point for the most {coins}."),
    Category.PRIMIERA: N_(
        "Each side adds up its best card in each suit, at the values shown. "
        "The highest sum scores 1 point."
    ),
    Category.SETENTA: N_(
        "Each side shows its best card in each suit, ranked as shown. Best is compared with "
        "best, then second with second, and so on. The winner scores 1 point."
    ),
    Category.BARMILA: N_("1 point for the most sevens. If sevens are level, sixes decide."),
    Category.SEVENS: N_("1 point for the most sevens."),
    Category.NAPOLA: N_(
        "The ace, 2 and 3 of the {coins} suit score 3 points, and each further card "
        "of the unbroken run 1 more, up to {limit}."
    ),
    Category.SWEEPS: N_("1 point for each sweep."),
    Category.DECLARATIONS: N_("3 points for a hand of 9 or less, or 10 for three of a kind."),
}
_BONUS_RULES = {
    (Category.ALL_COINS, Bonuses.REPLACE): N_(
        "2 points for all ten {coins}, in place of the point for the most."
    ),
    (Category.ALL_COINS, Bonuses.ADD): N_("2 more points for all ten {coins}."),
    (Category.ALL_SEVENS, Bonuses.REPLACE): N_(
        "3 points for all four sevens, in place of the other points for sevens."
    ),
    (Category.ALL_SEVENS, Bonuses.ADD): N_("3 more points for all four sevens."),
}
_UNDER_TEN_RULES = {
    UnderTen.ALL_OPPONENTS: N_(
        "A bonus of {points} for the most cards, if the other sides together hold fewer than ten."
    ),
    UnderTen.ANY_OPPONENT: N_(
        "A bonus of {points} for the most cards, if any other side holds fewer than ten."
    ),
    UnderTen.ITSELF: N_("A bonus of {points} for each side that holds fewer than ten cards."),
}


def _filled(template: str, names: CardNames, **more: object) -> str:
    return capitalised(
        names.fill(
            _(template),
            coins=names.suit(Suit.COINS),
            seven=names.card(SEVEN_OF_COINS),
            **more,
        )
    )


def category_name(category: Category, rules: Rules, names: CardNames) -> str:
    if category is Category.SWEEPS:  # a plain "Sweeps" is for where games are mixed
        return names.fill(pgettext("in one game", "Sweeps"))
    if category is Category.COINS:
        heading = pgettext("a line of the count", "{coins}")
        return capitalised(names.fill(heading, coins=names.suit(Suit.COINS)))
    if category is Category.NAPOLA and any(
        each.category is Category.GRANDE for each in rules.holdings
    ):
        return _("Piccola")
    if category is Category.SEVEN_OF_COINS and names.french_coins is None:
        return _("Seven of coins")
    return _filled(_NAMES[category], names)


def category_rule(category: Category, rules: Rules, names: CardNames) -> str:
    if held := [each for each in holdings_of(rules) if each.category is category]:
        return " ".join(holding_rule(each, names) for each in held)
    if category is Category.UNDER_TEN:
        bonus = points(rules.under_ten_points)
        return _filled(_UNDER_TEN_RULES[rules.under_ten], names, points=bonus)
    template = _BONUS_RULES.get((category, rules.bonuses)) or _RULES[category]
    return _filled(template, names, limit=rules.napola_limit)
