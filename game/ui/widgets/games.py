"""A game shown to a newcomer: a capture in its own cards, and how long it lasts."""

from game.engine.cards import parse_cards
from game.engine.rules import ONE_ROUND
from game.engine.seating import Seating
from game.i18n.language import _
from game.i18n.match_words import seating_name
from game.rulesets.catalogue import RuleSet
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style
from game.ui.widgets.base import Widget
from game.ui.widgets.label import Label
from game.ui.widgets.layout import Column, Padded, Row
from game.ui.widgets.pictures import CardRow


def game_facts(rule_set: RuleSet) -> str:
    target = rule_set.rules.target
    length = _("One round") if target == ONE_ROUND else _("To {target} points")
    return f"{length.format(target=target)} · {seating_name(Seating(rule_set.seatings[0].players))}"


def sheet_followed(rule_set: RuleSet) -> str:
    """Empty for a game that follows nobody's."""
    return rule_set.follows and _("Follows {site}’s sheet").format(site=rule_set.follows)


def capture_sum(rule_set: RuleSet) -> str:
    """The arithmetic of its `example`."""
    played, *taken = (card.value for card in parse_cards(rule_set.example))
    terms = " + ".join(map(str, taken))
    if played == sum(taken):
        return f"{played} = {terms}"
    return f"{played} + {terms} = {played + sum(taken)}"


def game_summary(art: CardArt, rule_set: RuleSet, card_height: float = 72) -> Widget:
    fan = CardRow(art, parse_cards(rule_set.example), card_height, spread=0.5, fan=9)
    names = [
        Label(_(rule_set.name), Style.HEADING, "accent"),
        Label(capture_sum(rule_set), Style.BOLD),
    ]
    parts = [
        Row([Padded(fan, 5, 0), Column(names, 0).growing()], 8),
        Label(_(rule_set.summary), Style.SMALL),
    ]
    return Column(parts, 0)


def game_badge(art: CardArt, rule_set: RuleSet) -> Widget:
    fan = CardRow(art, parse_cards(rule_set.example), 48, spread=0.5, fan=9)
    return Row([Padded(fan, 4, 0), Label(_(rule_set.name), Style.BOLD, "accent").growing()], 8)
