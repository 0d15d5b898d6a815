"""`scopa-cli stats`: the counts of the Statistics screen."""

import argparse

from game.cli.console import print_json
from game.controller.statistics import compute_statistics
from game.model.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Set SCOPA_HOME to read another data folder."


def run(args: argparse.Namespace) -> int:
    figures = compute_statistics(Home.default(), review=False)
    person = {
        "name": figures.name,
        "played": figures.matches,
        "won": sum(row.won for row in figures.results),
        "drawn": sum(row.drawn for row in figures.results),
        "lost": sum(row.lost for row in figures.results),
        "stars": 0,
    }
    print_json({"people": [person]})
    return 0
