"""In teams, the ending of each guessed world is solved as well as played out."""

import random
from dataclasses import replace

import pytest

from game.ai.kernel.endgame import UNBOUNDED
from game.ai.kernel.ending import solve_ending
from game.ai.kernel.entry import load_view, mask_of
from game.ai.kernel.parameters import Parameters
from game.ai.kernel.search import Search
from game.ai.thinking import master_plan, moves_in_order, think
from game.engine.scoring import point_difference, score_round
from game.engine.seating import Seating
from game.engine.state import apply
from tests.ai.rounds import EVERY_GAME, TEAMS, TWO, random_house_rules, random_round, view_of
from tests.engine.positions import rules_of

TEAM_GAMES = [game for game in EVERY_GAME if TEAMS in game.values[0].seatings]


def brute_force(state):
    """For side 0, by the engine alone."""
    board = state.board
    if board.is_over:
        return point_difference(board.rules, score_round(board).points, 0)
    values = [brute_force(apply(state, each)[0]) for each in state.legal_moves()]
    return min(values) if board.seating.side_of(board.to_move) else max(values)


def solved(state):
    """For side 0, with seat 0 leading."""
    search = Search(Parameters(state.board.rules, state.board.seating), 0, 0)
    load_view(search, view_of(state), 0)
    for seat in range(state.board.seating.players):
        search.root.hands[seat] = mask_of(state.view(seat).hand)
    search.solver.work_limit = UNBOUNDED
    return solve_ending(search.solver, search.root, -UNBOUNDED, UNBOUNDED)


def findings(view, **fields):
    return think(view, moves_in_order(view), replace(master_plan(view), **fields), 1)


@pytest.mark.parametrize("rule_set", TEAM_GAMES)
def test_the_solver_agrees_with_brute_force(rule_set):
    chance = random.Random(rule_set.id)
    seatings = [each for each in rule_set.seatings if each.teams == 2]
    for seed in range(4):
        rules = random_house_rules(rule_set.rules, chance) if seed % 2 else rule_set.rules
        seating = seatings[seed // 2 % len(seatings)]
        state = random_round(rules, seating, seed, dealer=seating.players - 1)[-11]
        assert solved(state) == brute_force(state)


def test_solving_changes_the_values_of_an_ending():
    views = [view_of(random_round(rules_of("scopone"), TEAMS, seed)[-9]) for seed in range(12)]
    assert any(findings(view).values != findings(view, ending_cards=0).values for view in views)


def test_a_world_that_is_too_much_work_is_only_played_out():
    view = view_of(random_round(rules_of("scopone"), TEAMS, 1)[-9])
    assert findings(view, ending_work=3) == findings(view, ending_cards=0)


@pytest.mark.parametrize(
    ("seating", "to_play"), [(TEAMS, 14), (Seating(4), 8), (Seating(6, 3), 8), (TWO, 8)]
)
def test_only_the_last_hand_of_two_sides_is_solved(seating, to_play):
    view = view_of(random_round(rules_of("scopa"), seating, 1)[-to_play - 1])
    assert findings(view, ending_cards=40, ending_work=1e5) == findings(view, ending_cards=0)
