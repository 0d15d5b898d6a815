"""The true state of a round, and the one function that moves it on."""

from dataclasses import dataclass, replace

from game.engine.board import (
    Board,
    after,
    empty_board,
    next_deal,
    opening_capture,
    playing,
    with_item,
)
from game.engine.cards import PACK, Cards, without
from game.engine.events import Declared, Event, RoundEnded
from game.engine.moves import IllegalMove, Move, Refusal, check_move, legal_moves
from game.engine.opening import declaration_of, is_thrown_in
from game.engine.rules import Leftovers, Rules
from game.engine.seating import Seat, Seating, deal_plan
from game.engine.view import View


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    hands: tuple[Cards, ...]
    stock: Cards
    made_up: Cards = ()  # in a round entered from real play, the cards whose place nobody gave

    def knows(self, seat: Seat) -> bool:
        """Whether that seat's view is free of made-up cards."""
        declared = [card for each in self.board.declarations for card in each.cards]
        return set(self.made_up).isdisjoint([*self.hands[seat], *declared])

    def view(self, seat: Seat | None, scores: tuple[int, ...] | None = None) -> View:
        return View(self.board, seat, () if seat is None else self.hands[seat], scores)

    def legal_moves(self) -> list[Move]:
        board = self.board
        if board.to_move is None:
            return []
        return legal_moves(board.rules_in_force, self.hands[board.to_move], board.table, board.wild)


@dataclass(frozen=True, slots=True)
class Step:
    """An event and the state just after it, so that a screen can show events one by one."""

    event: Event
    state: State


class ImpossibleDeck(ValueError):
    """A deck that is not the forty cards, once each."""


class ThrownIn(ValueError):
    """A deck whose opening table the rules throw in."""


def opening_table(rules: Rules, seating: Seating, deck: Cards) -> Cards:
    table_size, hands = deal_plan(rules, seating)
    start = hands[0] * seating.players
    return deck[start : start + table_size]


def start_round(
    rules: Rules, seating: Seating, deck: Cards, dealer: Seat | None = None, made_up: Cards = ()
) -> tuple[State, list[Step]]:
    """Deal `deck` from its start. The last seat deals unless told otherwise."""
    if len(deck) != len(PACK) or set(deck) != set(PACK):
        raise ImpossibleDeck
    table = opening_table(rules, seating, deck)
    if is_thrown_in(rules, table):
        raise ThrownIn
    board = empty_board(rules, seating, seating.players - 1 if dealer is None else dealer)
    steps = _deal(State(board, ((),) * seating.players, deck, made_up), table)
    return steps[-1].state, steps


def apply(state: State, move: Move) -> tuple[State, list[Step]]:
    """Play a move for the seat whose turn it is, or raise `IllegalMove`."""
    board, seat = state.board, state.board.to_move
    if seat is None:
        raise IllegalMove(Refusal.ROUND_OVER, move)
    check_move(board.rules_in_force, state.hands[seat], board.table, move, board.wild)
    hands = with_item(state.hands, seat, without(state.hands[seat], [move.card]))
    steps = [_step(replace(state, hands=hands), playing(board, seat, move))]
    state = steps[0].state
    if not any(hands):
        if state.stock:
            steps += _deal(state)
        else:
            to_dealer = board.rules.leftovers is Leftovers.DEALER
            ended = RoundEnded(state.board.table, state.board.leftovers_taker, to_dealer)
            steps.append(_step(state, ended))
    return steps[-1].state, steps


def _step(state: State, event: Event) -> Step:
    return Step(event, replace(state, board=after(state.board, event)))


def _deal(state: State, table: Cards = ()) -> list[Step]:
    seating = state.board.seating
    order = seating.order_from(seating.after(state.board.dealer))
    dealt = next_deal(state.board, table)
    size = dealt.hand_size
    hands = tuple(state.stock[order.index(seat) * size :][:size] for seat in range(len(order)))
    stock = state.stock[size * len(order) + len(table) :]
    steps = [_step(replace(state, hands=hands, stock=stock), dealt)]
    if table and (taken := opening_capture(steps[-1].state.board)):
        steps.append(_step(steps[-1].state, taken))
    if state.board.rules.declarations:
        for seat in order:
            points, wild = declaration_of(hands[seat])
            if points:
                declared = Declared(seat, hands[seat], points, wild, dealt.deal)
                steps.append(_step(steps[-1].state, declared))
    return steps
