"""The earlier turns of a round, worked back from its public record."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.board import Board, with_item
from game.engine.cards import without
from game.engine.events import Played
from game.engine.seating import deal_plan


def earlier_turns(board: Board) -> Iterator[tuple[Board, Played]]:
    """Each recorded move of a round in play with the board that it was made on, the latest first.

    `last_capturer` is None where the capture came before the record.
    """
    sizes = deal_plan(board.rules, board.seating)[1]
    while board.played:
        if set(board.hand_sizes) == {sizes[board.deals_made - 1]}:
            board = _before_deal(board)
        event = board.played[-1]
        board = _before_move(board, event)
        yield board, event


def _before_deal(board: Board) -> Board:
    kept = tuple(each for each in board.declarations if each.deal < board.deals_made - 1)
    is_wild_since = any(each.wild for each in board.declarations if each not in kept)
    return replace(
        board,
        hand_sizes=(0,) * board.seating.players,
        stock_size=board.stock_size + sum(board.hand_sizes),
        deals_made=board.deals_made - 1,
        declarations=kept,
        wild=None if is_wild_since else board.wild,
    )


def _before_move(board: Board, event: Played) -> Board:
    card, take, side = event.move.card, event.move.take, board.seating.side_of(event.seat)
    played = board.played[:-1]
    takers = [board.seating.side_of(each.seat) for each in played if each.move.take]
    return replace(
        board,
        to_move=event.seat,
        hand_sizes=with_item(board.hand_sizes, event.seat, board.hand_sizes[event.seat] + 1),
        table=without(board.table, (card,)) + take,
        piles=with_item(board.piles, side, without(board.piles[side], (card, *take))),
        sweeps=with_item(board.sweeps, side, without(board.sweeps[side], (card,))),
        last_capturer=(takers[-1] if takers else None) if take else board.last_capturer,
        played=played,
    )
