"""Fits the styles by which the coach reads the cards, and measures the reading against counting.

uv run --group art python -m scripts.check_reading fit [FAMILY ...]
uv run python -m scripts.check_reading measure [--seed 2026] [--scale 1] [GAME ...]
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from math import log
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from game.ai.guessing import Choice, choice_of, family_of
from game.ai.players import choose_move
from game.ai.profiles import TRAINED, game_named
from game.coach.reading import Sureness, read_cards
from game.engine.moves import Move
from game.engine.shuffle import pack_for_round
from game.engine.state import State, apply, start_round

_FITTING_SEED = 1
_LEVELS = ("beginner", "casual", "expert", "master")
# A style's levels, each with the rounds played to fit it.
_STYLES = {
    "novice": {"beginner": 120, "gentle": 30},
    "loose": {"casual": 150},
    "careful": {"expert": 80, "master": 40},
}
_FITTED_ON = (
    *("scopa-italiana_2_0", "scopa-italiana_4_2", "escoba_2_0", "escoba_4_2"),
    *("scopone-scientifico_4_2", "scopa-a-perdere_2_0"),
)
_RIDGE = 0.1
# The rounds played by each level.
_MEASURED_ON = {
    "scopa-italiana_2_0": 100,
    "scopa_4_2": 40,
    "escoba_2_0": 100,
    "scopone_4_2": 16,
    "scopone-scientifico_4_2": 16,
}
_BANDS = (0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95, 1.0)

Said = tuple[float, bool]  # a chance, and whether it came true


def turns_of(game: str, level: str, seed: int, number: int) -> Iterator[tuple[State, Move]]:
    """A round in which every seat plays at this level."""
    rules, seating = game_named(game)
    state, _ = start_round(rules, seating, pack_for_round(rules, seating, seed, number))
    seeds = Random(f"{seed}/{number}")
    while (seat := state.board.to_move) is not None:
        move = choose_move(state.view(seat), level, seeds.getrandbits(60))
        yield state, move
        state, _ = apply(state, move)


def fitted(choices: list[Choice]) -> list[float]:
    """The weights that make the choices likeliest, by Newton's method."""
    import numpy as np

    traits = np.array([row for choice in choices for row in choice.traits])
    sizes = [len(choice.traits) for choice in choices]
    starts = np.cumsum([0, *sizes[:-1]])
    made = traits[starts + [choice.made for choice in choices]].sum(axis=0)
    weights = np.zeros(traits.shape[1])
    for _ in range(60):
        odds = np.exp(traits @ weights)
        weighted = traits * (odds / np.repeat(np.add.reduceat(odds, starts), sizes))[:, None]
        means = np.add.reduceat(weighted, starts)
        curvature = weighted.T @ traits - means.T @ means + _RIDGE * np.eye(len(weights))
        weights += 0.5 * np.linalg.solve(curvature, made - means.sum(axis=0) - _RIDGE * weights)
    return [round(float(each), 2) for each in weights]


def fit(families: list[str]) -> None:
    file = Path(str(TRAINED), "play_styles.json")
    found = json.loads(file.read_text()) if file.exists() else {}
    for game in _FITTED_ON:
        family = family_of(*game_named(game))
        if families and family not in families:
            continue
        found[family] = {}
        for style, levels in _STYLES.items():
            choices = [
                choice_of(state.view(state.board.to_move), move)
                for level, rounds in levels.items()
                for number in range(rounds)
                for state, move in turns_of(game, level, _FITTING_SEED, number)
            ]
            found[family][style] = fitted([each for each in choices if each])
            print(family, style, found[family][style], flush=True)
        rows = (f" {json.dumps(name)}: {json.dumps(each)}" for name, each in found.items())
        file.write_text("{\n" + ",\n".join(rows) + "\n}\n")


def _loss(said: list[Said]) -> float:
    return fmean(-log(chance if is_so else 1 - chance) for chance, is_so in said)


def _brier(said: list[Said]) -> float:
    return fmean((chance - is_so) ** 2 for chance, is_so in said)


def judge_round(
    turns: Iterator[tuple[State, Move]], claims: dict[str, list[Said]]
) -> tuple[list[Said], list[Said]]:
    """What the reading and counting said at each turn of each card. Adds the words to `claims`."""
    read: list[Said] = []
    counted: list[Said] = []
    for state, _ in turns:
        view = state.view(state.board.to_move)
        unseen = view.unseen()
        for reading in read_cards(view):
            hand = state.hands[reading.seat]
            hidden = len(set(hand) & set(unseen))
            if 0 < hidden < len(unseen):
                read += [(reading.cards[card], card in hand) for card in unseen]
                counted += [(hidden / len(unseen), card in hand) for card in unseen]
            for each in reading.evidence:
                holds = any(card.value == each.value for card in hand)
                if each.value is None:
                    holds = set(each.cards) <= set(hand)
                if each.sureness is not Sureness.LEANING:
                    name = f"{each.sureness.name} {'holds' if each.holds else 'lacks'}".lower()
                    belief = each.chance if each.holds else 1 - each.chance
                    claims[name].append((belief, holds == each.holds))
    return read, counted


def _cell(said: list[Said]) -> str:
    if not said:
        return ""
    chances, truths = zip(*said, strict=True)
    return f"{fmean(chances):.1%} / {fmean(truths):.1%} ({len(said):,})"


def measure(games: list[str], levels: list[str], seed: int, scale: float) -> None:
    tables: dict[str, dict[str, list[Said]]] = {level: defaultdict(list) for level in levels}
    print("| Game | Players | Log loss: counting | Reading | Gain | Brier: counting | Reading |")
    for game in games or _MEASURED_ON:
        for level, table in tables.items():
            numbers = range(round(scale * _MEASURED_ON.get(game, 30)))
            rounds = [judge_round(turns_of(game, level, seed, n), table) for n in numbers]
            gains = [_loss(counted) - _loss(read) for read, counted in rounds]
            read, counted = ([each for pair in rounds for each in pair[i]] for i in (0, 1))
            print(
                f"| {game} | {level} | {_loss(counted):.4f} | {_loss(read):.4f} "
                f"| {fmean(gains):.4f} ± {stdev(gains) / len(gains) ** 0.5:.4f} "
                f"| {_brier(counted):.4f} | {_brier(read):.4f} |",
                flush=True,
            )
            for each in read:
                table[f"to {next(top for top in _BANDS if each[0] <= top):.2f}"].append(each)
    print("\n| Said / true (times) |", " | ".join(levels), "|")
    for name in sorted({name for table in tables.values() for name in table}):
        print(f"| {name} |", " | ".join(_cell(table[name]) for table in tables.values()), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("fit", "measure"))
    parser.add_argument("names", nargs="*", help="families to fit, or games such as scopa_4_2")
    parser.add_argument("--levels", nargs="+", default=_LEVELS)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--scale", type=float, default=1.0, help="of the number of rounds")
    flags = parser.parse_args()
    if flags.task == "fit":
        fit(flags.names)
    else:
        measure(flags.names, flags.levels, flags.seed, flags.scale)


if __name__ == "__main__":
    main()
