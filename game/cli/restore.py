"""`scopa-cli restore`: adds a backup to what the household has."""

import argparse
from collections import deque
from dataclasses import asdict
from pathlib import Path

from game.cli.console import print_json
from game.cli.home import opened_home
from game.controller.backup.restoring import restore
from game.storage.backup import opened_backup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="made by `backup` or by the game")
    parser.epilog = "Set SCOPA_HOME to restore into another data folder."


def run(args: argparse.Namespace) -> int:
    with opened_backup(args.file) as backup:
        deque(backup.check(), maxlen=0)  # before the folder is so much as opened
        with opened_home() as services:
            added = asdict(restore(services, backup))
            services.household.refresh()
    del added["has_more"]
    print_json({"added": added})
    return 0
