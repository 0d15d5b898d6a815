"""Every level plays legally and repeatably. `test_blindness.py` shows that none can peek."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from game.ai.loader import COMPILED
from game.ai.players import BASELINES, LEVELS, choose_move
from game.engine.state import apply, start_round
from tests.ai.rounds import (
    EVERY_GAME,
    TEAMS,
    TWO,
    crowded_escoba,
    random_house_rules,
    random_round,
    view_of,
)
from tests.engine.positions import move, opening, rules_of


@pytest.mark.parametrize("rule_set", EVERY_GAME)
def test_moves_are_legal_and_repeatable(rule_set):
    chance = random.Random(rule_set.id)
    for seating in rule_set.seatings if COMPILED else rule_set.seatings[:1]:
        rules = chance.choice([rule_set.rules, random_house_rules(rule_set.rules, chance)])
        scores = chance.choice([None, tuple(chance.randrange(11) for _ in range(seating.sides))])
        states = random_round(rules, seating, 1, dealer=chance.randrange(seating.players))[:-1]
        for state in chance.sample(states, 5 if COMPILED else 2):
            view = view_of(state, scores)
            for level in LEVELS + BASELINES:
                chosen = choose_move(view, level, 5)
                view.check(chosen)
                assert choose_move(view, level, 5) == chosen


@pytest.mark.parametrize("level", LEVELS)
def test_a_table_of_twenty_cards_is_played(level):
    deck, laying = crowded_escoba()
    state, _ = start_round(rules_of("escoba"), TWO, deck)
    for each in laying:
        state, _ = apply(state, each)
    view_of(state).check(choose_move(view_of(state), level, 1))


@pytest.mark.parametrize("level", LEVELS)
def test_the_order_of_the_hand_changes_nothing(level):
    view = view_of(random_round(rules_of("escoba"), TWO, 4)[6])
    turned = replace(view, hand=view.hand[::-1])
    assert choose_move(view, level, 3) == choose_move(turned, level, 3)


def test_searches_on_several_threads_do_not_disturb_each_other():
    views = [view_of(state) for state in random_round(rules_of("scopa"), TEAMS, 2)[:6]]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda view: choose_move(view, "master", 9), views))
    assert together == [choose_move(view, "master", 9) for view in views]


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_misses_a_sweep_or_the_seven_of_coins(level):
    rules = rules_of("scopa-italiana")
    seven = view_of(opening(rules, "7D 9B 10B 8B", first="7S 2S 4S", dealers="1 3 5"))
    sweep = view_of(opening(rules, "1B 2B 3B 4B", first="10S 8S 2S", dealers="1 3 5"))
    for seed in range(20 if COMPILED or level != "master" else 2):
        assert choose_move(seven, level, seed) == move("7S takes 7D")
        assert level == "gentle" or choose_move(sweep, level, seed) == move("10S takes 1B 2B 3B 4B")


@pytest.mark.parametrize("level", LEVELS)
def test_playing_to_lose_leaves_the_seven_of_coins(level):
    state = opening(rules_of("scopa-a-perdere"), "7D 9B 10B 8B", "7S 2S 4S", "1 3 5")
    assert not choose_move(view_of(state), level, 1).take


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="grandmaster"):
        choose_move(view_of(opening(rules_of("scopa"), "1 2 3 4")), "grandmaster", 1)
