"""Rebuilds the view of the seat to move from the facts in a request, refusing impossible ones."""

from dataclasses import replace

from game.cli.choices import rule_set_named, seating_for
from game.cli.house import rules_for
from game.cli.notation import card_names, check_distinct, illegal, read_cards, read_move
from game.cli.position_view import position_view
from game.cli.requests import DeclaredText, PositionRequest, ViewRequest
from game.engine.board import Board, after, empty_board, next_deal, opening_capture, playing
from game.engine.cards import Cards, without
from game.engine.events import Declared
from game.engine.moves import IllegalMove, Move, check_move
from game.engine.opening import declaration_of, is_thrown_in
from game.engine.rules import Rules
from game.engine.seating import Seat, Seating, deal_plan, turn_plan
from game.engine.view import View
from game.model.names import one_line
from game.problem import Problem

Turn = tuple[int, Seat]  # the deal, counted from 0, and the seat
KnownHands = dict[Turn, Cards]  # as dealt, as far as the request shows them


def view_of(request: ViewRequest | PositionRequest) -> View:
    seating = seating_for(rule_set_named(request.rules), request.players, request.teams)
    rules = rules_for(request)
    if request.target is not None:
        rules = replace(rules, target=request.target)
    if request.scores is not None and len(request.scores) != seating.sides:
        raise Problem("`scores` needs a number for each of the {n} sides.", n=seating.sides)
    if isinstance(request, PositionRequest):
        view = position_view(request, rules, seating)
    else:
        view = _history_view(request, rules, seating)
    return replace(view, scores=None if request.scores is None else tuple(request.scores))


def _history_view(request: ViewRequest, rules: Rules, seating: Seating) -> View:
    table = _opening_table(rules, seating, request.start_table)
    turns = turn_plan(rules, seating, seating.players - 1)
    if len(request.moves) >= len(turns):
        raise Problem("The round is over after {n} moves, so nobody is to move.", n=len(turns))
    moves = [read_move(text, number) for number, text in enumerate(request.moves, 1)]
    hand = read_cards(request.hand, "`hand`")
    played = [(f"move {number}", (move.card,)) for number, move in enumerate(moves, 1)]
    check_distinct([("`start_table`", table), *played, ("`hand`", hand)])

    now = turns[len(moves)]
    seat, due = now[1], turns[len(moves) :].count(now)
    if len(hand) != due:
        raise Problem(
            "Seat {seat} is to move, and its `hand` must have a length of {due}, not {given}.",
            seat=seat,
            due=due,
            given=len(hand),
        )
    hands: KnownHands = dict.fromkeys(turns, ())
    for turn, move in zip(turns, moves, strict=False):
        hands[turn] += (move.card,)
    hands[now] += hand
    for declared in request.declared or ():
        _add_declared(rules, hands, declared, current_deal=now[0])
    places = [(f"hand {deal + 1} of seat {s}", cards) for (deal, s), cards in hands.items()]
    check_distinct([("`start_table`", table), *places])

    board = _replayed(empty_board(rules, seating, seating.players - 1), table, moves, hands)
    return View(board, seat, hand)


def _opening_table(rules: Rules, seating: Seating, names: list[str]) -> Cards:
    table, size = read_cards(names, "`start_table`"), deal_plan(rules, seating)[0]
    if len(table) != size:
        raise Problem("`start_table` needs {size} cards, not {given}.", size=size, given=len(table))
    if is_thrown_in(rules, table):
        raise Problem("These rules throw in a deal with that `start_table`.")
    return table


def _add_declared(rules: Rules, hands: KnownHands, text: DeclaredText, current_deal: int) -> None:
    if not rules.declarations:
        raise Problem("No hand is declared in {name}.", name=rules.id)
    if (0, text.seat) not in hands:
        raise Problem("`declared` names seat {seat}, and there is none.", seat=one_line(text.seat))
    cards = read_cards(text.cards, "`declared`")
    check_distinct([("`declared`", cards)])
    shown = " ".join(card_names(cards))
    if len(cards) != rules.hand_size or not declaration_of(cards)[0]:
        raise Problem("The hand [{cards}] cannot be declared.", cards=shown)
    # A request does not say when a hand was declared; an earlier one has been played out.
    deals = (deal for deal in range(current_deal) if set(hands[deal, text.seat]) & set(cards))
    turn = next(deals, current_deal), text.seat
    if others := without(hands[turn], cards):
        raise Problem(
            "Seat {seat} cannot have declared [{cards}], since that hand held {card}.",
            seat=text.seat,
            cards=shown,
            card=others[0],
        )
    hands[turn] = cards


def _replayed(board: Board, table: Cards, moves: list[Move], hands: KnownHands) -> Board:
    board = _dealt(board, hands, table)
    for number, move in enumerate(moves, 1):
        try:
            check_move(board.rules_in_force, (move.card,), board.table, move, board.wild)
        except IllegalMove as error:
            raise illegal(error, number) from error
        board = after(board, playing(board, (number - 1) % board.seating.players, move))
        if not any(board.hand_sizes):
            board = _dealt(board, hands)
    return board


def _dealt(board: Board, hands: KnownHands, table: Cards = ()) -> Board:
    dealt = next_deal(board, table)
    board = after(board, dealt)
    if table and (taken := opening_capture(board)):
        board = after(board, taken)
    for seat in range(board.seating.players):
        hand = hands[dealt.deal, seat]
        # Declaring is automatic, so a hand that is known in full need not be in `declared`.
        if board.rules.declarations and len(hand) == dealt.hand_size:
            points, wild = declaration_of(hand)
            if points:
                board = after(board, Declared(seat, hand, points, wild, dealt.deal))
    return board
