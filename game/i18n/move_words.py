"""A move that is not yet made, described, ordered or named in a sentence."""

from collections.abc import Container

from game.coach.advice import Advice, EndingMove
from game.engine.cards import Card, Cards
from game.engine.moves import Move
from game.engine.seating import Seat
from game.i18n.card_names import CardNames
from game.i18n.language import _, capitalised, listed, pgettext
from game.i18n.narration import MOST_CARDS_NAMED, Cast, card_count


def describe_move(move: Move, names: CardNames) -> str:
    if not move.take:
        return capitalised(_("{card} takes nothing.").format(card=names.card(move.card)))
    cards = cards_taken(move, names)
    return capitalised(_("{card} takes {cards}.").format(card=names.card(move.card), cards=cards))


def describe_anyones_move(move: Move, names: CardNames) -> str:
    """As `describe_move`, which a language may address to the reader: "Cali il 5 di spade"."""
    if move.take:
        return describe_move(move, names)
    sentence = pgettext("anyone’s move", "{card} takes nothing.")
    return capitalised(sentence.format(card=names.card(move.card)))


def tell_played(move: Move, seat: Seat, cast: Cast, names: CardNames) -> str:
    """In the past, so that it is not taken for advice."""
    name = "" if seat == cast.you or cast.is_called_you(seat) else cast.names[seat]
    if move.take:
        told = _("{name} took {cards} with {card}") if name else _("you took {cards} with {card}")
    else:
        told = _("{name} laid {cards}") if name else _("you laid {cards}")
    card = names.card(move.card)
    cards = cards_taken(move, names) if move.take else card
    return f"{capitalised(told.format(name=name, card=card, cards=cards))}."


def tell_better(best: Advice, names: CardNames) -> str:
    move = best.move
    named = name_move_shortly(move, names, best.lookalikes) if move.take else name_move(move, names)
    return capitalised(_("{move} was better.").format(move=named))


def order_move(move: Move, names: CardNames, lookalikes: Container[Card]) -> str:
    """An instruction with no full stop. A card goes by its rank, unless it has a lookalike."""

    def name(card: Card) -> str:
        return short_name(card, names, lookalikes)

    if not move.take:
        laid = names.card(move.card) if move.card in lookalikes else names.short(move.card)
        return _("lay {card}").format(card=laid)
    if len(move.take) > MOST_CARDS_NAMED:
        return _("take the outlined cards with {card}").format(card=name(move.card))
    if [card.value for card in move.take] == [move.card.value]:
        if move.card not in lookalikes:
            return _("take {card}").format(card=name(move.take[0]))
        lookalikes = (move.card, *move.take)
    cards = _short_list(move.take, names, lookalikes)
    return _("take {cards} with {card}").format(card=name(move.card), cards=cards)


def name_move(move: Move, names: CardNames) -> str:
    """As the subject of a sentence."""
    if not move.take:
        return _("laying {card}").format(card=names.card(move.card))
    return _("taking {cards} with {card}").format(
        card=names.card(move.card), cards=cards_taken(move, names)
    )


def name_move_shortly(move: Move, names: CardNames, lookalikes: Container[Card]) -> str:
    """As `name_move`, with no more suits than are needed."""
    if len(move.take) > MOST_CARDS_NAMED:
        return name_move(move, names)
    card = short_name(move.card, names, lookalikes)
    if not move.take:
        return _("laying {card}").format(card=card)
    cards = _short_list(move.take, names, lookalikes)
    if [each.value for each in move.take] == [move.card.value]:
        return (
            name_move(move, names)
            if move.card in lookalikes
            else _("taking {card}").format(card=cards)
        )
    return _("taking {cards} with {card}").format(card=card, cards=cards)


def short_name(card: Card, names: CardNames, lookalikes: Container[Card]) -> str:
    return names.card(card) if card in lookalikes else names.rank(card)


def _short_list(cards: Cards, names: CardNames, lookalikes: Container[Card]) -> str:
    """All with their suit or none, or a suit at the end would seem to be everyone's."""
    needs_suits = any(card in lookalikes for card in cards)
    return listed([names.card(card) if needs_suits else names.rank(card) for card in cards])


def tell_turn(turn: EndingMove, names: CardNames) -> str:
    """A clause, in the line of an ending."""
    move = turn.move
    if turn.sweeps:
        clause = _("you sweep with {card}") if turn.is_ours else _("they sweep with {card}")
    elif not move.take:
        clause = _("you lay {card}") if turn.is_ours else _("they lay {card}")
    elif turn.is_ours:
        clause = _("you take {cards} with {card}")
    else:
        clause = _("they take {cards} with {card}")
    return names.fill(clause, card=names.card(move.card), cards=cards_taken(move, names))


def cards_taken(move: Move, names: CardNames) -> str:
    few = len(move.take) <= MOST_CARDS_NAMED
    return names.cards(move.take) if few else card_count(len(move.take))
