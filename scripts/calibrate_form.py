"""Measures the points that each level loses, for each kind of game. See `docs/form.md`.

Levels are drawn for the seats of a round, and every seat is reviewed as a person's would be.
Rounds are cached, so a second run adds to the first: delete the cache when the search changes.
"""

import argparse
import json
import sys
import tempfile
import time
from collections import Counter, defaultdict
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import msgspec

from game.ai.players import LEVELS, choose_move, is_compiled
from game.coach.faults import losses_in
from game.coach.form import MARKS, ROUNDS, Round, form_from, levels_at
from game.coach.level_baselines import MEASURED, Loss, cards_played, kind_of, stakes
from game.engine.match import next_round, play, start_match
from game.engine.rules import Rules
from game.engine.seating import Seating
from game.rulesets.catalogue import catalogue

Game = tuple[Rules, Seating]

CACHE = Path(tempfile.gettempdir()) / "scopa-form"
# Master is slow and loses next to nothing. Expert's figure decides a star of the tour.
SEATED = dict(zip(LEVELS, (2, 2, 2, 3, 1), strict=True))
MOST_PLAYED = ("sum/two", "fifteen/two", "long-hands")  # these get twice the time
PROFILE_WEIGHT = 30  # in rounds
FITTING_PASSES = 10
FRESH_CODES = 1_000_000
SCORE_CODES = 2_000_000
RUNS = 1000


class Sample(NamedTuple):
    """One seat's round."""

    code: int
    rules: str
    players: int
    teams: int
    level: str
    lost: float

    @property
    def game(self) -> Game:
        return catalogue()[self.rules].rules, Seating(self.players, self.teams)


def games_by_kind() -> dict[str, list[Game]]:
    games = defaultdict(list)
    for rule_set in catalogue().values():
        for seating in rule_set.seatings:
            games[kind_of(rule_set.rules, seating)].append((rule_set.rules, seating))
    return games


def some_score(rules: Rules, seating: Seating, code: int) -> tuple[int, ...]:
    """Before any round of a match between casual players: what a move costs depends on it."""
    match, _ = start_match(rules, seating, SCORE_CODES + code)
    while not match.is_over:
        if (seat := match.state.board.to_move) is None:
            match, _ = next_round(match)
        else:
            match, _ = play(match, choose_move(match.view(seat), "casual", match.record.move_count))
    return match.totals_after(Random(-code).randrange(len(match.results)))


def sample_round(games: list[Game], code: int) -> list[Sample]:
    rules, seating = games[code % len(games)]
    levels = Random(code).choices(LEVELS, list(SEATED.values()), k=seating.players)
    match, _ = start_match(rules, seating, code, head_start=some_score(rules, seating, code))
    while (seat := match.state.board.to_move) is not None:
        seed = 100 * code + match.record.move_count
        match, _ = play(match, choose_move(match.view(seat), levels[seat], seed))
    table = (code, rules.id, seating.players, seating.teams)
    return [
        Sample(*table, level, losses_in(match.record, [0], seat).points[0])
        for seat, level in enumerate(levels)
    ]


def gather(name: str, first_code: int, seconds: float) -> dict[str, list[Sample]]:
    """By kind: the cached samples, and as many more as that much processor time gives."""
    CACHE.mkdir(exist_ok=True)
    kinds, found = games_by_kind(), {}
    share = seconds / (len(kinds) + len(MOST_PLAYED))
    for kind, games in kinds.items():
        file = CACHE / f"{name}-{kind.replace('/', '-')}.jsonl"
        lines = file.read_text().splitlines() if file.exists() else []
        samples = [Sample(*each) for line in lines for each in json.loads(line)]
        end = time.process_time() + share * (1 + (kind in MOST_PLAYED))
        code = first_code + len(lines)
        while time.process_time() < end or not has_every_level(samples):
            fresh = sample_round(games, code)
            with file.open("a") as cache:
                print(json.dumps(fresh), file=cache)
            samples += fresh
            code += 1
        found[kind] = samples
    return found


def has_every_level(samples: list[Sample]) -> bool:
    return all(sum(each.level == level for each in samples) >= 2 for level in LEVELS)


