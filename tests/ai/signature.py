"""The search's signature: each level's moves in fixed positions, and the worlds that master tried.

    uv run python -m tests.ai.signature    writes it anew, when a change of play is meant

The positions come from the shuffle and from `greedy`, which are both frozen. So a changed move
changes nothing after it, and the difference shows how much of the play has changed.
"""

import subprocess
import sys
from pathlib import Path

from game.ai.baselines import greedy_move
from game.ai.loader import COMPILED
from game.ai.players import choose_move
from game.ai.thinking import master_plan, moves_in_order, think
from game.engine.seating import Seating
from game.engine.shuffle import pack_for_round
from game.engine.state import apply, start_round
from game.rulesets.catalogue import catalogue
from game.rulesets.house import with_house_rules

FOLDER = Path(__file__).with_name("signatures")
LEVELS = ("gentle", "beginner", "casual", "expert", "master")
# The rule set, its house rules, the seating, and the match's scores if there is a match.
GAMES = (
    ("scopa", {}, Seating(2), None),
    ("scopa", {}, Seating(4, 2), (9, 6)),
    ("scopa", {"must_capture": True, "re_bello": True}, Seating(2), (3, 8)),
    ("scopa", {"ace": "sweeps"}, Seating(6, 3), None),
    ("scopa-italiana", {}, Seating(2), (10, 9)),
    ("scopa-italiana", {}, Seating(4, 2), None),
    ("scopa-italiana", {}, Seating(3), (2, 9, 5)),
    ("scopa-napola", {}, Seating(5), None),
    ("scopa-a-perdere", {}, Seating(2), (4, 7)),
    ("escoba", {}, Seating(2), None),
    ("escoba", {"fewest_cards": True}, Seating(6, 2), (12, 15)),
    ("escoba-espanola", {}, Seating(2), (0, 0)),
    ("escoba-espanola", {}, Seating(4), None),
    ("cirulla", {}, Seating(2), (20, 31)),
    ("scopone", {}, Seating(4, 2), None),
    ("scopone-scientifico", {}, Seating(4, 2), (5, 5)),
)


def choices_in_a_round(rules, seating, scores, deal_code):
    """The views in which there is more than one move."""
    state, _ = start_round(rules, seating, pack_for_round(rules, seating, deal_code, 0))
    while not state.board.is_over:
        view = state.view(state.board.to_move, scores)
        if len(view.legal_moves()) > 1:
            yield view
        state, _ = apply(state, greedy_move(view))


def spelt(move):
    return "+".join(map(str, (move.card, *move.take)))


def signature():
    lines = []
    for number, (name, house, seating, scores) in enumerate(GAMES):
        rules = with_house_rules(catalogue()[name].rules, house)
        views = list(choices_in_a_round(rules, seating, scores, deal_code=number))
        # The gentler levels are quick; master is sampled where it is slow.
        step = (3 if rules.hand_size > 3 else 1) if COMPILED else 11
        searched = list(enumerate(views))[::-step][::-1]
        title = " ".join([name, *house, f"{seating.players}/{seating.sides}"])
        for level in LEVELS:
            asked = searched if level == "master" or not COMPILED else enumerate(views)
            moves = [spelt(choose_move(view, level, seed)) for seed, view in asked]
            lines.append(f"{title} {level}: {' '.join(moves)}")
        found = [think(v, moves_in_order(v), master_plan(v), seed) for seed, v in searched]
        worlds = ["solved" if each.is_exact else str(each.worlds) for each in found]
        lines.append(f"{title} worlds: {' '.join(worlds)}")
    return lines


def plain_signature():
    """From a process of its own, since the kernel is chosen once, on import."""
    program = (
        "import sys; sys.modules['_scopa_kernel'] = None\n"
        "from tests.ai.signature import signature; print(*signature(), sep='\\n')"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=FOLDER.parents[2])
    return output.decode().splitlines()


def main():
    if not COMPILED:
        sys.exit("Compile the kernel first: python build/kernel.py")
    for name, lines in ("compiled", signature()), ("plain", plain_signature()):
        (FOLDER / f"{name}.txt").write_bytes("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main()
