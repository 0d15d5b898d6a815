"""`choose` sees exactly what the seat to move sees."""

from dataclasses import replace

import msgspec
import pytest

from game.ai.players import BASELINES, LEVELS
from game.cli.public_view import view_of
from game.cli.requests import ViewRequest
from game.rulesets.catalogue import catalogue
from tests.cli.running import ask, public_facts
from tests.engine.positions import RULE_SETS, after_moves, opening, random_match, rules_of

# The leader has declared three fours, one of them the wild seven, and laid that.
CIRULLA = public_facts(
    after_moves(opening(rules_of("cirulla"), "10D 10C 10S 9D", "7C 4D 4C", "4S 7D 8S"), "7C")
)


def rebuilt(facts):
    return view_of(msgspec.convert(facts, ViewRequest))


def positions(name, seeds):
    for seating in catalogue()[name].seatings:
        for seed in seeds:
            for match, _ in random_match(rules_of(name), seating, seed, rounds=1):
                if not match.state.board.is_over:
                    yield match.state


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_rebuilt_view_is_the_true_one(name):
    for state in positions(name, range(15 if rules_of(name).declarations else 1)):
        assert rebuilt(public_facts(state)) == state.view(state.board.to_move)


def test_hands_that_are_known_in_full_need_not_be_listed_as_declared():
    def declarations(board):
        return [replace(each, cards=set(each.cards)) for each in board.declarations]

    for state in positions("cirulla", range(10)):
        facts, board = public_facts(state), state.board
        facts["declared"] = [
            text
            for text, each in zip(facts["declared"], board.declarations, strict=True)
            if each.seat != board.to_move and each.deal == board.deals_made - 1
        ]
        again = rebuilt(facts).board
        assert (declarations(again), again.wild) == (declarations(board), board.wild)


def test_scores_and_target_reach_the_view():
    view = rebuilt(CIRULLA | {"scores": [20, 3], "target": 26})
    assert (view.scores, view.board.rules.target) == ((20, 3), 26)


def test_the_wild_seven_is_captured_at_its_declared_value():
    assert ask("choose", **CIRULLA, level="greedy") == {"move": {"card": "4S", "take": ["7C"]}}


@pytest.mark.parametrize("level", [*LEVELS, *BASELINES])
def test_each_level_repeats_a_legal_move(level):
    first, second = (ask("choose", **CIRULLA, level=level, seed=-(10**30)) for _ in range(2))
    assert first == second and first["move"]["card"] in CIRULLA["hand"]


def declaring(seat, cards):
    return {"declared": [{"seat": seat, "cards": cards.split()}]}


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"level": "oracle"}, "oracle"),
        ({"seed": True}, "seed"),
        ({"hand": ["4S", "7D"]}, "length of 3"),
        ({"hand": ["4S", "7D", "7C"]}, "7C appears twice"),
        ({"hand": ["4S", "7D", "9D"]}, "9D appears twice"),
        ({"hand": ["4S", "7D", "4D"]}, "4D appears twice"),
        ({"start_table": ["10D"]}, "4 cards"),
        ({"start_table": ["1D", "1C", "10S", "9D"]}, "throw in"),
        ({"moves": [{"card": "7C", "take": ["9D"]}]}, "Move 1 (7C takes 9D) is illegal"),
        ({"moves": [{"card": "7C"}] * 36}, "round is over"),
        ({"scores": [1, 2, 3]}, "2 sides"),
        ({"target": -1}, "target"),
        ({"rules": "scopa"}, "No hand is declared"),
        (declaring(2, "7C 4D 4C"), "seat 2"),
        (declaring(0, "7C 4D 5C"), "cannot be declared"),
        (declaring(0, "7C 4D"), "cannot be declared"),
        (declaring(0, "7C 4D 4D"), "4D appears twice"),
        (declaring(0, "7C 9D 9C"), "9D appears twice"),
        (declaring(0, "2D 2C 2S"), "held 7C"),
        (declaring(1, "2D 2C 2S"), "held 4S"),
    ],
)
def test_impossible_facts_are_refused(changes, named):
    assert named in ask("choose", **CIRULLA | {"level": "greedy"} | changes)["error"]