def per_card(samples: list[Sample]) -> dict[str, list[float]]:
    """By level."""
    return {
        level: [each.lost / stakes(*each.game) for each in samples if each.level == level]
        for level in LEVELS
    }


def size_of(figures: dict[str, list[float]], profile: dict[str, float]) -> float:
    """What a kind's losses are, as a multiple of the profile."""
    expected = sum(profile[level] * len(each) for level, each in figures.items())
    return sum(map(sum, figures.values())) / expected


def common_profile(kinds: list[dict[str, list[float]]]) -> dict[str, float]:
    """How the levels stand to one another, over all kinds."""
    profile = dict.fromkeys(LEVELS, 1.0)
    for _ in range(FITTING_PASSES):
        sizes = [size_of(each, profile) for each in kinds]
        profile = {
            level: fmean(
                lost / size for each, size in zip(kinds, sizes, strict=True) for lost in each[level]
            )
            for level in LEVELS
        }
    return profile


def losses_of(figures: dict[str, list[float]], profile: dict[str, float]) -> dict[str, Loss]:
    """A few dozen rounds are noisy, so means are drawn towards the profile, and put in order."""
    size = size_of(figures, profile)
    means = [
        (sum(own) + PROFILE_WEIGHT * size * profile[level]) / (len(own) + PROFILE_WEIGHT)
        for level, own in figures.items()
    ]
    return {
        level: Loss(round(mean, 5), round(stdev(own) / sqrt(len(own)), 5), len(own))
        for (level, own), mean in zip(figures.items(), sorted(means, reverse=True), strict=True)
    }


def calibrate(seconds: float) -> None:
    samples = gather("calibration", 1, seconds)
    figures = {kind: per_card(each) for kind, each in samples.items()}
    profile = common_profile(list(figures.values()))
    losses = {kind: losses_of(each, profile) for kind, each in figures.items()}
    Path(str(MEASURED)).write_bytes(msgspec.json.format(msgspec.json.encode(losses)) + b"\n")
    for kind, own in sorted(samples.items()):
        cards = max(cards_played(*each.game) for each in own)
        unit = min(stakes(*each.game) for each in own if cards_played(*each.game) == cards)
        cells = [f"{unit * x.mean:.2f} ± {unit * x.error:.2f}" for x in losses[kind].values()]
        print(f"| `{kind}` | {cards} | {len(own)} | {' | '.join(cells)} |")


def check(seconds: float) -> bool:
    """Whether most runs of each level's fresh rounds, in mixed games, are placed at its mark."""
    fresh = [each for own in gather("check", FRESH_CODES, seconds).values() for each in own]
    chance, passed = Random(0), True
    for level in LEVELS:
        rounds = [Round(*each.game, each.lost) for each in fresh if each.level == level]
        runs = [form_from(chance.choices(rounds, k=ROUNDS)) for _ in range(RUNS)]
        forms = [each for each in runs if each]
        placed = Counter(each.level for each in forms)
        own = next(mark for mark in MARKS if level in levels_at(mark))
        spans = [sorted(map(LEVELS.index, each.levels_in_reach)) for each in forms]
        reached = sum(low <= LEVELS.index(own) <= high for low, high in spans)
        lost, mark = fmean(f.lost for f in forms), fmean(f.marks[own] for f in forms)
        error = fmean(f.margin for f in forms) / 2 * sqrt(ROUNDS / len(rounds))
        shares = " | ".join(f"{n / RUNS:.0%}" for n in [*(placed[x] for x in MARKS), reached])
        print(f"| {level} | {len(rounds)} | {lost:.2f} ± {error:.2f} | {mark:.2f} | {shares} |")
        passed &= placed[own] > RUNS / 2
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="place each level, on fresh deals")
    parser.add_argument("--seconds", type=float, default=450, help="of processor time to add")
    args = parser.parse_args()
    if not is_compiled():
        parser.error("the compiled search is needed")
    if args.check:
        return 0 if check(args.seconds) else 1
    calibrate(args.seconds)
    return 0


if __name__ == "__main__":
    sys.exit(main())
