"""The `analyse` request."""

import pytest

from game.cli.notation import move_answer
from game.rulesets.catalogue import catalogue
from tests.cli.running import ask, public_facts
from tests.coach.games import states_of

OPENING = {"rules": "scopa-italiana", "start_table": ["7D", "4S", "4B", "5S"]}


def test_the_best_move_comes_first_with_its_reason():
    answer = ask("analyse", **OPENING, hand=["7B", "2S", "10B"], seed=-3)
    best = answer["moves"][0]
    assert (best["card"], best["take"]) == ("7B", ["7D"])
    assert best["why"].startswith("You win the 7 of coins.")
    assert best["error"] == 0 < answer["moves"][1]["error"] < 0.2
    assert answer == ask("analyse", **OPENING, hand=["10B", "2S", "7B"], seed=-3)


def test_the_reading_gives_each_unseen_card_a_chance():
    moves = [{"card": "2B", "take": []}]
    (reading,) = ask("analyse", **OPENING, moves=moves, hand=["1B", "3S", "10B"])["reading"]
    cards = reading["cards"]
    assert (reading["seat"], len(cards)) == (0, 32)
    assert sum(cards.values()) == pytest.approx(2, abs=1e-4)
    assert 0 < cards["7C"] < cards["3C"] / 4


def test_an_impossible_view_is_an_error():
    assert "7D appears twice" in ask("analyse", **OPENING, hand=["7D", "2S", "10B"])["error"]


@pytest.mark.parametrize("rule_set", catalogue().values(), ids=catalogue())
def test_every_legal_move_is_valued(rule_set):
    state = states_of(rule_set.rules, rule_set.seatings[-1], 6)[26]
    moves = ask("analyse", **public_facts(state))["moves"]
    values = [each.pop("value") for each in moves]
    assert values == sorted(values, reverse=True)
    assert all(each.pop("chances") for each in moves)
    assert all(each.pop("error") >= 0 for each in moves)
    assert all(each.pop("why").endswith(".") for each in moves)
    assert sorted(moves, key=str) == sorted(map(move_answer, state.legal_moves()), key=str)


def test_with_scores_the_moves_are_in_the_order_of_their_chance_of_winning():
    rule_set = catalogue()["scopa-italiana"]
    for state in states_of(rule_set.rules, rule_set.seatings[0], 6)[20:34:3]:
        assert not any("win" in each for each in ask("analyse", **public_facts(state))["moves"])
        moves = ask("analyse", **public_facts(state), scores=[8, 9])["moves"]
        ranks = [(each["win"], each["value"]) for each in moves]
        assert ranks == sorted(ranks, reverse=True) and 0 <= ranks[-1][0] <= ranks[0][0] <= 1
        assert set(moves[0]["chances"]) == {"cards", "coins", "7D", "primiera", "sweeps"}
