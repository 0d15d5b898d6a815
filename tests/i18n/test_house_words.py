"""A switch's words, as the screen gets them."""

import pytest

from game.i18n.card_names import CardNames
from game.i18n.house_words import describe_changes, value_name
from game.rulesets.house import SWITCHES

NAMES = CardNames()


def test_changes_are_told_by_name_and_value():
    changes = {"target": 0, "ace": "sweeps", "napola": True, "under_ten_points": 1}
    assert describe_changes(changes, NAMES) == [
        "Target: One round",
        "The ace takes all: With a sweep",
        "Napola: Yes",
        "Under-ten bonus: 1",
    ]


@pytest.mark.parametrize("switch", SWITCHES, ids=lambda switch: switch.key)
def test_no_value_is_shown_as_its_code_or_as_another(switch):
    kind = type(switch.values[0])
    # A save may hold any member of the enum, even one that the switch does not offer.
    codes = list(kind) if issubclass(kind, str) else []
    assert not [code for code in codes if value_name(switch.key, code, NAMES) == code]
    assert len({value_name(switch.key, value, NAMES) for value in switch.values}) == len(
        switch.values
    )
