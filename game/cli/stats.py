"""`scopa-cli stats`: each person's counts, as the album has them."""

import argparse
from collections import Counter

from game.cli.console import complain, print_json
from game.cli.home import opened_home
from game.controller.matches.history import History
from game.controller.tour.progress import reviewed_progress
from game.model.names import one_line
from game.model.summary import Outcome


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Set SCOPA_HOME to read another data folder."


def run(args: argparse.Namespace) -> int:
    with opened_home() as services:
        histories = services.histories
        histories.catch_up()
        for name, cause in (histories.uncounted | histories.unreadable_saves).items():
            complain(f"{one_line(name)} is not counted. {cause}")
        people = [_counts(histories.of(each)) for each in services.household.people]
    print_json({"people": people})
    return 0


def _counts(history: History) -> dict[str, object]:
    outcomes = Counter[Outcome]()
    for each in history.kinds():
        outcomes[each.outcome] += each.times
    return {
        "name": history.person.name,
        "played": outcomes.total(),
        **{outcome.value: outcomes[outcome] for outcome in Outcome},
        "stars": reviewed_progress(history).stars,
    }
