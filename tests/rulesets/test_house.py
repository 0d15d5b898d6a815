"""Each house rule, beside the game as it is played without it."""

import pytest

from game.engine.moves import IllegalMove, Refusal
from game.engine.rules import AcePower
from game.engine.state import ThrownIn
from game.engine.victory import decide
from game.rulesets.catalogue import catalogue
from game.rulesets.house import house_changes
from tests.engine.positions import (
    TWO,
    after_moves,
    choices,
    finished,
    fragment,
    opening,
    position,
    rules_of,
    scored,
    winner_of,
)


def refusal(rules, table, hand, played):
    with pytest.raises(IllegalMove) as refused:
        after_moves(fragment(rules, table, hand, "10D"), played)
    return refused.value.reason


def test_target():
    assert decide(rules_of("escoba"), (7, 2)) == ()
    assert decide(rules_of("escoba", target=7), (7, 2)) == (0,)
    assert decide(rules_of("escoba", target=0), (2, 2)) == (0, 1)


@pytest.mark.parametrize("name", ["scopa", "scopa-italiana", "escoba"])
def test_cards_point(name):
    assert winner_of("cards", rules_of(name, cards_point=True), "2 3", "4") == 0
    assert scored(rules_of(name, cards_point=False), "2 3", "4") == [{}, {}]


@pytest.mark.parametrize("name", ["scopa", "scopa-italiana"])
@pytest.mark.parametrize("counts", [False, True])
def test_last_card_sweeps(name, counts):
    state = position(rules_of(name, last_card_sweeps=counts), "5B", "", "5D")
    assert after_moves(state, "5D takes 5B").board.sweep_counts == (0, counts)


def test_redeal_kings():
    assert len(opening(rules_of("scopa-italiana", redeal_kings=False), "10 10 10 2").board.table)
    with pytest.raises(ThrownIn):
        opening(rules_of("scopa", redeal_kings=True), "10 10 10 2")


def test_fewest_cards():
    rules = rules_of("scopa", fewest_cards=True)
    assert choices(rules, "1 3 4 5 7", "8") == ["8 takes 1+7", "8 takes 3+5"]
    assert choices(rules_of("escoba", fewest_cards=True), "1 3 4 7", "4") == ["4 takes 4+7"]
    assert refusal(rules, "1C 3C 4C 7C", "8D", "8D takes 1C 3C 4C") is Refusal.NOT_FEWEST


def test_must_capture():
    rules = rules_of("scopa", must_capture=True)
    assert choices(rules, "5 10", "5 2") == ["5 takes 5"]
    assert choices(rules, "5 10", "3 2") == ["2 laid", "3 laid"]
    assert refusal(rules, "5C", "5D 2D", "2D") is Refusal.PLAYER_MUST_CAPTURE


@pytest.mark.parametrize(
    ("name", "prime"), [("scopa", "primiera"), ("escoba-argentina", "setenta")]
)
def test_three_suit_prime(name, prime):
    rules = rules_of(name, three_suit_prime=True)
    assert winner_of(prime, rules, "7D 7C 7S", "8D 8C 8S 7B") == 0
    assert winner_of(prime, rules, "7D 7C", "8D 8C 8S") == 1


def test_napola():
    assert winner_of("napola", rules_of("scopa"), "1D 2D 3D 4D", "") is None
    assert scored(rules_of("scopa", napola=True), "1D 2D 3D 4D", "")[0]["napola"] == 4


def test_re_bello():
    assert winner_of("re_bello", rules_of("scopa"), "10D", "the rest") is None
    assert scored(rules_of("scopa", re_bello=True), "10D", "the rest")[0] == {"re_bello": 1}


@pytest.mark.parametrize(("power", "sweeps"), [("takes-all", 0), ("sweeps", 1)])
def test_ace(power, sweeps):
    state = position(rules_of("scopa", ace=power), "4C 9B", "1D", "2C")
    assert after_moves(state, "1D takes 4C 9B").board.sweep_counts == (sweeps, 0)
    assert choices(rules_of("cirulla", ace="none"), "4 9", "1") == ["1 laid"]


@pytest.mark.parametrize("name", ["escoba", "escoba-espanola"])
@pytest.mark.parametrize("taken", [False, True])
def test_opening_fifteen(name, taken):
    board = opening(rules_of(name, opening_fifteen=taken), "1 2 5 7").board
    assert board.sweep_counts == (0, taken)


def test_bonuses_add_up():
    items = scored(rules_of("escoba", bonuses="add"), "the rest", "2B")[0]
    assert (items["coins"], items["all_coins"]) == (1, 2)
    assert (items["7D"], items["sevens"], items["all_sevens"]) == (1, 1, 3)


@pytest.mark.parametrize(
    ("whose", "points"),
    [("all-opponents", [0, 0, 0]), ("any-opponent", [1, 0, 0]), ("itself", [0, 0, 1])],
)
def test_under_ten(whose, points):
    items = scored(rules_of("escoba", under_ten=whose), "the rest", "1 2 3 4 5 " * 2, "8 9 10")
    assert [each.get("under_ten", 0) for each in items] == points


def test_under_ten_points():
    assert scored(rules_of("escoba", under_ten_points=2), "the rest", "2")[0]["under_ten"] == 2


def test_clockwise_changes_only_where_the_seats_are_drawn():
    one_way, other_way = (finished(rules_of("scopa", clockwise=c), TWO, 1) for c in (False, True))
    assert other_way.record.rules.clockwise and rules_of("cirulla").clockwise
    assert one_way.record.rounds == other_way.record.rounds


@pytest.mark.parametrize(
    ("name", "senseless"),
    [
        ("escoba", {"last_card_sweeps": True}),
        ("escoba", {"three_suit_prime": True}),
        ("scopone-scientifico", {"redeal_kings": False}),
        ("scopa", {"opening_fifteen": True}),
        ("scopa", {"bonuses": "add"}),
        ("scopa-italiana", {"under_ten": "itself", "under_ten_points": 2}),
    ],
)
def test_a_switch_that_makes_no_sense_is_left_alone(name, senseless):
    assert rules_of(name, **senseless) == rules_of(name)


def test_one_switch_can_give_sense_to_another():
    rules = rules_of("escoba", last_card_sweeps=True, ace="sweeps")
    assert rules.last_card_sweeps and rules.ace is AcePower.SWEEPS


def test_only_departures_from_the_rule_set_are_house_rules():
    escoba = catalogue()["escoba"]
    assert house_changes(escoba, rules_of("escoba", target=31, napola=False)) == {}
    changes = {"target": 30, "napola": True}
    assert house_changes(escoba, rules_of("escoba", **changes)) == changes
