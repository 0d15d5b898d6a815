"""What has been read in a seat's play: as a clause, as a sentence, and as a note under the seat.

Nothing agrees with the player, whose gender is unknown.
"""

from game.coach.reading import Clue, Evidence, SeatRelation, Sureness
from game.engine.cards import Card, Suit
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised, listed
from game.i18n.narration import MOST_CARDS_NAMED, card_count
from game.problem import N_

_ROLES = {
    SeatRelation.ONLY_RIVAL: N_("the other player"),
    SeatRelation.PARTNER: N_("your partner"),
    SeatRelation.NEXT: N_("the next player"),
    SeatRelation.PREVIOUS: N_("the player before you"),
    SeatRelation.OTHER: N_("another player"),
}
_NONE_OF_RANK = {
    "ace": N_("no ace"),
    "knave": N_("no Knave"),
    "knight": N_("no Knight"),
    "jack": N_("no Jack"),
    "queen": N_("no Queen"),
    "king": N_("no King"),
}
_LAST_OF_RANK = {
    "ace": N_("the last ace"),
    "knave": N_("the last Knave"),
    "knight": N_("the last Knight"),
    "jack": N_("the last Jack"),
    "queen": N_("the last Queen"),
    "king": N_("the last King"),
}
_FACTS = {
    Clue.COULD_NOT_TAKE: N_("{name} could not take {cards}"),
    Clue.PASSED_SWEEP: N_("{name} did not sweep {cards}"),
    Clue.PASSED_UP: N_("{name} left {cards} on the table"),
    Clue.LAID: N_("{name} laid {cards}"),
}
# By whether the value is held, and how surely.
_CONCLUSIONS = {
    (False, Sureness.CERTAIN): N_("{fact}, so has {none}"),
    (False, Sureness.PROBABLE): N_("{fact}, so probably has {none}"),
    (False, Sureness.LEANING): N_("{fact}, so is less likely to have {rank}"),
    (True, Sureness.PROBABLE): N_("{fact}, so probably still has {rank}"),
    (True, Sureness.LEANING): N_("{fact}, so is likelier to still have {rank}"),
}
_NOTES = {
    (False, Sureness.CERTAIN): N_("has {none}"),
    (False, Sureness.PROBABLE): N_("probably {none}"),
    (False, Sureness.LEANING): N_("perhaps {none}"),
    (True, Sureness.CERTAIN): N_("holds {cards}"),
    (True, Sureness.PROBABLE): N_("probably {rank}"),
    (True, Sureness.LEANING): N_("perhaps {rank}"),
}
_GROUNDS = {
    Clue.DECLARED: N_("the hand was declared"),
    Clue.COUNTED: N_("counting leaves no doubt"),
    Clue.OTHERS_PASSED: N_("another player seems to have none"),
}


def evidence_clause(evidence: Evidence, names: CardNames) -> str:
    """With no capital and no full stop: "Assunta left the 6 on the table, so probably has no 6"."""
    match evidence.clue:
        case Clue.DECLARED:
            return _fill(_("{name} has declared, and holds {cards}"), evidence, names)
        case Clue.COUNTED:
            return _fill(_("by counting, {name} must have {cards}"), evidence, names)
        case Clue.OTHERS_PASSED:
            clause = _("going by what others left on the table, {name} probably has {rank}")
            return _fill(clause, evidence, names)
    conclusion = _(_CONCLUSIONS[evidence.holds, evidence.sureness])
    return _fill(conclusion, evidence, names, fact=_fill(_(_FACTS[evidence.clue]), evidence, names))


def tell_evidence(evidence: Evidence, names: CardNames) -> str:
    return f"{capitalised(evidence_clause(evidence, names))}."


def evidence_note(evidence: Evidence, names: CardNames) -> tuple[str, str]:
    """For under the seat: a heading, "Probably no 6", and a short sentence with its grounds."""
    heading = _fill(_(_NOTES[evidence.holds, evidence.sureness]), evidence, names)
    grounds = _fill(_((_FACTS | _GROUNDS)[evidence.clue]), evidence, names)
    return capitalised(heading), f"{capitalised(grounds)}."


def _fill(template: str, evidence: Evidence, names: CardNames, fact: str = "") -> str:
    card = Card(evidence.value or evidence.cards[0].value, Suit.COINS)
    is_the_last = evidence.is_last and evidence.holds
    last = _of_rank(_LAST_OF_RANK, _("the last {number}"), card, names)
    return names.fill(
        template,
        name=names.player(evidence.seat) or _(_ROLES[evidence.role]),
        fact=fact,
        cards=last if is_the_last and evidence.clue is Clue.COUNTED else _cards(evidence, names),
        rank=last if is_the_last else names.any_of_rank(card),
        none=_of_rank(_NONE_OF_RANK, _("no {number}"), card, names),
    )


def _cards(evidence: Evidence, names: CardNames) -> str:
    """Cards that are held go by their full names, and the rest by rank."""
    if evidence.value is None:
        return names.cards(evidence.cards)
    if len(evidence.cards) > MOST_CARDS_NAMED:
        if evidence.clue is Clue.PASSED_SWEEP:
            return card_count(len(evidence.cards))
        return _("{count} cards that add up").format(count=len(evidence.cards))
    are_alike = len({card.value for card in evidence.cards}) < len(evidence.cards)
    return listed([names.card(c) if are_alike else names.short(c) for c in evidence.cards])


def _of_rank(named: dict[str, str], numbered: str, card: Card, names: CardNames) -> str:
    found = named.get(names.rank_id(card.value))
    return _(found) if found else numbered.format(number=card.value)
