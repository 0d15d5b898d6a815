"""Measures the coach. `docs/measurements.md` quotes the results.

luck:  every pair of levels plays the same packs from each side, and every round is reviewed.
       Fails unless luck averages zero and points lost put the levels in order.
noise: the costs and grades of a review, beside those of a far longer search.
match: whole matches, with what moves cost beside the points that they give up, and how often
       each chance of winning came true.
speed: processor time for hints and reviews, on each rule set's slowest seatings.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, count, pairwise
from math import sqrt
from statistics import fmean, stdev

from game.ai.analysis import evaluate_moves
from game.ai.players import LEVELS, choose_move, is_compiled
from game.coach.grades import cost_of, points_given_up
from game.coach.hints import advise
from game.coach.judging import effort_for, value_of, weighed
from game.coach.review import Grade, review_move, review_round
from game.engine.match import Record, next_round, play, start_match
from game.engine.replay import round_states
from game.engine.rules import Rules
from game.engine.seating import Seating
from game.rulesets.catalogue import catalogue

STANDARD_ERRORS = 2.5
REFERENCE_EFFORT = 20  # times that of the coach's first search
HARMLESS = 0.1  # points


def played_round(rules: Rules, seating: Seating, code: int, levels: Sequence[str]) -> Record:
    """`levels` is by side."""
    match, _ = start_match(rules, seating, code)
    while (seat := match.state.board.to_move) is not None:
        seed = 100 * code + match.record.move_count
        level = levels[seating.side_of(seat)]
        match, _ = play(match, choose_move(match.state.view(seat), level, seed))
    return match.record


def error_of(samples: Sequence[float]) -> float:
    return stdev(samples) / sqrt(len(samples))


def shown(samples: Sequence[float]) -> str:
    return f"{fmean(samples):+.2f} ± {error_of(samples):.2f}"


def check_luck(rules: Rules, seating: Seating, rounds: int, seed: int) -> bool:
    """Luck is the stronger level's, since skill that the review missed would turn up there."""
    pairs, sides = list(combinations(LEVELS, 2)), range(seating.sides)
    packs = max(2, -(-rounds // (len(pairs) * len(sides))))
    lost: dict[str, list[float]] = defaultdict(list)
    all_luck: list[float] = []
    print("stronger  weaker    result         luck           own play       others' play")
    for number, (weaker, stronger) in enumerate(pairs):
        by_pack = []
        for code in range(seed + number * packs, seed + (number + 1) * packs):
            splits = []
            for side in sides:
                levels = [stronger if each == side else weaker for each in sides]
                review = review_round(played_round(rules, seating, code, levels), 0)
                split = review.split(side)
                splits.append((split.result, split.luck, split.own_play, split.others_play))
                for seat in range(seating.players):
                    lost[levels[seating.side_of(seat)]].append(review.points_lost(seat))
            by_pack.append([fmean(column) for column in zip(*splits, strict=True)])
        columns = list(zip(*by_pack, strict=True))
        all_luck += columns[1]
        print(f"{stronger:10}{weaker:10}" + "   ".join(map(shown, columns)), flush=True)
    print(f"luck over {len(all_luck) * len(sides)} rounds: {shown(all_luck)}")
    for level in LEVELS:
        print(f"points lost per round, {level}: {shown(lost[level])}")
    is_ordered = all(fmean(lost[weak]) > fmean(lost[strong]) for weak, strong in pairwise(LEVELS))
    return is_ordered and abs(fmean(all_luck)) < STANDARD_ERRORS * error_of(all_luck)


def check_noise(rules: Rules, seating: Seating, rounds: int, seed: int) -> bool:
    effort = REFERENCE_EFFORT * effort_for(rules).hint
    misses, regrets, marked, serious = [], [], [], []
    for code in range(seed, seed + rounds):
        levels = [LEVELS[(code + side) % len(LEVELS)] for side in range(seating.sides)]
        record = played_round(rules, seating, code, levels)
        for (state, _), move in zip(round_states(record, 0), record.rounds[0].moves, strict=False):
            view = state.view(state.board.to_move, (0,) * seating.sides)
            if len(view.legal_moves()) < 2:
                continue
            values = evaluate_moves(view, -1 - code, effort)
            costs = {each.move: values[0].worth - each.worth for each in values}
            review = review_move(view, move)
            misses.append(review.cost - costs[move])
            regrets.append(costs[weighed(view)[0].move])
            if review.grade > Grade.FINE:
                marked.append(costs[move] < HARMLESS)
            if costs[move] >= 0.5:
                serious.append(review.grade > Grade.FINE)
    print(f"moves with a choice: {len(misses)}")
    print(f"error of a cost: mean {fmean(misses):+.3f}, deviation {stdev(misses):.3f}")
    print(f"cost of a hint: mean {fmean(regrets):.3f}, worst {max(regrets):.2f}")
    print(f"marked: {len(marked)}, of which {sum(marked)} cost under {HARMLESS}")
    print(f"costing 0.5 or more: {len(serious)}, of which {sum(serious)} were marked")
    return True


def check_match(rules: Rules, seating: Seating, rounds: int, seed: int) -> bool:
    costs = points = played = 0.0
    foretold: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for code in count(seed):
        match, _ = start_match(rules, seating, code)
        level, watched, wins = ("casual", "expert")[code % 2], code // 2 % seating.players, []
        while not match.is_over:
            if (seat := match.state.board.to_move) is None:
                match, _ = next_round(match)
                continue
            move = choose_move(match.view(seat), level, 1000 * code + match.record.move_count)
            if seat == watched:
                values = weighed(match.view(seat), counts_lines=False)
                own = value_of(move, values)
                costs += cost_of(own, values[0])
                points += points_given_up(own, max(values, key=lambda each: each.value))
                wins.append(own.win or 0.0)
            match, _ = play(match, move)
        won = (seating.side_of(watched) in match.winners) / min(2, len(match.winners))
        for win in wins:
            foretold[min(4, int(5 * win))].append((win, won))
        if (played := played + len(match.results)) >= rounds:
            break
    print(f"a round: cost {costs / played:.2f}, points given up {points / played:.2f}")
    for _fifth, pairs in sorted(foretold.items()):
        print("said {:.0%}, won {:.0%}".format(*map(fmean, zip(*pairs, strict=True))))
    return True


def check_speed(seed: int) -> bool:
    print("rules                 players  review (s)  slowest hint (s)")
    for rule_set in catalogue().values():
        for seating in dict.fromkeys([rule_set.seatings[0], rule_set.seatings[-1]]):
            record = played_round(rule_set.rules, seating, seed, ["beginner"] * seating.sides)
            start = time.process_time()
            review_round(record, 0)
            review, hints = time.process_time() - start, []
            for state, _ in round_states(record, 0):
                start = time.process_time()
                advise(state.view(state.board.to_move, (0,) * seating.sides))
                hints.append(time.process_time() - start)
            print(
                f"{rule_set.id:22}{seating.players:7}{review:12.1f}{max(hints):18.2f}", flush=True
            )
    return True


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "check", nargs="?", choices=["luck", "noise", "match", "speed"], default="luck"
    )
    parser.add_argument("--rules", choices=catalogue(), default="scopa-italiana", metavar="ID")
    parser.add_argument("--players", type=int)
    parser.add_argument("--teams", type=int, default=0)
    parser.add_argument("--rounds", type=int, help="default: 500, or 20 for noise")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rule_set = catalogue()[args.rules]
    seating = Seating(args.players, args.teams) if args.players else rule_set.seatings[0]
    if seating not in rule_set.seatings:
        parser.error("these rules have no such seating")
    print(f"compiled search: {is_compiled()}")
    if args.check == "speed":
        passed = check_speed(args.seed)
    elif args.check == "match":
        passed = check_match(rule_set.rules, seating, args.rounds or 500, args.seed)
    elif args.check == "noise":
        passed = check_noise(rule_set.rules, seating, args.rounds or 20, args.seed)
    else:
        passed = check_luck(rule_set.rules, seating, args.rounds or 500, args.seed)
        print("passed" if passed else "FAILED")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
