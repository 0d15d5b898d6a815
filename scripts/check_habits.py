"""Measures each habit against its plain level, on the same packs against `greedy`.

uv run python -m scripts.check_habits [--level casual] [--rounds 2000] [--seed 1] [HABIT ...]
"""

import argparse
from collections import Counter
from random import Random
from statistics import fmean, stdev

from game.ai.baselines import greedy_move
from game.ai.players import PLAIN, Manner, choose_move
from game.engine.cards import SEVEN, Suit
from game.engine.rules import Rules
from game.engine.scoring import point_difference, score_round
from game.engine.seating import Seating
from game.engine.shuffle import pack_for_round
from game.engine.state import apply, start_round
from game.model.characters import Habit
from game.rulesets.catalogue import catalogue

_TWO = Seating(2)


def play_round(rules: Rules, level: str, manner: Manner, code: int, number: int) -> Counter[str]:
    """Each pack is played from both seats. `decided` counts the moves that the habit changed."""
    side, pack = number % 2, number // 2
    state, _ = start_round(rules, _TWO, pack_for_round(rules, _TWO, code, pack))
    seeds, counts = Random(f"{code}/{number}"), Counter[str]()
    while (seat := state.board.to_move) is not None:
        view, seed = state.view(seat), seeds.getrandbits(60)
        move = choose_move(view, level, seed, manner) if seat == side else greedy_move(view)
        if seat == side and manner != PLAIN:
            counts["decided"] += move != choose_move(view, level, seed)
        state, _ = apply(state, move)
    board, pile = state.board, state.board.piles[side]
    counts["points"] = point_difference(rules, score_round(board).points, side)
    counts[Habit.COINS] = sum(card.suit is Suit.COINS for card in pile)
    counts[Habit.SEVENS] = sum(card.value == SEVEN for card in pile)
    counts[Habit.CARDS] = len(pile)
    counts[Habit.SWEEPS] = len(board.sweeps[side])
    counts[Habit.CAUTION] = -len(board.sweeps[1 - side])
    return counts


def _gain(rounds: list[Counter[str]], plain: list[Counter[str]], key: str) -> str:
    gains = [ours[key] - theirs[key] for ours, theirs in zip(rounds, plain, strict=True)]
    return f"{fmean(gains):+.3f} ± {stdev(gains) / len(gains) ** 0.5:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("habits", nargs="*", type=Habit, default=list(Habit))
    parser.add_argument("--rules", default="scopa-italiana")
    parser.add_argument("--level", default="casual")
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    rules = catalogue()[flags.rules].rules

    def played(manner: Manner) -> list[Counter[str]]:
        return [play_round(rules, flags.level, manner, flags.seed, n) for n in range(flags.rounds)]

    plain = played(PLAIN)
    print(f"plain {flags.level}: {fmean(each['points'] for each in plain):+.3f} points a round")
    for habit in flags.habits:
        rounds = played(Manner(habit))
        print(
            f"{habit}: decides {fmean(each['decided'] for each in rounds):.2f} moves; "
            f"its thing {_gain(rounds, plain, habit)}; points {_gain(rounds, plain, 'points')}",
            flush=True,
        )


if __name__ == "__main__":
    main()
