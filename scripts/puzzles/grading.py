"""A grade for each puzzle. The top two hold only puzzles that no rule of thumb solves."""

from collections.abc import Iterator, Sequence

import msgspec

from game.ai.players import choose_move
from game.coach.move_facts import ranks_of
from game.model.puzzles import GRADES, Puzzle, PuzzleKind, view_to_move
from scripts.puzzles.thumb import RULES, rules_that_find

TOP_GRADES = GRADES[-2:]
_SOLVERS, _TRIES = ("beginner", "casual", "expert"), 8
# By grade, its share of the puzzles that some rule of thumb solves, or of those that none does.
_BELOW_THE_TOP = {1: 0.2, 2: 0.38, 3: 0.42}
_AT_THE_TOP = dict.fromkeys(TOP_GRADES, 0.5)
_MORE_TO_SEE = {PuzzleKind.POSITION: 0.0, PuzzleKind.READING: 0.6, PuzzleKind.ENDING: 0.4}


def rules_that_solve(puzzle: Puzzle) -> list[str]:
    return list(rules_that_find(view_to_move(puzzle.start()), puzzle.solutions()[0]))


def hardness(puzzle: Puzzle) -> float:
    """Mostly how seldom the weaker levels and the rules of thumb find it; then more choices."""
    view, answer = view_to_move(puzzle.start()), ranks_of(puzzle.solutions()[0])
    tries = [choose_move(view, level, n) for level in _SOLVERS for n in range(_TRIES)]
    missed = sum(ranks_of(move) != answer for move in tries) / len(tries)
    choices = len(set(map(ranks_of, view.legal_moves())))
    found = len(rules_that_solve(puzzle)) / len(RULES)
    return missed - found + 0.1 * min(choices, 8) + _MORE_TO_SEE[puzzle.kind]


def graded(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """The easiest first."""
    ordered = sorted(puzzles, key=lambda each: (hardness(each), each.id))
    top = {each.id for each in ordered if not rules_that_solve(each)}
    return [
        *_shared_out([each for each in ordered if each.id not in top], _BELOW_THE_TOP),
        *_shared_out([each for each in ordered if each.id in top], _AT_THE_TOP),
    ]


def _shared_out(puzzles: list[Puzzle], shares: dict[int, float]) -> Iterator[Puzzle]:
    start, so_far = 0, 0.0
    for grade, share in shares.items():
        so_far += share
        end = round(so_far * len(puzzles))
        yield from (msgspec.structs.replace(p, difficulty=grade) for p in puzzles[start:end])
        start = end
