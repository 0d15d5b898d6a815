"""`scopa-cli backup`: everything that the household has stored, as one zip."""

import argparse
from pathlib import Path

from game.cli.console import complain
from game.controller.backup.backing_up import back_up
from game.controller.services import Services
from game.model.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="replaced if it exists")
    parser.epilog = "Set SCOPA_HOME to read another data folder."


def run(args: argparse.Namespace) -> int:
    for problem in back_up(Services(Home.default()), args.file):
        complain(str(problem))
    return 0
