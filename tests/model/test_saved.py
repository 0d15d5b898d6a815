"""What a saved match is a copy of, and what it was played for."""

from dataclasses import replace

import pytest

from game.controller.today.days import is_a_days_deal
from game.model.saved import Player
from tests.storage.samples import advanced, new_match

LEA, CASUAL = Player("Léa", person="1" * 16), Player(level="casual")
START = replace(new_match(1, "scopa-italiana", target=0), players=(LEA, CASUAL))


@pytest.mark.parametrize(
    ("players", "is_same"),
    [
        ((replace(LEA, name="Lea"), CASUAL), True),
        ((LEA, Player("Max", person="2" * 16)), False),
        ((LEA, Player(level="expert")), False),
    ],
)
def test_a_match_goes_on_under_a_new_name_but_not_with_another_opponent(players, is_same):
    assert replace(advanced(START), players=players).continues(START) is is_same


def test_a_day_s_deal_is_one_round_for_one_person_on_a_date():
    days = replace(START, occasion="day:2026-05-01")
    assert is_a_days_deal(days) and not is_a_days_deal(START)
    assert not is_a_days_deal(replace(days, players=(LEA, Player("Max"))))
    assert not is_a_days_deal(replace(days, match=new_match(1, "scopa-italiana").match))
