"""`scopa-cli check`: reads a saved match as the game would, and sums it up."""

import argparse
from pathlib import Path

from game.cli.console import print_json
from game.storage.matches.save_file import read_match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved match")


def run(args: argparse.Namespace) -> int:
    match = read_match(args.file).match
    record = match.record
    print_json(
        {
            "rules": record.rules.id,
            "players": record.seating.players,
            "scores": match.totals,
            "round": len(record.rounds),
            "moves": record.move_count,
        }
    )
    return 0
