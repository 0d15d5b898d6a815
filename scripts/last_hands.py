"""Last hands for two in which the score matters, solved on the engine alone, to check the coach.

    python -m scripts.last_hands [--count N] [--seed N]

Counts the hints that throw away a win or the match, with the score and without it.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from game.ai.players import choose_move
from game.coach.judging import weighed
from game.engine.match import Match, play, start_match
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import point_difference
from game.engine.seating import Seating
from game.rulesets.catalogue import catalogue

TWO = Seating(2)
GAMES = ("scopa-italiana", "escoba-espanola", "scopa-a-perdere", "scopa-napola", "chkobba")
WON, OPEN, LOST = 1, 0, -1


def fate(match: Match, side: int) -> int:
    """With best play to the end of the round. A draw is as a match that goes on."""
    if match.state.board.is_over:
        return OPEN if len(match.winners) != 1 else WON if side in match.winners else LOST
    fates = [fate(play(match, move)[0], side) for move in match.state.legal_moves()]
    return max(fates) if match.state.board.to_move == side else min(fates)


def margin(match: Match, side: int) -> int:
    """The round's point difference, when both play for that."""
    if match.state.board.is_over:
        return point_difference(match.record.rules, match.results[-1].points, side)
    margins = [margin(play(match, move)[0], side) for move in match.state.legal_moves()]
    return max(margins) if match.state.board.to_move == side else min(margins)


def last_hand(rules: Rules, code: int, cards: int = 6) -> Match:
    """A first round with so many cards to go, from a random score near the target."""
    chance = Random(code)
    scores = tuple(max(0, rules.target - chance.randint(1, 6)) for _ in range(2))
    match, _ = start_match(rules, TWO, code, head_start=scores)
    while match.state.board.stock_size or sum(match.state.board.hand_sizes) > cards:
        view = match.view(match.state.board.to_move)
        match, _ = play(match, choose_move(view, "casual", code + match.record.move_count))
    return match


def fates_of(match: Match) -> dict[Move, int]:
    side = match.state.board.to_move or 0
    return {move: fate(play(match, move)[0], side) for move in match.state.legal_moves()}


def decided_by_the_score(first_code: int) -> Iterator[tuple[Match, dict[Move, int]]]:
    """Those in which the moves that are best on points have different fates."""
    for code in count(first_code):
        match = last_hand(catalogue()[GAMES[code % len(GAMES)]].rules, code, 6 - code % 2)
        fates, side = fates_of(match), match.state.board.to_move or 0
        if len(set(fates.values())) > 1:
            margins = {move: margin(play(match, move)[0], side) for move in fates}
            if len({fates[m] for m in fates if margins[m] == max(margins.values())}) > 1:
                yield match, fates


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with_score = without = 0
    for number, (match, fates) in enumerate(islice(decided_by_the_score(args.seed), args.count), 1):
        view, best = match.view(match.state.board.to_move), max(fates.values())
        with_score += fates[weighed(view)[0].move] < best
        without += fates[weighed(replace(view, scores=None))[0].move] < best
        print(f"of {number}: {with_score} thrown away, and {without} without the score", flush=True)
    return int(with_score > 0)


if __name__ == "__main__":
    sys.exit(main())
