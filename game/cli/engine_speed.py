"""The Python engine's speed, on the work that `game.ai.bench` times in the kernel."""

from game.ai.baselines import greedy_move
from game.ai.bench import BENCH_RULES, BENCH_SEATING, calls_per_second
from game.engine.scoring import score_round
from game.engine.shuffle import pack_for_round
from game.engine.state import apply, start_round


def engine_rounds_per_second(seconds: float = 1.0) -> float:
    return calls_per_second(_play_greedy_round, seconds)


def _play_greedy_round(number: int) -> None:
    deck = pack_for_round(BENCH_RULES, BENCH_SEATING, 0, number)
    state, _ = start_round(BENCH_RULES, BENCH_SEATING, deck)
    while (seat := state.board.to_move) is not None:
        state, _ = apply(state, greedy_move(state.view(seat)))
    score_round(state.board)
