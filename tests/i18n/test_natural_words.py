"""Small numbers and single cards are told as people say them."""

import pytest

from game.controller.today.result import DayResult
from game.engine.cards import parse_cards
from game.engine.moves import IllegalMove, Move, check_move
from game.i18n.card_names import CardNames
from game.i18n.language import decimal, set_language
from game.i18n.move_words import order_move
from game.i18n.phrases import say
from game.i18n.refusals import tell_refusal
from game.rulesets.catalogue import catalogue


@pytest.fixture(autouse=True)
def in_french():
    set_language("fr")
    yield
    set_language("en")


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [
        ("2C 5S", "Un 2 ne peut pas prendre un 5."),
        ("2C 1S 4S", "Ces cartes font 5 : le 2 ne peut pas les prendre."),
    ],
)
def test_a_wrong_capture_is_a_sum_only_if_there_is_one(cards, sentence):
    card, *table = parse_cards(cards)
    with pytest.raises(IllegalMove) as refusal:
        check_move(catalogue()["scopa"].rules, (card,), tuple(table), Move(card, tuple(table)))
    assert tell_refusal(refusal.value, CardNames()).split() == sentence.split()


@pytest.mark.parametrize(("lead", "words"), [(1, "un point"), (-1, "un point"), (3, "3 points")])
def test_a_lead_is_told_in_points(lead, words):
    told = " ".join(say(each, CardNames()) for each in DayResult(lead, lead).told())
    assert told.count(words) == 2


def test_nothing_has_no_decimals():
    assert [decimal(each, signed=True) for each in (0, -0.04, 0.26)] == ["0", "0", "+0,3"]


def test_a_suit_at_the_end_of_a_list_is_never_the_only_one():
    set_language("en")
    king, ace, knight = parse_cards("10D 1B 9S")
    told = order_move(Move(king, (ace, knight)), CardNames(), [knight])
    assert "of batons" in told and "of swords" in told
