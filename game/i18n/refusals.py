"""Why a move is not allowed, in a sentence."""

from collections.abc import Callable

from game.engine.cards import Card
from game.engine.moves import IllegalMove, Refusal
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised
from game.problem import N_

_SENTENCES = {
    Refusal.ROUND_OVER: N_("The round is over."),
    Refusal.NOT_IN_HAND: N_("{card} is not in the hand of the player to move."),
    Refusal.NOT_ON_TABLE: N_("{other} is not on the table to be taken."),
    Refusal.CARD_MUST_CAPTURE: N_("{card} can capture, so it must."),
    Refusal.PLAYER_MUST_CAPTURE: N_("A player who can capture must, and {other} can."),
    Refusal.MUST_TAKE_EQUAL: N_(
        "{card} must take {other}: with the same number there, you may not add up."
    ),
    Refusal.ACE_TAKES_ALL: N_("{card} must take the whole table."),
    Refusal.NOT_ITS_VALUE: N_("That makes {total}, and {card} takes only its own value."),
    Refusal.NOT_FIFTEEN: N_("With {card} that makes {total}, not 15."),
    Refusal.NEITHER_VALUE_NOR_FIFTEEN: N_(
        "That makes {total}: {card} takes its own value, or what makes 15 with it."
    ),
    Refusal.NOT_FEWEST: N_("{card} must make the capture with the fewest cards."),
    Refusal.TOO_MANY: N_("{card} may take no more than {total} cards."),
}


def tell_refusal(error: IllegalMove, names: CardNames) -> str:
    """As it is said at the table, where one card that does not match is no sum to add up."""
    move = error.move
    terms = [card.value for card in (move.card, *move.take)]
    if error.reason is Refusal.NOT_FIFTEEN and sum(terms) == error.total:  # no card is wild
        added = "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}".join(map(str, terms))
        return _("{sum} is {total}, not 15. Take cards that make 15 with yours.").format(
            sum=added, total=error.total
        )
    if error.reason is Refusal.NOT_ITS_VALUE and len(move.take) == 1:
        played, card = map(names.any_of_rank, (move.card, *move.take))
        sentence = (
            _("{played} cannot take {card} here: the cards must add up to {value}.")
            if error.total < move.card.value
            else _("{played} cannot take {card}.")
        )
        return capitalised(sentence.format(played=played, card=card, value=move.card.value))
    return explain_refusal(error, names.short)


def explain_refusal(error: IllegalMove, name_card: Callable[[Card], str]) -> str:
    sentence = _(_SENTENCES[error.reason]).format(
        card=name_card(error.move.card), other=name_card(error.culprit), total=error.total
    )
    return capitalised(sentence)
