"""The rule sets as they are offered."""

from dataclasses import asdict
from pathlib import Path

import pytest

from game.engine.seating import Seating, is_playable
from game.rulesets.catalogue import catalogue

ANY = {Seating(n) for n in range(2, 7)} | {Seating(4, 2), Seating(6, 2), Seating(6, 3)}
FIFTEEN = {"capture": "fifteen", "redeal_kings": False}
DIFFERENCES_FROM_ITALIAN_SCOPA = {
    "scopa": {"target": 0, "cards_point": False, "last_card_sweeps": True, "redeal_kings": False},
    "escoba": FIFTEEN
    | {"target": 21, "prime": "sevens", "bonuses": "replace", "under_ten": "all-opponents"},
    "scopone": {"hand_size": 9},
    "scopone-scientifico": {"hand_size": 10, "table_size": 0},
    "scopa-napola": {"napola": True, "target": 21},
    "asso-piglia-tutto": {"ace": "takes-all"},
    "scopa-di-quindici": FIFTEEN,
    "scopa-a-perdere": {"lowest_wins": True, "target": 21},
    "chkobba": {"prime": "barmila", "redeal_kings": False, "target": 21},
    "escoba-espanola": FIFTEEN | {"prime": "sevens", "opening_fifteen": True, "target": 21},
    "escoba-argentina": FIFTEEN | {"prime": "setenta", "opening_fifteen": True, "target": 15},
}


@pytest.mark.parametrize("name", DIFFERENCES_FROM_ITALIAN_SCOPA)
def test_a_rule_set_differs_from_italian_scopa_only_as_described(name):
    italian = asdict(catalogue()["scopa-italiana"].rules)
    expected = italian | DIFFERENCES_FROM_ITALIAN_SCOPA[name] | {"id": name}
    assert asdict(catalogue()[name].rules) == expected


@pytest.mark.parametrize("name", catalogue())
def test_every_offer_can_be_played_and_is_documented(name):
    rule_set = catalogue()[name]
    assert rule_set.rules.target in rule_set.targets
    assert all(is_playable(rule_set.rules, seating) for seating in rule_set.seatings)
    page = Path(__file__).parents[2] / "docs" / "rules.md"
    assert f"| `{name}` |" in page.read_text(encoding="utf-8")


def test_the_three_main_games_come_first():
    assert list(catalogue())[:3] == ["scopa", "escoba", "scopa-italiana"]


def test_seatings():
    narrower = {
        name: set(each.seatings) for name, each in catalogue().items() if set(each.seatings) != ANY
    }
    assert narrower == {
        "scopone": {Seating(4, 2)},
        "scopone-de-trente": {Seating(4, 2)},
        "scopone-scientifico": {Seating(4, 2)},
        "cirulla": {Seating(2), Seating(3), Seating(4, 2)},
    }
    assert catalogue()["scopa"].seatings[0] == Seating(4, 2)


def test_what_each_game_calls_a_sweep():
    others = {name: each.sweep for name, each in catalogue().items() if each.sweep != "scopa"}
    escobas = dict.fromkeys(
        ["escoba", "escoba-espanola", "escoba-argentina", "escoba-primiera"], "escoba"
    )
    assert others == escobas | {"chkobba": "chkobba"}


def test_french_suits():
    games = catalogue()
    assert {name for name in games if games[name].french_coins == "clubs"} == {"scopa", "escoba"}
    assert (games["chkobba"].deck, games["chkobba"].french_eight) == ("french", "queen")
