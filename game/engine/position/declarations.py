"""The declared hands of a position, and the wild seven that follows from them."""

from collections.abc import Iterator, Mapping, Sequence

from game.engine.board import Board, after
from game.engine.cards import Cards, without
from game.engine.events import Declared
from game.engine.opening import declaration_of
from game.engine.position.flaws import Flaw, ImpossiblePosition, check_distinct
from game.engine.seating import Seat


def with_declarations(
    board: Board, declared: Sequence[tuple[Seat, Cards]], known: Mapping[Seat, Cards]
) -> Board:
    """`known` holds the hands that are in view."""
    if not board.rules.declarations:
        if declared:
            raise ImpossiblePosition(Flaw.NO_DECLARATIONS)
        return board
    for seat, cards in declared:
        if seat not in range(board.seating.players):
            raise ImpossiblePosition(Flaw.NO_SUCH_SEAT, seat=seat)
        if not _can_be_declared(board, cards):
            raise ImpossiblePosition(Flaw.NOT_A_DECLARATION, cards=cards)
    check_distinct(tuple(card for _, cards in declared for card in cards))
    events = [
        event
        for seat in board.seating.order_from(board.seating.after(board.dealer))
        for event in _events(board, seat, [cards for by, cards in declared if by == seat], known)
    ]
    for event in sorted(events, key=lambda event: event.deal):
        board = after(board, event)
    return board


def _can_be_declared(board: Board, cards: Cards) -> bool:
    return len(cards) == board.rules.hand_size and declaration_of(cards)[0] > 0


def _events(
    board: Board, seat: Seat, hands: list[Cards], known: Mapping[Seat, Cards]
) -> Iterator[Declared]:
    spent = [cards for cards in hands if not without(cards, board.gone)]
    held = [cards for cards in hands if cards not in spent]
    for cards in held:
        if not _can_hold(board, seat, without(cards, board.gone), known):
            raise ImpossiblePosition(Flaw.DECLARATION_NOT_HELD, seat=seat, cards=cards)
    if not held and _can_be_declared(board, known.get(seat, ())):
        held = [known[seat]]
    if len(held) > 1 or len(spent) > board.deals_made - (board.hand_sizes[seat] > 0):
        raise ImpossiblePosition(Flaw.TOO_MANY_DECLARATIONS, seat=seat)
    # When a spent hand was dealt is not known, and changes nothing.
    for deal, cards in [*enumerate(spent), *((board.deals_made - 1, cards) for cards in held)]:
        yield Declared(seat, cards, *declaration_of(cards), deal)


def _can_hold(board: Board, seat: Seat, cards: Cards, known: Mapping[Seat, Cards]) -> bool:
    if seat in known:
        return set(cards) == set(known[seat])
    is_elsewhere = any(card in hand for hand in known.values() for card in cards)
    return len(cards) == board.hand_sizes[seat] and not is_elsewhere
