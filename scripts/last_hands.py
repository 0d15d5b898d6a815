"""Last hands for two in which the score matters, solved on the engine alone, to check the coach.

    python -m scripts.last_hands [--count N] [--seed N]

Counts the hints that throw away a win or the match, with the score and without it.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count, islice, product
from operator import add
from random import Random
from typing import NamedTuple

from game.ai.players import choose_move
from game.coach.judging import weighed
from game.engine.match import Match, play, start_match
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import RoundScore, point_difference, score_round
from game.engine.seating import Seating
from game.engine.state import State, apply
from game.engine.victory import winners_of
from game.engine.view import View
from game.rulesets.catalogue import catalogue

TWO = Seating(2)
GAMES = ("scopa-italiana", "escoba-espanola", "scopa-di-quindici", "scopa-a-perdere", "chkobba")
WON, OPEN, LOST = 1, 0, -1


class Choice(NamedTuple):
    """Every way that a round can go on."""

    side: int
    after: "dict[Move, Choice | RoundScore]"


def tree_of(state: State) -> Choice | RoundScore:
    if state.board.to_move is None:
        return score_round(state.board)
    moves = state.legal_moves()
    return Choice(state.board.to_move, {move: tree_of(apply(state, move)[0]) for move in moves})


def solved(choice: Choice, worth: Callable[[RoundScore], int], side: int) -> dict[Move, int]:
    """Each move's worth to the side, with best play."""
    return {
        move: (max if then.side == side else min)(solved(then, worth, side).values())
        if isinstance(then, Choice)
        else worth(then)
        for move, then in choice.after.items()
    }


def fate(rules: Rules, scores: tuple[int, ...], side: int, score: RoundScore) -> int:
    """A draw is as a match that goes on."""
    winners = winners_of(rules, tuple(map(add, scores, score.points)), score)
    return OPEN if len(winners) != 1 else WON if side in winners else LOST


def last_hand(rules: Rules, code: int, cards: int = 6) -> Match:
    """A first round with so many cards to go, from a random score near the target."""
    chance = Random(code)
    scores = tuple(max(0, rules.target - chance.randint(1, 6)) for _ in range(2))
    match, _ = start_match(rules, TWO, code, head_start=scores)
    while match.state.board.stock_size or sum(match.state.board.hand_sizes) > cards:
        view = match.view(match.state.board.to_move)
        match, _ = play(match, choose_move(view, "casual", code + match.record.move_count))
    return match


def choice_in(match: Match) -> Choice:
    tree = tree_of(match.state)
    assert isinstance(tree, Choice)
    return tree


def fates_at(choice: Choice, rules: Rules, scores: tuple[int, ...]) -> dict[Move, int]:
    return solved(choice, partial(fate, rules, scores, choice.side), choice.side)


def level_on_points(choice: Choice, rules: Rules) -> list[Move]:
    """The moves that share the best point difference."""
    side = choice.side
    margins = solved(choice, lambda score: point_difference(rules, score.points, side), side)
    return [move for move in margins if margins[move] == max(margins.values())]


def decided_by_the_score(first_code: int) -> Iterator[tuple[View, dict[Move, int]]]:
    """Those in which the moves that are best on points have different fates; one score a hand."""
    for code in count(first_code):
        rules = catalogue()[GAMES[code % len(GAMES)]].rules
        match = last_hand(rules, code)
        choice = choice_in(match)
        level = level_on_points(choice, rules)
        near = list(product(range(rules.target - 6, rules.target), repeat=2))
        for scores in Random(code).sample(near, len(near)) if len(level) > 1 else ():
            fates = fates_at(choice, rules, scores)
            if len({fates[move] for move in level}) > 1:
                yield match.state.view(choice.side, scores), fates
                break


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with_score = without = 0
    for number, (view, fates) in enumerate(islice(decided_by_the_score(args.seed), args.count), 1):
        best = max(fates.values())
        with_score += fates[weighed(view)[0].move] < best
        without += fates[weighed(replace(view, scores=None))[0].move] < best
        print(f"of {number}: {with_score} thrown away, and {without} without the score", flush=True)
    return int(with_score > 0)


if __name__ == "__main__":
    sys.exit(main())
