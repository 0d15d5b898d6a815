"""`choose` and `analyse` from a position."""

from dataclasses import replace

import msgspec
import pytest

from game.ai.players import BASELINES, LEVELS
from game.cli.notation import move_answer
from game.cli.position_view import WHY
from game.cli.public_view import view_of
from game.cli.requests import PositionRequest
from game.engine.position import Flaw
from tests.cli.running import ask, position_facts
from tests.engine.positions import random_match
from tests.engine.test_properties import TABLES

HAND = {"rules": "scopa-italiana", "hand": ["7C", "2B", "10S"], "level": "greedy"}
POSITION = {"table": ["3S", "4D", "9C"], "piles": [["5D", "5B"], []]}
FIVES = HAND | POSITION | {"sweeps": [0, 0], "last_capture": 0}
OPENING = HAND | {"start_table": ["3S", "4D", "9C", "5B"]}
CIRULLA = {"rules": "cirulla", "table": ["10D", "10C", "9S", "9D", "7C"], "level": "greedy"}


def states_of(rule_set, seating):
    return [match.state for match, _ in random_match(rule_set.rules, seating, 3, rounds=1)][:-1]


@pytest.mark.parametrize(("rule_set", "seating"), TABLES)
def test_the_view_is_the_true_one_without_its_history(rule_set, seating):
    def known(view):
        board = replace(view.board, start_table=(), played=(), sweeps=(), declarations=())
        counts = view.board.sweep_counts, view.board.declared_points
        return replace(view, board=board), counts, view.unseen()

    for state in states_of(rule_set, seating):
        view = view_of(msgspec.convert(position_facts(state), PositionRequest))
        assert known(view) == known(state.view(state.board.to_move))


@pytest.mark.parametrize(("rule_set", "seating"), TABLES)
def test_every_level_and_the_coach_play_from_a_position(rule_set, seating):
    states = states_of(rule_set, seating)
    for state in states[19], states[-seating.players - 1], states[-1]:
        facts, legal = position_facts(state), [*map(move_answer, state.legal_moves())]
        for level in (*LEVELS, *BASELINES):
            assert ask("choose", **facts, level=level)["move"] in legal
        valued = [{"card": m["card"], "take": m["take"]} for m in ask("analyse", **facts)["moves"]]
        assert sorted(valued, key=str) == sorted(legal, key=str)


def test_an_opening_position_gets_the_reply_of_its_history():
    position = HAND | {"table": OPENING["start_table"]}
    assert ask("analyse", **position)["moves"] == ask("analyse", **OPENING)["moves"]


def test_fields_that_follow_from_the_cards_may_be_left_out():
    assert ask("analyse", **HAND, **POSITION)["moves"] == ask("analyse", **FIVES)["moves"]


def test_scores_and_target_reach_the_view():
    view = view_of(msgspec.convert(FIVES | {"scores": [9, 3], "target": 16}, PositionRequest))
    assert (view.scores, view.board.rules.target) == ((9, 3), 16)


def test_a_declared_hand_makes_the_seven_wild():
    declared = [{"seat": 0, "cards": ["7C", "4D", "4C"]}]
    answer = ask("choose", **CIRULLA, hand=["4S", "7D", "8S"], declared=declared)
    assert answer == {"move": {"card": "4S", "take": ["7C"]}}


@pytest.mark.parametrize("field", ["table", "piles", "sweeps", "last_capture"])
@pytest.mark.parametrize("value", [None, "mine", -1, {"a": []}, ["7C"]])
def test_beside_a_history_a_position_is_ignored(field, value):
    assert ask("choose", **OPENING, **{field: value})["move"] == ask("choose", **OPENING)["move"]
    assert "`start_table`" in ask("choose", **FIVES | {field: value}, moves=[])["error"]


def test_with_neither_the_history_is_asked_for():
    assert "`start_table`" in ask("choose", **HAND)["error"]


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"table": ["3S", "4D", "5D"]}, "5D appears twice, in `table` and in pile 0"),
        ({"table": None}, "table"),
        ({"hand": ["7C"]}, "seat 1 is to move, and its `hand` must have a length of 3, not 1"),
        ({"piles": [["5D", "5X"], []]}, "'5X' in pile 0"),
        ({"piles": []}, "each of the 2 sides, not 0"),
        ({"sweeps": [0]}, "each of the 2 sides, not 1"),
        ({"sweeps": [2, 0]}, "gives side 0 2"),
        ({"last_capture": None}, "`last_capture` must name a side"),
        ({"last_capture": 1}, "side 1, whose pile is empty"),
        ({"last_capture": -1}, "side -1"),
        ({"last_capture": True}, "last_capture"),
        ({"declared": [{"seat": 0, "cards": []}]}, "No hand is declared in scopa-italiana"),
        ({"rules": "cirulla", "declared": [{"seat": 2, "cards": []}]}, "seat 2"),
        ({"rules": "cirulla", "declared": [{"seat": 0, "cards": ["5D", "2B", "1S"]}]}, "Seat 0"),
        ({"rules": "cirulla", "declared": [{"seat": 0, "cards": ["1D", "1B", "1S"]}]}, "Seat 0"),
    ],
)
def test_an_impossible_position_says_why(changes, named):
    assert named in ask("choose", **FIVES | changes)["error"]


def test_every_flaw_that_a_view_can_have_is_worded():
    assert set(Flaw) - set(WHY) == {Flaw.CARDS_MISSING, Flaw.HAND_COUNT, Flaw.STOCK_FITS_NO_DEAL}
