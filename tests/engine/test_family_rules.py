"""The cases of the regional games and of the house rules that change captures or the end."""

from dataclasses import replace

import pytest

from game.engine.cards import parse_cards
from game.engine.match import Match, Record
from game.engine.moves import IllegalMove, Refusal
from game.engine.scoring import score_piles
from game.engine.state import apply
from game.engine.victory import decide
from game.rulesets.catalogue import catalogue
from game.rulesets.house import SWITCHES
from tests.engine.positions import (
    TWO,
    after_moves,
    choices,
    finished,
    fragment,
    move,
    opening,
    rules_of,
    scored,
    winner_of,
)


def items(game, piles, sweeps):
    lines = score_piles(rules_of(game), [parse_cards(pile) for pile in piles], sweeps).lines
    return {line.category.value: line.points for line in lines}


def winners(rules, *piles):
    ended = finished(rules, TWO, 1, rounds=1)
    score = score_piles(rules, [parse_cards(pile) for pile in piles], [0] * len(piles))
    seating = replace(TWO, players=len(piles))
    return Match(Record(rules, seating, 0, 0), ended.state, (score,)).winners


def test_re_bello_scores_the_king_of_coins():
    assert winner_of("re_bello", rules_of("scopa-re-bello"), "10D", "the rest") == 0


@pytest.mark.parametrize(("knights", "worth"), [("9D 9C 9S 9B", 4), ("9D 9C 9S", 2)])
def test_four_knights_double_the_sweeps(knights, worth):
    lines = items("il-ponino", [knights, "1D"], [2, 1])
    assert [a + b for a, b in zip(lines["sweeps"], lines["ponino"], strict=True)] == [worth, 1]


def test_the_low_coins_score_their_value_and_together_win_the_match():
    lines = items("scopone-de-trente", ["1D 3D", "2D"], [0, 0])
    assert (lines["trente"], lines["cards"], lines["coins"]) == ((4, 2), (1, 0), (1, 0))
    rules = rules_of("scopone-de-trente")
    assert winners(rules, "4D 5D 6D 7D 8D", "1D 2D 3D") == (1,)
    assert winners(rules, "1D 3D", "2D") == ()


def test_scopa_frac_frees_the_capture_and_scores_only_aces_and_courts():
    rules = rules_of("scopa-frac")
    assert choices(rules, "4 3 1", "4") == ["4 takes 1+3", "4 takes 4"]
    assert scored(rules, "1D 7D 7C 8S 9B", "the rest") == [
        {"aces_and_courts": 3},
        {"aces_and_courts": 13},
    ]
    cleared = after_moves(fragment(rules, "4C", "4D 2B", "3S 5S"), "4D takes 4C")
    assert cleared.board.sweep_counts == (0, 0)


@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        (["1D 1C", "10D 8S"], (1,)),
        (["1D 1C 1S", "10D 8S"], (0,)),
        (["1D 1C", "9D 8S", "10D"], (0, 1)),
    ],
)
def test_the_king_of_coins_decides_a_level_scopa_frac(piles, expected):
    assert winners(rules_of("scopa-frac"), *piles) == expected


def test_the_ace_of_scopa_d_assi_sweeps_even_over_an_ace_and_stays_on_a_bare_table():
    rules = rules_of("scopa-d-assi")
    assert choices(rules, "1 5 10", "1") == ["1 takes 1+5+10"]
    assert choices(rules, "", "1") == ["1 laid"]
    swept = after_moves(fragment(rules, "1C 5C 10C", "1D 2B", "3S 5S"), "1D takes 1C 5C 10C")
    assert swept.board.sweep_counts == (1, 0)


def test_all_four_sevens_make_four_points_in_escoba_with_primiera():
    first, _ = scored(rules_of("escoba-primiera"), "7D 7C 7S 7B", "the rest")
    assert first == {"7D": 1, "primiera": 1, "sevens": 1, "all_sevens": 1}


def test_a_capture_limit_lays_the_card_but_spares_the_ace_and_the_opening_fifteen():
    rules = rules_of("scopa", capture_limit=2, ace="sweeps")
    assert choices(rules, "1 2 4", "7") == ["7 laid"]
    assert choices(rules, "2 3 4", "1") == ["1 takes 2+3+4"]
    with pytest.raises(IllegalMove) as refused:
        apply(fragment(rules, "1C 2C 4C 3S", "7D", "9S"), move("7D takes 1C 2C 4C"))
    assert refused.value.reason is Refusal.TOO_MANY
    dealt = opening(rules_of("escoba-espanola", capture_limit=2), "1 2 5 7")
    assert dealt.board.sweep_counts == (0, 1)


@pytest.mark.parametrize(("taker", "side"), [("last-capturer", 0), ("dealer", 1)])
def test_the_leftovers_go_where_the_house_says(taker, side):
    state = fragment(rules_of("scopa", leftovers=taker), "4C 9C", "4D", "3S")
    assert set(parse_cards("9C 3S")) <= set(
        after_moves(state, "4D takes 4C", "3S").board.piles[side]
    )


def test_an_opening_ace_has_no_power_only_as_the_first_card():
    state = opening(
        rules_of("scopa-d-assi", opening_ace=False), "2C 5C 9C 10C", "1D 3D 3S", "1S 4B 4S"
    )
    assert move("1D") in state.legal_moves()
    assert move("1S takes 1D 2C 5C 9C 10C") in after_moves(state, "1D").legal_moves()


def test_the_point_for_sevens_can_be_chosen_except_in_two_escobas():
    (switch,) = [each for each in SWITCHES if each.key == "prime"]
    fixed = {name for name, each in catalogue().items() if not switch.applies(each.rules)}
    assert fixed == {"escoba", "escoba-primiera", "scopa-frac"}
    piles = ("7D 7C 7S 10B", "6D 6C 6S 7B")
    assert winner_of("primiera", rules_of("chkobba", prime="primiera"), *piles) == 1
    assert winner_of("setenta", rules_of("scopa", prime="setenta"), *piles) == 0


@pytest.mark.parametrize(
    ("game", "totals", "expected"),
    [
        ("scopa-italiana", (11, 10), ()),
        ("scopa-italiana", (11, 9), (0,)),
        ("scopa-italiana", (10, 2), ()),
        ("scopa-italiana", (13, 2, 14), ()),
        ("scopa-a-perdere", (21, 12, 13), ()),
        ("scopa-a-perdere", (21, 12, 14), (1,)),
    ],
)
def test_winning_by_two(game, totals, expected):
    assert decide(rules_of(game, win_by_two=True), totals) == expected
