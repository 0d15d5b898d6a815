"""`scopa-cli tour`: the tour's tables, one a line."""

import argparse

from game.cli.console import print_json
from game.model.tour import tables


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "`scopa-cli stats` has each person's stars."


def run(args: argparse.Namespace) -> int:
    for table in tables().values():
        print_json(
            {
                "id": table.id,
                "place": table.place,
                "rules": table.rules_id,
                "players": table.seating.players,
                "teams": table.teams,
                "target": table.target,
                "level": table.level,
                "characters": table.characters,
                "behind": table.behind,
            }
        )
    return 0
