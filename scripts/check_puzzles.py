"""Analyses every puzzle afresh, with the search of `analyse`, and tries the rules of thumb.

uv run python -m scripts.check_puzzles [--seeds 101 102]
"""

import argparse
from collections import Counter
from statistics import median

from game.ai.guessing import without_moves
from game.coach.judging import weighed
from game.model.puzzles import GRADES, PuzzleKind, book, view_to_move
from scripts.puzzles.grading import rules_that_solve
from scripts.puzzles.searches import gap_to
from scripts.puzzles.thumb import RULES


def check_leads(seeds: list[int]) -> None:
    leads, gaps = [], []
    for puzzle in book():
        view, answers = view_to_move(puzzle.start()), puzzle.solutions()
        for seed in seeds:
            ranked = weighed(view, seed)
            worst_answer = min(each.value for each in ranked if each.move in answers)
            leads.append(worst_answer - max(e.value for e in ranked if e.move not in answers))
            if leads[-1] < 0.5:
                print(f"{puzzle.id} leads by only {leads[-1]:.2f} on seed {seed}")
            if puzzle.kind is PuzzleKind.READING:
                gaps.append(gap_to(weighed(without_moves(view), seed), answers[0]))
                if gaps[-1] < 0.1:
                    print(f"{puzzle.id} hardly needs its earlier moves on seed {seed}")
    print(f"lead of the worst answer: least {min(leads):.2f}, median {median(leads):.2f}")
    print(f"a reading's answer trails, unread: least {min(gaps):.2f}, median {median(gaps):.2f}")


def count() -> None:
    for fields in (("kind", "rules_id"), ("kind", "difficulty"), ("theme",)):
        tally = Counter(" ".join(str(getattr(p, field)) for field in fields) for p in book())
        print(dict(sorted(tally.items())))
    views = [view_to_move(each.start()) for each in book() if each.kind is not PuzzleKind.ENDING]
    last_hands = sum(not v.board.stock_size and max(v.board.hand_sizes) <= 3 for v in views)
    two_moves = sum(len(each.legal_moves()) == 2 for each in views)
    print(
        f"{len(views)} single moves: {last_hands} from the last hand, {two_moves} a choice of two"
    )


def try_rules() -> None:
    sizes = Counter(each.difficulty for each in book())
    solved = Counter((rule, p.difficulty) for p in book() for rule in rules_that_solve(p))
    print("| Puzzles |", *(f"{sizes[grade]} |" for grade in GRADES))
    for rule in RULES:
        print(f"| {rule} |", *(f"{solved[rule, grade] / sizes[grade]:.0%} |" for grade in GRADES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102])
    seeds = parser.parse_args().seeds
    count()
    try_rules()
    check_leads(seeds)


if __name__ == "__main__":
    main()
