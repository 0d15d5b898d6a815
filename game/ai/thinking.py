"""How much search each purpose gets, and the call that runs it."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.loader import COMPILED, kernel
from game.ai.plan import Findings, Plan
from game.ai.profiles import coach_profile, profile_for
from game.engine.moves import Move
from game.engine.view import View

# In moves looked at. Compiled or plain, a move's limit is about an eighth of a second.
_MOVE_WORK = 2_000_000 if COMPILED else 6_000
_ANALYSIS_WORK = 400_000 if COMPILED else 6_000
# Solving looks at a move in a fraction of the time that rating it takes.
_ENDING_WORK = 1_000_000 if COMPILED else 4_000
_ENDING_CARDS = 16 if COMPILED else 8
_HORIZON = 4  # every seat plays once more before the network judges
# With hundreds of captures to rate, the plain kernel has no time left to search.
_CROWDED_TABLE = 14

GLANCE = Plan(worlds=0, work_limit=0)


def moves_in_order(view: View) -> list[Move]:
    """So that the order in which cards are held or lie changes nothing."""
    return sorted(view.legal_moves(), key=lambda move: (move.card, move.take))


def think(view: View, moves: Sequence[Move], plan: Plan, seed: int) -> Findings:
    tells_chances = plan.is_for_the_coach and view.scores is not None
    profile = (coach_profile if tells_chances else profile_for)(
        view.board.rules, view.board.seating
    )
    return kernel.search_view(view, moves, profile, plan, seed)


def master_plan(view: View) -> Plan:
    if not COMPILED and len(view.board.table) >= _CROWDED_TABLE:
        return GLANCE
    if not COMPILED:
        return _for_seating(view, Plan(32, _MOVE_WORK, shortlist=4, trust=30, horizon=_HORIZON))
    has_network = profile_for(view.board.rules, view.board.seating).network is not None
    worlds = 512 if has_network and view.board.seating.players == 2 else 1024
    plan = Plan(worlds, _MOVE_WORK, shortlist=10, cut=2.5, trust=10, horizon=_HORIZON)
    return _for_seating(view, plan)


def analysis_plan(view: View, moves: int, effort: float) -> Plan:
    worlds = round(effort * min(1024, 6000 / max(1, moves)))
    plan = Plan(max(4, worlds), effort * _ANALYSIS_WORK, least_batches=4, is_for_the_coach=True)
    return _for_seating(view, plan if COMPILED else replace(plan, worlds=min(plan.worlds, 32)))


def _for_seating(view: View, plan: Plan) -> Plan:
    """The policy foresees one opponent well, but a table of them less so: then read less in."""
    if view.board.seating.players == 2:
        return plan
    plan = replace(plan, temperature=0.25, eagerness=0.2, hasty=0.3)
    if view.board.seating.sides > 2:
        return plan
    ending_work = _ENDING_WORK * plan.work_limit / _MOVE_WORK
    return replace(plan, ending_cards=_ENDING_CARDS, ending_work=ending_work)
