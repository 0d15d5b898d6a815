"""From the cards as they lie to a checked `State` or `View`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.engine.board import Board
from game.engine.cards import PACK, Cards, without
from game.engine.position.declarations import with_declarations
from game.engine.position.flaws import Flaw, ImpossiblePosition, check_distinct
from game.engine.position.past import check_past, forced_last_capturer
from game.engine.rules import Rules
from game.engine.seating import Seat, Seating, Side, deal_plan, turn_plan
from game.engine.state import State
from game.engine.view import View


@dataclass(frozen=True, slots=True)
class PublicPosition:
    """The public part of a position, as yet unchecked."""

    rules: Rules
    seating: Seating
    table: Cards = ()
    piles: tuple[Cards, ...] | None = None  # by side; None if all are empty
    sweeps: tuple[int, ...] | None = None  # by side; None if there are none
    last_capturer: Side | None = None  # None for nobody, or the only side that it can be
    declared: tuple[tuple[Seat, Cards], ...] = ()  # a whole hand in view declares itself
    dealer: Seat | None = None  # None for the last seat

    @property
    def gone(self) -> Cards:
        return sum(self.piles or (), self.table)


def state_at(position: PublicPosition, hands: tuple[Cards, ...], stock: Cards) -> State:
    """The position with every card known, or raise `ImpossiblePosition`."""
    players = position.seating.players
    if len(hands) != players:
        raise ImpossiblePosition(Flaw.HAND_COUNT, given=len(hands), due=players)
    cards = sum(hands, position.gone + stock)
    check_distinct(cards)
    if missing := without(PACK, cards):
        raise ImpossiblePosition(Flaw.CARDS_MISSING, cards=missing)
    sizes = deal_plan(position.rules, position.seating)[1]
    if len(stock) not in (players * sum(sizes[deal + 1 :]) for deal in range(len(sizes))):
        raise ImpossiblePosition(Flaw.STOCK_FITS_NO_DEAL, given=len(stock))
    board = _completed(_counted(position), position, dict(enumerate(hands)))
    return State(board, hands, stock)


def view_at(position: PublicPosition, hand: Cards, scores: tuple[int, ...] | None = None) -> View:
    """The position as the seat to move sees it, or raise `ImpossiblePosition`."""
    check_distinct(position.gone + hand)
    board = _counted(position)
    assert board.to_move is not None
    return View(_completed(board, position, {board.to_move: hand}), board.to_move, hand, scores)


def _counted(position: PublicPosition) -> Board:
    """The number of cards gone tells the deal, the turn and the size of every hand."""
    rules, seating = position.rules, position.seating
    dealer = seating.players - 1 if position.dealer is None else position.dealer
    if dealer not in range(seating.players):
        raise ImpossiblePosition(Flaw.NO_SUCH_SEAT, seat=dealer)
    nothing: tuple[Cards, ...] = ((),) * seating.sides
    piles = nothing if position.piles is None else position.piles
    if len(piles) != seating.sides:
        raise ImpossiblePosition(Flaw.PILE_COUNT, given=len(piles), due=seating.sides)
    gone, table_size = len(position.gone), deal_plan(rules, seating)[0]
    if gone < table_size:
        raise ImpossiblePosition(Flaw.TOO_FEW_GONE, given=gone, due=table_size)
    to_come = turn_plan(rules, seating, dealer)[gone - table_size :]
    if not to_come:
        raise ImpossiblePosition(Flaw.ROUND_OVER)
    deal, to_move = to_come[0]
    sizes = tuple(to_come.count((deal, seat)) for seat in range(seating.players))
    return Board(
        rules,
        seating,
        dealer,
        to_move,
        sizes,
        piles,
        sweeps=nothing,
        stock_size=len(to_come) - sum(sizes),
        deals_made=deal + 1,
        table=position.table,
        last_capturer=position.last_capturer,
    )


def _completed(board: Board, position: PublicPosition, known: Mapping[Seat, Cards]) -> Board:
    for seat, hand in known.items():
        if len(hand) != (due := board.hand_sizes[seat]):
            raise ImpossiblePosition(Flaw.HAND_FITS_NO_TURN, seat=seat, given=len(hand), due=due)
    sides = board.seating.sides
    sweeps = (0,) * sides if position.sweeps is None else position.sweeps
    if len(sweeps) != sides:
        raise ImpossiblePosition(Flaw.SWEEP_COUNT, given=len(sweeps), due=sides)
    if board.last_capturer is None:
        board = replace(board, last_capturer=forced_last_capturer(board))
    board = with_declarations(board, position.declared, known)
    check_past(board, sweeps)
    # Which cards marked the sweeps is not known, and changes nothing.
    markers = tuple(pile[:count] for pile, count in zip(board.piles, sweeps, strict=True))
    return replace(board, sweeps=markers)
