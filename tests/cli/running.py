"""Ways to drive the command line: a request, a call, or a real process."""

import json
import os
import subprocess
import sys
from pathlib import Path

from game.cli.notation import card_names, move_answer
from game.cli.serve import answer_line

ROOT = Path(__file__).parents[2]


def ask(op, **fields):
    return json.loads(answer_line(json.dumps({"op": op, **fields}).encode()))


def started(*words, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "game.cli", *map(str, words)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        env=os.environ | environment,
    )


def completed(*words, feed=b"", **environment):
    """The exit status, and the lines of standard output and of standard error."""
    with started(*words, **environment) as process:
        out, err = process.communicate(feed)
    return process.returncode, out.splitlines(), err.splitlines()


def public_facts(state):
    """The fields of a `choose` request for the seat to move."""
    board = state.board
    return {
        "rules": board.rules.id,
        "players": board.seating.players,
        "teams": board.seating.teams,
        "start_table": card_names(board.start_table),
        "moves": [move_answer(each.move) for each in board.played],
        "hand": card_names(state.hands[board.to_move]),
        "declared": [
            {"seat": each.seat, "cards": card_names(each.cards)} for each in board.declarations
        ],
    }


def position_facts(state):
    """The same seat's view as a position. The last seat must have dealt."""
    board, facts = state.board, public_facts(state)
    del facts["start_table"], facts["moves"]
    return facts | {
        "table": card_names(board.table),
        "piles": [*map(card_names, board.piles)],
        "sweeps": list(board.sweep_counts),
        "last_capture": board.last_capturer,
    }
