"""A move that is not yet made, described or recommended."""

from dataclasses import replace

from game.coach.advice import Advice, Motive
from game.engine.moves import Move
from game.i18n.advice import explain
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised
from game.i18n.narration import MOST_CARDS_NAMED, card_count


def describe_move(move: Move, names: CardNames) -> str:
    if not move.take:
        return capitalised(_("{card} takes nothing.").format(card=names.card(move.card)))
    few = len(move.take) <= MOST_CARDS_NAMED
    cards = names.cards(move.take) if few else card_count(len(move.take))
    return capitalised(_("{card} takes {cards}.").format(card=names.card(move.card), cards=cards))


def recommend(advice: Advice, names: CardNames) -> str:
    """The move and its reasons, less any that only repeats what the move takes."""
    move = advice.move
    if not move.take:
        sentence = _("Lay down {card}.")
    elif len(move.take) <= MOST_CARDS_NAMED:
        sentence = _("Take {cards} with {card}.")
        fresh = tuple(each for each in advice.reasons if each.motive is not Motive.TAKES_CARD)
        advice = replace(advice, reasons=fresh or advice.reasons)
    else:
        sentence = _("Take the outlined cards with {card}.")
    order = sentence.format(card=names.card(move.card), cards=names.cards(move.take))
    return f"{order} {explain(advice, names)}"
