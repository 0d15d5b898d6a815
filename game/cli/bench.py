"""`scopa-cli bench`: the speed figures that the docs quote."""

import argparse
import json
import os
import sys
import time


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON line")


def run(args: argparse.Namespace) -> int:
    # Imported here, because loading the game is part of the time to the menu.
    launched = time.perf_counter()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.ai.bench import kernel_rounds_per_second
    from game.ai.players import is_compiled
    from game.cli.engine_speed import engine_rounds_per_second
    from game.ui.harness.benchmark import window_figures

    figures: dict[str, float | bool | None] = {}

    def record(name: str, value: float | bool | None) -> None:
        figures[name] = round(value, 3) if isinstance(value, float) else value
        print(
            f"{name:28} {figures[name]}", file=sys.stderr if args.json else sys.stdout, flush=True
        )

    for name, value in window_figures(launched):
        record(name, value)
    record("compiled", is_compiled())
    record("kernel_rounds_per_s", round(kernel_rounds_per_second()))
    record("engine_rounds_per_s", round(engine_rounds_per_second()))
    if args.json:
        print(json.dumps(figures))
    return 0
