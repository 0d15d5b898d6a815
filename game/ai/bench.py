"""The kernel's speed. The engine's, for the same work, is in `game.cli.bench`."""

from collections.abc import Callable
from time import thread_time

from game.ai.loader import COMPILED, kernel
from game.engine.rules import Rules
from game.engine.seating import Seating

BENCH_RULES = Rules("bench")  # the defaults: Italian Scopa
BENCH_SEATING = Seating(2)


def calls_per_second(work: Callable[[int], object], seconds: float) -> float:
    """By processor time, which other programs cannot inflate. `work` is given the call's number."""
    start, calls = thread_time(), 0
    while (spent := thread_time() - start) < seconds or not calls:
        work(calls)
        calls += 1
    return calls / max(spent, 1e-9)


def kernel_rounds_per_second(seconds: float = 1.0) -> float:
    """Rounds shuffled, played by two greedy players and scored."""
    rounds = 10_000 if COMPILED else 50
    return rounds * calls_per_second(
        lambda seed: kernel.play_greedy_rounds(BENCH_RULES, BENCH_SEATING, rounds, seed), seconds
    )
