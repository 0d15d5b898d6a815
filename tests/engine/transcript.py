"""A seeded round of each rule set as text. `python -m tests.engine.transcript` rewrites them."""

from collections.abc import Iterator
from pathlib import Path

from game.engine.cards import Cards
from game.engine.events import Dealt, Declared, OpeningTaken, Played, RoundEnded
from game.engine.state import Step
from game.rulesets.catalogue import RuleSet, catalogue
from tests.engine.positions import random_match

FOLDER = Path(__file__).parent / "transcripts"
ROUNDS = 2


def _names(cards: Cards) -> str:
    return " ".join(map(str, cards)) or "nothing"


def _told(step: Step) -> Iterator[str]:
    board = step.state.board
    match step.event:
        case Dealt():
            hands = " | ".join(map(_names, step.state.hands))
            yield f"seat {board.dealer} deals {hands}; on the table: {_names(board.table)}"
        case OpeningTaken(seat, cards, sweeps):
            yield f"  seat {seat} takes the opening {_names(cards)} for {sweeps}"
        case Declared(seat, cards, points, wild):
            as_wild = f", 7C as a {wild}" if wild else ""
            yield f"  seat {seat} declares {_names(cards)} for {points}{as_wild}"
        case Played(seat, move, sweep) if move.take:
            yield f"  seat {seat}: {move.card} takes {_names(move.take)}{', a sweep' * sweep}"
        case Played(seat, move):
            yield f"  seat {seat}: {move.card} laid"
        case RoundEnded(leftovers, taker):
            yield f"left over for side {taker}: {_names(leftovers)}"


def transcript(rule_set: RuleSet) -> str:
    seating = rule_set.seatings[0]
    lines = [f"{rule_set.name}: {seating.players} players, {seating.sides} sides", ""]
    for match, steps in random_match(rule_set.rules, seating, rule_set.order, ROUNDS):
        lines += [line for step in steps for line in _told(step)]
        if match.state.board.is_over:
            for line in match.results[-1].lines:
                lines.append(f"  {line.category}: {line.points} from {line.counts}")
            lines += [f"totals: {match.totals}", ""]
    return "\n".join(lines)


if __name__ == "__main__":
    for name, each in catalogue().items():
        (FOLDER / f"{name}.txt").write_text(transcript(each), encoding="utf-8")
