"""Each regional game is told apart at a glance, and in words that a newcomer knows."""

import pytest

from game.engine.cards import parse_cards
from game.engine.moves import captures
from game.i18n.language import LANGUAGES
from game.rulesets.catalogue import Region, catalogue
from game.ui.widgets.pictures import CardRow
from tests.ui.tables import on_screen

REGIONAL = [key for key, each in catalogue().items() if each.region is not Region.MAIN]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_tile_has_its_own_cards_and_no_jargon(launch, language):
    pilot = launch(language=language)
    pilot.click("new", "more")
    tiles = [pilot.widget(f"game:{key}") for key in REGIONAL]
    fans = {each.spoken() for tile in tiles for each in tile.walk() if isinstance(each, CardRow)}
    assert len(fans) == len(REGIONAL)
    assert [word for word in ("setenta", "barmila") if word in on_screen(pilot)] == []


@pytest.mark.parametrize("key", catalogue())
def test_the_example_is_a_capture_that_the_game_allows(key):
    rule_set = catalogue()[key]
    played, *taken = parse_cards(rule_set.example)
    assert set(taken) in map(set, captures(rule_set.rules, played, tuple(taken)))
