"""The kernel is a second copy of the rules: it must agree with the engine."""

import random

import pytest

from game.ai.baselines import greedy_move
from game.ai.kernel import entry as plain_kernel
from game.ai.loader import COMPILED, kernel
from game.ai.plan import Plan
from game.ai.profiles import profile_for
from game.cli.bench import engine_rounds_per_second, kernel_rounds_per_second
from game.engine.cards import PACK
from game.engine.scoring import score_round
from game.engine.state import ThrownIn, apply, start_round
from tests.ai.rounds import (
    EVERY_GAME,
    TEAMS,
    TWO,
    crowded_escoba,
    random_house_rules,
    random_round,
    view_of,
)
from tests.engine.positions import random_move, rules_of


def check_round(rules, seating, deck, choose):
    """Play the round in the engine, then in the kernel."""
    try:
        state, _ = start_round(rules, seating, deck)
    except ThrownIn:
        assert kernel.replay_round(rules, seating, deck, []) is None
        return
    turns, moves = [], []
    while not state.board.is_over:
        turns.append(set(state.legal_moves()))
        moves.append(choose(state))
        state, _ = apply(state, moves[-1])
    points = list(score_round(state.board).points)
    assert kernel.replay_round(rules, seating, deck, moves) == (turns, points)


def lopsided_move(state, chance):
    """Side 0 grabs and the others hold back, so that the rare bonuses come up."""
    if state.board.seating.side_of(state.board.to_move) == 0:
        return greedy_move(view_of(state))
    return min(state.legal_moves(), key=lambda move: (len(move.take), chance.random()))


@pytest.mark.parametrize("rule_set", EVERY_GAME)
def test_moves_and_points_agree_with_the_engine(rule_set):
    chance = random.Random(rule_set.id)
    for number in range(96):
        seating = rule_set.seatings[number % len(rule_set.seatings)]
        rules = rule_set.rules if number < 24 else random_house_rules(rule_set.rules, chance)
        player = chance.choice([random_move, lopsided_move])
        deck = tuple(chance.sample(PACK, len(PACK)))
        check_round(rules, seating, deck, lambda state, player=player: player(state, chance))


@pytest.mark.parametrize("house", [{}, {"fewest_cards": True}, {"ace": "takes-all"}])
def test_they_agree_on_a_table_of_twenty_cards(house):
    deck, laying = crowded_escoba()
    chance, most = random.Random(1), []

    def choose(state):
        most.append((len(state.board.table), len(state.legal_moves())))
        played = len(state.board.played)
        return laying[played] if played < len(laying) else random_move(state, chance)

    check_round(rules_of("escoba", **house), TWO, deck, choose)
    assert max(most)[0] == 20
    assert house or max(most)[1] == 324


def test_the_kernels_greedy_is_the_baseline():
    rules, chance = rules_of("scopa-italiana", redeal_kings=False), random.Random(2)
    for _ in range(50):
        deck = tuple(chance.sample(PACK, len(PACK)))
        state, _ = start_round(rules, TWO, deck)
        while not state.board.is_over:
            state, _ = apply(state, greedy_move(view_of(state)))
        assert kernel.replay_round(rules, TWO, deck, [])[1] == list(score_round(state.board).points)


@pytest.mark.skipif(not COMPILED, reason="there is only the plain kernel")
@pytest.mark.parametrize(
    ("name", "seating"), [("scopa", TEAMS), ("escoba", TWO), ("cirulla", TWO), ("scopone", TEAMS)]
)
def test_compiling_changes_no_result(name, seating):
    rules = rules_of(name)
    compiled, plain = profile_for(rules, seating), profile_for(rules, seating, plain_kernel)
    for state in random_round(rules, seating, 3)[4:-1:6]:
        view, plan = view_of(state, (3, 5)), Plan(worlds=3, work_limit=1e6)
        fast = kernel.search_view(view, view.legal_moves(), compiled, plan, 7)
        slow = plain_kernel.search_view(view, view.legal_moves(), plain, plan, 7)
        assert fast.ratings == pytest.approx(slow.ratings)
        assert fast.values == pytest.approx(slow.values)


def test_both_speeds_can_be_measured():
    assert kernel_rounds_per_second(seconds=0) > 0
    assert engine_rounds_per_second(seconds=0) > 0
