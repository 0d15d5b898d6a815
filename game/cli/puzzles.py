"""`scopa-cli puzzles`: the book, a puzzle a line."""

import argparse

from game.cli.console import print_json
from game.cli.notation import card_names, move_answer
from game.model.puzzles import Puzzle, book, view_to_move


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'With "op": "analyse" added, a `view` is a request for `scopa-cli serve`.'


def run(args: argparse.Namespace) -> int:
    for puzzle in book():
        print_json(
            {
                "id": puzzle.id,
                "kind": puzzle.kind,
                "theme": puzzle.theme,
                "difficulty": puzzle.difficulty,
                "view": _request_fields(puzzle),
                "answers": list(map(move_answer, puzzle.solutions())),
                **({} if puzzle.goal is None else {"goal": puzzle.goal}),
            }
        )
    return 0


def _request_fields(puzzle: Puzzle) -> dict[str, object]:
    view = view_to_move(puzzle.start())
    board = view.board
    history = {
        "start_table": card_names(board.start_table),
        "moves": [move_answer(each.move) for each in board.played],
    }
    return {
        "rules": puzzle.rules_id,
        "players": board.seating.players,
        "teams": board.seating.teams,
        "hand": card_names(view.hand),
        "table": card_names(board.table),
        "piles": list(map(card_names, board.piles)),
        "sweeps": list(board.sweep_counts),
        "last_capture": board.last_capturer,
        **(history if board.played else {}),
    }
