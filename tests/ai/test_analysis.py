"""The values that the coach is built on."""

import random
import statistics
from dataclasses import replace

import pytest

from game.ai.analysis import evaluate_moves, expected_difference
from game.ai.loader import COMPILED
from game.engine.board import empty_board
from game.engine.scoring import point_difference, score_round
from game.engine.state import apply, start_round
from game.engine.view import View
from tests.ai.rounds import EVERY_GAME, TEAMS, TWO, crowded_escoba, random_round, view_of
from tests.engine.positions import move, opening, rules_of

LIGHT = 0.1


@pytest.mark.parametrize("rule_set", EVERY_GAME)
def test_every_move_is_valued_and_the_best_comes_first(rule_set):
    chance = random.Random(rule_set.id)
    seating = chance.choice(rule_set.seatings)
    *states, last = random_round(rule_set.rules, seating, 2, dealer=0)
    for state in chance.sample(states, 3):
        view = view_of(state)
        found = evaluate_moves(view, 1, LIGHT)
        assert sorted(map(repr, view.legal_moves())) == sorted(repr(each.move) for each in found)
        values = [each.value for each in found]
        assert values == sorted(values, reverse=True)
        assert found[0].error == 0
        assert expected_difference(view, 1, LIGHT) == values[0]
    for seat in range(seating.players):
        points, side = score_round(last.board).points, seating.side_of(seat)
        truth = point_difference(rule_set.rules, points, side)
        assert expected_difference(last.view(seat), 1) == truth
        if len(states[-1].legal_moves()) == 1:
            assert expected_difference(states[-1].view(seat), 1, LIGHT) == pytest.approx(truth)


def test_the_match_score_does_not_enter_the_values():
    state = random_round(rules_of("scopa-italiana"), TWO, 1)[8]
    found = [evaluate_moves(view_of(state, scores), 1) for scores in ((10, 2), None)]
    in_a_match, outside = ({each.move: each.value for each in values} for values in found)
    assert in_a_match == outside


def test_points_already_made_are_included():
    view = view_of(random_round(rules_of("scopa"), TEAMS, 1)[0])
    richer = replace(view.board, sweeps=(view.hand[:2], ()))
    gain = expected_difference(replace(view, board=richer), 1) - expected_difference(view, 1)
    assert gain == pytest.approx(2)


def test_a_sweep_stands_clear_of_its_error():
    state = opening(rules_of("scopa-italiana"), "1B 2B 3B 4B", "10S 8S 2S", "1 3 5")
    best, second, *_ = evaluate_moves(view_of(state), 1)
    assert best.move == move("10S takes 1B 2B 3B 4B")
    assert best.value - second.value > 3 * second.error > 0


@pytest.mark.skipif(not COMPILED, reason="too slow without the compiled kernel")
@pytest.mark.parametrize(("name", "seating"), [("escoba", TWO), ("scopone", TEAMS)])
def test_the_error_is_the_scatter_between_seeds(name, seating):
    view = view_of(random_round(rules_of(name), seating, 5)[13])
    best = evaluate_moves(view, 0)[0].move
    runs = [evaluate_moves(view, seed, 0.25) for seed in range(40)]
    worst = runs[0][-1].move
    gaps = [
        (run[0].value - each.value, each.error)
        for run in runs
        for each in run
        if each.move == worst and run[0].move == best
    ]
    scatter = statistics.stdev(gap for gap, _ in gaps)
    assert 0.5 < scatter / statistics.fmean(error for _, error in gaps) < 2


def test_all_324_captures_are_valued():
    deck, laying = crowded_escoba()
    state, _ = start_round(rules_of("escoba"), TWO, deck)
    for each in laying:
        state, _ = apply(state, each)
    found = evaluate_moves(view_of(state), 1)
    assert {each.move for each in found} == set(state.legal_moves())
    assert len({each.value for each in found}) > 1


@pytest.mark.parametrize("name", ["scopa", "escoba-espanola", "cirulla"])
def test_a_round_has_a_value_before_it_is_dealt(name):
    view = View(empty_board(rules_of(name), TWO, dealer=1), 0, ())
    assert abs(expected_difference(view, 1)) < 12


def test_a_seat_that_is_not_to_move_has_no_moves():
    state = random_round(rules_of("scopa"), TWO, 1)[0]
    assert evaluate_moves(state.view(1), 1) == []


def test_a_view_that_no_round_could_give_is_refused():
    view = view_of(random_round(rules_of("scopa"), TWO, 1)[0])
    with pytest.raises(ValueError, match="no round"):
        evaluate_moves(replace(view, board=replace(view.board, stock_size=7)), 1)
