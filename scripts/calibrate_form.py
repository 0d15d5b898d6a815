"""Measures the points that each level loses, for each kind of game. See `docs/form.md`.

Levels are drawn for the seats of a round, and every seat is reviewed as a person's would be.
Rounds are cached, so a second run adds to the first: delete the cache when the search changes.
"""

import argparse
import json
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec

from game.ai.players import LEVELS, choose_move, is_compiled
from game.coach.faults import losses_in
from game.coach.form import MARKS, ROUNDS, Round, form_from, levels_at
from game.coach.level_baselines import MEASURED, Baseline, kind_of, length
from game.engine.match import next_round, play, start_match
from game.engine.rules import Rules
from game.engine.seating import Seating
from game.rulesets.catalogue import catalogue

Game = tuple[Rules, Seating]

CACHE = Path(tempfile.gettempdir()) / "scopa-form"
# Master is slow and loses next to nothing. Casual and Expert are the hardest to tell apart.
SEATED = dict(zip(LEVELS, (2, 2, 4, 4, 1), strict=True))
MOST_PLAYED = ("sum/two", "fifteen/two", "long-hands")  # these get twice the time
PROFILE_WEIGHT = 30  # in rounds
FRESH_CODES = 1_000_000
SCORE_CODES = 2_000_000
RUNS = 1000
WANTED = 0.7  # of a level's runs, at its own mark


class Sample(NamedTuple):
    """One seat's round."""

    code: int
    rules: str
    players: int
    teams: int
    level: str
    lost: float
    at_stake: float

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
    losses = [losses_in(match.record, [0], seat) for seat in range(seating.players)]
    return [
        Sample(*table, level, each.points[0], each.at_stake[0])
        for level, each in zip(levels, losses, strict=True)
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


def fitted(
    own: list[Sample], everything: list[Sample], measure: Callable[[Sample], tuple[float, float]]
) -> dict[str, float]:
    """By level: the first figure of `measure` over its second, in one kind of game.

    A few dozen rounds are noisy, so it is drawn towards all kinds' proportions, and put in order.
    """

    def ratio(samples: list[Sample], level: str) -> float:
        above, below = zip(*(measure(each) for each in samples if each.level == level), strict=True)
        return fmean(above) / fmean(below)

    profile = {level: ratio(everything, level) for level in LEVELS}
    size = sum(measure(e)[0] for e in own) / sum(profile[e.level] * measure(e)[1] for e in own)
    seated = [each.level for each in own]
    found = (
        fmean([ratio(own, level), size * profile[level]], [seated.count(level), PROFILE_WEIGHT])
        for level in LEVELS
    )
    return {level: round(x, 5) for level, x in zip(LEVELS, sorted(found)[::-1], strict=True)}


def calibrate(seconds: float) -> None:
    samples, found = gather("calibration", 1, seconds), {}
    everything = [each for own in samples.values() for each in own]
    for kind, own in samples.items():
        points = fitted(own, everything, lambda each: (each.lost, length(*each.game)))
        shares = fitted(own, everything, lambda each: (sqrt(each.lost), sqrt(each.at_stake)))
        found[kind], usual = Baseline(points, shares), fmean(length(*each.game) for each in own)
        print(f"| `{kind}` | {len(own)} |", *(f"{usual * x:.2f} |" for x in points.values()))
    Path(str(MEASURED)).write_bytes(msgspec.json.format(msgspec.json.encode(found)) + b"\n")


def placed(samples: list[Sample], level: str) -> tuple[float, float]:
    """Return how often a run of a level's rounds is put at its mark, and has it in range."""
    rounds = [
        Round(*e.game, e.lost, e.at_stake) for e in samples if e.level == level and e.at_stake
    ]
    own, chance = next(mark for mark in MARKS if level in levels_at(mark)), Random(0)
    forms = [form for _ in range(RUNS) if (form := form_from(chance.choices(rounds, k=ROUNDS)))]
    spans = [[*map(LEVELS.index, each.levels_in_reach)] for each in forms]
    reached = fmean(low <= LEVELS.index(own) <= high for low, high in spans)
    return fmean(each.level == own for each in forms), reached


def check(seconds: float) -> bool:
    """Whether each level holds its mark in mixed games. One kind has too few rounds to judge."""
    fresh = gather("check", FRESH_CODES, seconds)
    fresh["mixed"] = [each for own in fresh.values() for each in own]
    for kind in (*MOST_PLAYED, "mixed"):
        found = [placed(fresh[kind], level) for level in LEVELS]
        cells = " | ".join(f"{at_mark:.0%} ({reached:.0%})" for at_mark, reached in found)
        print(f"| {kind} | {len(fresh[kind])} | {cells} |")
    return all(at_mark >= WANTED for at_mark, _ in found)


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
