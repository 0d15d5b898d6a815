"""How much search each purpose gets, and the call that runs it."""

from collections.abc import Sequence

from game.ai.loader import COMPILED, kernel
from game.ai.plan import Findings, Plan
from game.ai.profiles import profile_for
from game.engine.moves import Move
from game.engine.view import View

# In moves looked at. Either limit is about a tenth of a second.
WORK_LIMIT = 1_000_000 if COMPILED else 6_000
GLANCE = Plan(worlds=0, work_limit=WORK_LIMIT)


def think(view: View, moves: Sequence[Move], plan: Plan, seed: int) -> Findings:
    profile = profile_for(view.board.rules, view.board.seating)
    return kernel.search_view(view, moves, profile, plan, seed)


def master_plan(view: View) -> Plan:
    if not COMPILED:
        return Plan(32, WORK_LIMIT, shortlist=4, trust=30)
    return Plan(512, WORK_LIMIT, shortlist=10, cut=2.5, trust=10)


def analysis_plan(view: View, effort: float) -> Plan:
    worlds = 512 if COMPILED else 32
    return Plan(max(4, round(worlds * effort)), WORK_LIMIT * effort)
