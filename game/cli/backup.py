"""`scopa-cli backup`: everything that the household has stored, as one zip."""

import argparse
from pathlib import Path

from game.cli.console import complain
from game.cli.home import opened_home
from game.controller.backup.backing_up import back_up
from game.storage.backup import check_replaceable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new file, or an old backup")
    parser.epilog = "Set SCOPA_HOME to read another data folder."


def run(args: argparse.Namespace) -> int:
    check_replaceable(args.file)
    with opened_home() as services:
        for problem in back_up(services, args.file):
            complain(str(problem))
    return 0
