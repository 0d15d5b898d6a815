"""With two players the last hand is known by counting, and is played perfectly."""

import random

import pytest

from game.ai.analysis import evaluate_moves, expected_difference
from game.ai.players import choose_move
from game.engine.scoring import point_difference, score_round
from game.engine.state import apply
from game.engine.victory import decide
from tests.ai.rounds import EVERY_GAME, TWO, random_house_rules, random_round, view_of
from tests.engine.positions import rules_of

TWO_PLAYER_GAMES = [game for game in EVERY_GAME if TWO in game.values[0].seatings]


def minimax(state, side, worth):
    """By the engine alone."""
    if state.board.is_over:
        return worth(score_round(state.board).points)
    values = [minimax(apply(state, each)[0], side, worth) for each in state.legal_moves()]
    return max(values) if state.board.to_move == side else min(values)


def values_of_moves(state, worth):
    side = state.board.to_move
    return {each: minimax(apply(state, each)[0], side, worth) for each in state.legal_moves()}


@pytest.mark.parametrize("rule_set", TWO_PLAYER_GAMES)
def test_the_last_hand_is_exact(rule_set):
    chance = random.Random(rule_set.id)
    for seed in range(4):
        rules = random_house_rules(rule_set.rules, chance) if seed % 2 else rule_set.rules
        for state in random_round(rules, TWO, seed, dealer=seed // 2)[-7:-3]:
            side, view = state.board.to_move, view_of(state)
            truth = values_of_moves(
                state, lambda points, r=rules, s=side: point_difference(r, points, s)
            )
            found = evaluate_moves(view, seed)
            assert {each.move: each.value for each in found} == truth
            assert not any(each.error for each in found)
            assert truth[choose_move(view, "master", seed)] == max(truth.values())
            assert expected_difference(state.view(1 - side), seed) == -max(truth.values())


@pytest.mark.parametrize("name", ["scopa", "scopa-italiana", "scopa-a-perdere"])
def test_no_match_that_can_be_won_is_let_slip(name):
    rules, chance = rules_of(name), random.Random(name)
    for seed in range(25):
        state = random_round(rules, TWO, seed)[-7]
        scores = tuple(max(0, rules.target - chance.randint(1, 4)) for _ in range(2))

        def result(points, scores=scores):
            winners = decide(rules, (scores[0] + points[0], scores[1] + points[1]))
            return {(0,): 1, (1,): -1}.get(winners, 0)

        truth = values_of_moves(state, result)
        assert truth[choose_move(view_of(state, scores), "master", seed)] == max(truth.values())


@pytest.mark.parametrize("name", ["scopa", "escoba"])
def test_of_equal_moves_it_offers_no_sweep(name):
    """Wherever an equally good move leaves the opponent no sweep, master plays such a move."""
    rules, tried = rules_of(name), 0
    for seed in range(60):
        for state in random_round(rules, TWO, seed)[-7:-3]:
            found = evaluate_moves(view_of(state), 0)
            best = [each.move for each in found if each.value == found[0].value]
            safe = [each for each in best if not offers_a_sweep(apply(state, each)[0])]
            if safe and safe != best:
                tried += 1
                assert choose_move(view_of(state), "master", 0) in safe
    assert tried


def offers_a_sweep(state):
    return any(apply(state, each)[1][0].event.sweep for each in state.legal_moves())
