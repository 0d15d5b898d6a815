"""Changes to an entry. A place counts the opening table's cards, then the plays."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.engine.cards import Card, Cards
from game.engine.entry.cards import Entry, Hand, Held, hands_of, turns_of
from game.engine.match import Record
from game.engine.moves import Move
from game.engine.seating import Seat, deal_plan


class Objection(Enum):
    """Why an edit is refused. Beside each are the values that its refusal carries."""

    WAS_DEALT_TO_THE_TABLE = auto()  # cards
    WAS_PLAYED = auto()  # cards, number
    IS_HELD = auto()  # cards, seat, number: of the deal
    NOT_IN_THE_HAND = auto()  # cards, seat
    HAND_IS_FULL = auto()  # seat
    THROWN_IN = auto()  # cards
    HAD_TO_CAPTURE = auto()  # cards: one that could have, seat, number
    ANY_HAND_HAD_TO_CAPTURE = auto()  # seat, number
    NOT_ON_THE_TABLE = auto()  # cards
    NO_SUCH_CAPTURE = auto()  # cards: the one played, then those picked
    ROUND_IS_OVER = auto()
    MATCH_WAS_OVER = auto()


@dataclass(eq=False)
class Refused(Exception):
    objection: Objection
    cards: Cards = ()
    seat: Seat = 0
    number: int = 0  # from 1


def table_size(record: Record) -> int:
    return deal_plan(record.rules, record.seating)[0]


def with_card(record: Record, entry: Entry, place: int, card: Card, *, inserts: bool) -> Entry:
    """Return the entry with a card replaced, or swapped if it comes later. Raises `Refused`."""
    steps, shown = _steps(entry), entry.shown
    if card in shown[:place]:
        raise _already_shown(entry, card)
    old = shown[place] if place < len(shown) and not inserts else None
    hand = turns_of(record)[place - table_size(record)] if place >= table_size(record) else None
    holder = None if card in shown else _holder(record, entry, card, but=hand)
    if hand and place == len(shown) and not holder and _is_full(record, entry, hand):
        raise Refused(Objection.NOT_IN_THE_HAND, (card,), hand.seat)
    if old and old != card and not holder:
        held = (Held(each.hand, _swapped(each.card, old, card)) for each in entry.held)
        entry = replace(entry, held=tuple(held))
    if old and old != card and old.value == card.value:
        # A slip of the suit runs through the captures too.
        steps = [
            Move(_swapped(step.card, old, card), tuple(_swapped(e, old, card) for e in step.take))
            for step in steps
        ]
    elif old and card in shown[place + 1 :]:
        later = shown.index(card)
        steps[place], steps[later] = steps[later], steps[place]
    else:
        steps = [step for step in steps if step.card not in (old, card)]
        steps.insert(place, Move(card))
    return _with_steps(record, entry, steps)


def with_capture(record: Record, entry: Entry, move: Move) -> Entry:
    steps = [move if step.card == move.card else step for step in _steps(entry)]
    return _with_steps(record, entry, steps)


def without_card(record: Record, entry: Entry, place: int) -> Entry:
    steps = _steps(entry)
    del steps[place]
    return _with_steps(record, entry, steps)


def dealt_again(record: Record, entry: Entry) -> Entry:
    """Return the entry fitted to a game or seating whose opening table has another size."""
    return _with_steps(record, entry, _steps(entry))


def with_held(record: Record, entry: Entry, hand: Hand, card: Card) -> Entry:
    """Puts the card in that hand, or takes it back if it is there. Raises `Refused`."""
    if card in entry.shown:
        raise _already_shown(entry, card)
    others = tuple(each for each in entry.held if each.card != card)
    if _holder(record, entry, card, but=hand):
        return replace(entry, held=others)
    if _is_full(record, entry, hand):
        raise Refused(Objection.HAND_IS_FULL, seat=hand.seat)
    return replace(entry, held=(Held(hand, card), *others))


def _holder(record: Record, entry: Entry, card: Card, *, but: Hand | None) -> Hand | None:
    """Raises `Refused` if the card is remembered in any hand but that one."""
    holder = next((hand for hand, cards in hands_of(record, entry).items() if card in cards), None)
    if holder and holder != but:
        raise Refused(Objection.IS_HELD, (card,), holder.seat, holder.deal + 1)
    return holder


def _is_full(record: Record, entry: Entry, hand: Hand) -> bool:
    return len(hands_of(record, entry)[hand]) == turns_of(record).count(hand)


def _already_shown(entry: Entry, card: Card) -> Refused:
    if card in entry.table:
        return Refused(Objection.WAS_DEALT_TO_THE_TABLE, (card,))
    number = entry.shown.index(card) - len(entry.table) + 1
    return Refused(Objection.WAS_PLAYED, (card,), number=number)


def _swapped(card: Card, one: Card, other: Card) -> Card:
    return {one: other, other: one}.get(card, card)


def _steps(entry: Entry) -> list[Move]:
    return [*map(Move, entry.table), *entry.plays]


def _with_steps(record: Record, entry: Entry, steps: list[Move]) -> Entry:
    size = table_size(record)
    return replace(entry, table=tuple(e.card for e in steps[:size]), plays=tuple(steps[size:]))
