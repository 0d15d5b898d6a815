"""Measures master in pairs against itself with some fields of its `Plan` changed.

    python -m scripts.duel_plans RULES --seed N --deals N [--against FIELD=VALUE ...]

Both think with the same seeds, so a deal's two games are one until the plans first choose
differently. That part is played once, and a deal on which they never differ counts as 0.
"""

import argparse
import statistics
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from time import thread_time
from typing import Any

from game.ai.plan import Plan
from game.ai.thinking import master_plan, moves_in_order, think
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import point_difference, score_round
from game.engine.seating import Seating
from game.engine.shuffle import pack_for_round
from game.engine.state import apply, start_round
from game.engine.view import View
from game.rulesets.catalogue import catalogue

PAIRS = Seating(4, 2)
PLAYOUTS_ALONE = {"ending_cards": 0, "horizon": 0}

Planner = Callable[[View], Plan]


def changed(fields: dict[str, Any]) -> Planner:
    """Fields that have no effect on a view are cleared, since equal plans share a search."""

    def planner(view: View) -> Plan:
        plan = replace(master_plan(view), **fields)
        if view.board.rules.hand_size <= 4:
            plan = replace(plan, horizon=0)
        if view.board.stock_size or sum(view.board.hand_sizes) > plan.ending_cards:
            return replace(plan, ending_cards=0, ending_work=0.0)
        return plan

    return planner


@dataclass
class PlanDuel:
    rules: Rules
    seed: int
    planners: tuple[Planner, Planner]
    slowest: float = 0.0  # seconds of processor time

    def gain_on(self, deal: int) -> float:
        """The first planner's gain a round."""
        chosen: dict[object, Move] = {}
        return (self._difference(deal, 0, chosen) + self._difference(deal, 1, chosen)) / 2

    def _difference(self, deal: int, side: int, chosen: dict[object, Move]) -> int:
        deck = pack_for_round(self.rules, PAIRS, self.seed, deal)
        state, _ = start_round(self.rules, PAIRS, deck)
        seeds = Random(f"thinking/{self.seed}/{deal}")
        history: tuple[Move, ...] = ()
        while (seat := state.board.to_move) is not None:
            view, seed = state.view(seat), seeds.getrandbits(60)
            plan = self.planners[PAIRS.side_of(seat) != side](view)
            if (history, plan) not in chosen:
                chosen[history, plan] = self._move(view, plan, seed)
            history += (chosen[history, plan],)
            state, _ = apply(state, history[-1])
        return point_difference(self.rules, score_round(state.board).points, side)

    def _move(self, view: View, plan: Plan, seed: int) -> Move:
        start, moves = thread_time(), moves_in_order(view)
        best = think(view, moves, plan, seed).best if len(moves) > 1 else 0
        self.slowest = max(self.slowest, thread_time() - start)
        return moves[best]


def _field(text: str) -> tuple[str, float]:
    name, value = text.split("=")
    return name, type(getattr(Plan(0, 0.0), name))(value)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure master in pairs against another plan.")
    parser.add_argument("rules", metavar="RULES", choices=list(catalogue()))
    parser.add_argument("--seed", type=int, metavar="N", required=True)
    parser.add_argument("--deals", type=int, metavar="N", required=True)
    parser.add_argument(
        "--against", type=_field, nargs="+", metavar="FIELD=VALUE", help="default: playouts alone"
    )
    args = parser.parse_args()
    planners = changed({}), changed(dict(args.against or PLAYOUTS_ALONE))
    duel = PlanDuel(catalogue()[args.rules].rules, args.seed, planners)
    gains = [duel.gain_on(deal) for deal in range(args.deals)]
    error = statistics.stdev(gains) / len(gains) ** 0.5
    print(f"{statistics.fmean(gains):+.3f} ± {error:.3f}; slowest {1000 * duel.slowest:.0f} ms")


if __name__ == "__main__":
    main()
