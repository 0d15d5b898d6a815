"""`scopa-cli bench`: the speed figures that the docs quote."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable

from game.ai.baselines import greedy_move
from game.ai.loader import COMPILED, kernel
from game.engine.rules import Rules
from game.engine.scoring import score_round
from game.engine.seating import Seating
from game.engine.shuffle import pack_for_round
from game.engine.state import apply, start_round

BENCH_RULES = Rules("bench")  # the defaults: Italian Scopa
BENCH_SEATING = Seating(2)


def calls_per_second(work: Callable[[int], object], seconds: float) -> float:
    """By processor time, which other programs cannot inflate. `work` is given the call's number."""
    start, calls = time.thread_time(), 0
    while (spent := time.thread_time() - start) < seconds or not calls:
        work(calls)
        calls += 1
    return calls / max(spent, 1e-9)


def kernel_rounds_per_second(seconds: float = 1.0) -> float:
    """Rounds shuffled, played by two greedy players and scored."""
    rounds = 10_000 if COMPILED else 50
    return rounds * calls_per_second(
        lambda seed: kernel.play_greedy_rounds(BENCH_RULES, BENCH_SEATING, rounds, seed), seconds
    )


def engine_rounds_per_second(seconds: float = 1.0) -> float:
    return calls_per_second(_play_greedy_round, seconds)


def _play_greedy_round(number: int) -> None:
    deck = pack_for_round(BENCH_RULES, BENCH_SEATING, 0, number)
    state, _ = start_round(BENCH_RULES, BENCH_SEATING, deck)
    while (seat := state.board.to_move) is not None:
        state, _ = apply(state, greedy_move(state.view(seat)))
    score_round(state.board)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON line")


def run(args: argparse.Namespace) -> int:
    # Imported here, because loading the game is part of the time to the menu.
    launched = time.perf_counter()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.ui.harness.benchmark import window_figures

    figures: dict[str, float | bool | None] = {}

    def record(name: str, value: float | bool | None) -> None:
        figures[name] = round(value, 3) if isinstance(value, float) else value
        print(
            f"{name:28} {figures[name]}", file=sys.stderr if args.json else sys.stdout, flush=True
        )

    for name, value in window_figures(launched):
        record(name, value)
    record("compiled", COMPILED)
    record("kernel_rounds_per_s", round(kernel_rounds_per_second()))
    record("engine_rounds_per_s", round(engine_rounds_per_second()))
    if args.json:
        print(json.dumps(figures))
    return 0
