"""The facts that reasons and form are built from, each on a position small enough to check."""

from dataclasses import replace

import pytest

from game.coach import faults, reading
from game.coach.advice import Motive, Reason
from game.coach.card_points import lines_of, worth_of
from game.coach.differences import sweep_risked
from game.coach.grades import LEAST_COST, Grade
from game.coach.level_baselines import kind_of
from game.coach.move_facts import MoveFacts
from game.engine.cards import parse_card, parse_cards
from game.engine.scoring import Category
from game.engine.seating import Seating
from game.model.faults import MistakeKind
from game.rulesets.catalogue import catalogue
from tests.engine.positions import fragment, move, rules_of


def laying(card, rules, table):
    state = fragment(rules, table, f"{card} 9S", "8S 8B")
    return MoveFacts(state.view(0), move(card))


@pytest.mark.parametrize(
    ("seating", "company"), [(Seating(2), "two"), (Seating(4, 2), "teams"), (Seating(3), "crowd")]
)
def test_baselines_go_by_the_company(seating, company):
    assert kind_of(rules_of("scopa-italiana"), seating) == f"sum/{company}"


def test_sevens_and_sixes_count_for_the_barmila():
    laid = laying("2S", rules_of("chkobba"), "10C")
    counting = [Category.BARMILA in lines_of(laid, card) for card in parse_cards("7C 6C 5C 1C")]
    assert counting == [True, True, False, False]


def test_a_seven_is_worth_more_where_the_sevens_are_a_point():
    rules = next(each.rules for each in catalogue().values() if each.rules.sevens_point)
    worths = [
        worth_of(laying("2S", each, "10C"), parse_card("7C"))
        for each in (rules, replace(rules, sevens_point=False))
    ]
    assert worths[0] > worths[1]


def test_a_table_over_fifteen_is_at_risk_only_from_an_ace_that_takes_all():
    plain = rules_of("scopa-italiana")
    assert sweep_risked(laying("2S", plain, "10C 6C")) is None
    with_ace = rules_of("cirulla")
    assert sweep_risked(laying("2S", with_ace, "10C 6C")).motive is Motive.UNSEEN_CAN_SWEEP


@pytest.mark.parametrize(
    ("card", "kind"),
    [
        ("7D", MistakeKind.SEVEN_OF_COINS),
        ("6D", MistakeKind.COINS),
        ("7C", MistakeKind.PRIME),
        ("6C", MistakeKind.PRIME),
        ("5C", MistakeKind.CARDS),
    ],
)
def test_a_card_given_away_is_filed_under_its_point(card, kind):
    assert faults._kind_told(Reason(Motive.LAYS_CARD, parse_card(card))) is kind


def test_each_grade_is_worse_than_the_one_that_costs_less():
    assert sorted(LEAST_COST, key=LEAST_COST.get) == list(Grade)[1:] and len(Grade) == 5


def test_a_card_is_called_the_last_only_if_no_other_of_its_value_is_unseen():
    evidence = reading.Evidence(reading.Clue.COUNTED, 1, parse_cards("7C"))
    assert reading._is_last(evidence, parse_cards("7C 2S"))
    assert not reading._is_last(evidence, parse_cards("7C 7S"))
