"""Shows that good play reaches the goal of each set piece, and that careless play does not.

uv run python -m scripts.check_set_pieces [--tries 400]
"""

import argparse
from collections.abc import Callable
from functools import cache, partial
from random import Random

from game.ai.players import choose_move
from game.controller.activities.set_piece import seated_at
from game.controller.play.levels import manner_of
from game.engine.board import Board, after, playing
from game.engine.cards import PACK, Cards, without
from game.engine.events import RoundEnded
from game.engine.match import play
from game.engine.moves import Move, legal_moves
from game.engine.view import View
from game.model.saved import Player
from game.model.set_pieces import Aim, SetPiece, set_pieces
from game.model.tour import TRAVELLER

Chooser = Callable[[View], Move]
CARELESS = ("greedy", "random", "beginner")


def sure_moves(piece: SetPiece, view: View) -> list[Move]:
    """Those that reach the goal wherever the hidden cards lie, and whatever anyone does.

    It is given only the player's view. Where the table shows no card memory, it does not even
    know which cards have been taken.
    """
    board = view.board
    in_sight = [*view.hand, *board.table, *piece.prize_cards]
    hidden = view.unseen() if piece.shows_memory else without(PACK, in_sight)
    return [move for move in view.legal_moves() if _is_sure(piece, board, view.hand, hidden, move)]


def _is_sure(piece: SetPiece, board: Board, hand: Cards, hidden: Cards, move: Move) -> bool:
    board = after(board, playing(board, board.to_move or 0, move))
    if not any(board.hand_sizes):
        board = after(board, RoundEnded(board.table, board.leftovers_taker, False))
    if (verdict := piece.verdict(board)) is not None:
        return verdict
    hand, hidden = without(hand, [move.card]), without(hidden, [move.card])
    seat = board.to_move or 0
    cards = hand if seat == TRAVELLER else board.face_up(seat) or _unlike(piece, hidden)
    moves = legal_moves(board.rules_in_force, cards, board.table, board.wild)
    outcomes = (_is_sure(piece, board, hand, hidden, each) for each in moves)
    return any(outcomes) if seat == TRAVELLER else all(outcomes)


def _unlike(piece: SetPiece, hidden: Cards) -> Cards:
    """One of each value will do, unless points are counted. No prize is ever hidden."""
    return hidden if piece.aim is Aim.WIN else tuple({card.value: card for card in hidden}.values())


def reaches_goal(piece: SetPiece, choose: Chooser) -> bool:
    """Against the computers as they play at the table."""
    saved = seated_at(piece, Player())
    match = saved.match
    while (verdict := piece.verdict(match.state.board)) is None:
        seat, seed = match.state.board.to_move or 0, saved.thinker_seed + match.record.move_count
        view = match.view(seat)
        if seat == TRAVELLER:
            move = choose(view)
        else:
            move = choose_move(view, piece.level, seed, manner_of(saved, seat))
        match, _ = play(match, move)
    return verdict


def share_reached(piece: SetPiece, player: str, tries: int) -> float:
    """`player` is "good", which plays any sure move, or a level or baseline."""
    chance, known = Random(1), cache(partial(sure_moves, piece))

    def choose(view: View) -> Move:
        if player == "good":
            return chance.choice(known(view))
        return choose_move(view, player, chance.getrandbits(32))

    return sum(reaches_goal(piece, choose) for _ in range(tries)) / tries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=400)
    tries, players = parser.parse_args().tries, ("good", *CARELESS)
    print("| Place | Sure first moves |", " | ".join(map(str.capitalize, players)), "|")
    for place, piece in set_pieces().items():
        view = piece.start().view(TRAVELLER)
        first = f"{len(sure_moves(piece, view))} of {len(view.legal_moves())}"
        shares = [f"{share_reached(piece, each, tries):.0%}" for each in players]
        print(f"| {place} | {first} |", " | ".join(shares), "|")


if __name__ == "__main__":
    main()
