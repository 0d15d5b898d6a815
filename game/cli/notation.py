"""Cards and moves as requests and answers write them."""

from collections.abc import Iterable, Sequence

from game.cli.requests import MoveText
from game.engine.cards import PACK, Card, Cards, InvalidCard, parse_cards
from game.engine.moves import IllegalMove, Move
from game.i18n.refusals import explain_refusal
from game.model.names import one_line
from game.problem import Problem


def read_cards(names: Sequence[str], place: str) -> Cards:
    if len(names) > len(PACK):
        raise Problem("There are more than 40 cards in {place}.", place=place)
    try:
        return parse_cards(names)
    except InvalidCard as error:
        raise Problem(
            "'{text}' in {place} is not a card. Cards are 1 to 10 and D, C, S or B, as in 7D.",
            text=one_line(error.text),
            place=place,
        ) from error


def read_move(text: MoveText, number: int) -> Move:
    place = f"move {number}"
    return Move(read_cards([text.card], place)[0], read_cards(text.take, place))


def check_distinct(places: Iterable[tuple[str, Cards]]) -> None:
    """Refuse a card that is found twice, and name both places."""
    found: dict[Card, str] = {}
    for place, cards in places:
        for card in cards:
            if card in found:
                both = place if found[card] == place else f"{found[card]} and in {place}"
                raise Problem("{card} appears twice, in {both}.", card=card, both=both)
            found[card] = place


def card_names(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def move_answer(move: Move) -> dict[str, object]:
    return {"card": str(move.card), "take": card_names(move.take)}


def illegal(error: IllegalMove, number: int) -> Problem:
    card, take = error.move.card, " ".join(card_names(error.move.take))
    return Problem(
        "Move {number} ({move}) is illegal. {why}",
        number=number,
        move=f"{card} takes {take}" if take else f"{card} laid",
        why=explain_refusal(error, str),
    )
