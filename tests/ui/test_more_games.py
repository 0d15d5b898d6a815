"""Each game is told apart at a glance, and in words that a newcomer knows."""

import pytest

from game.engine.cards import parse_cards
from game.engine.moves import captures
from game.i18n.language import LANGUAGES
from game.rulesets.catalogue import by_family, catalogue
from game.ui.widgets.pictures import CardRow
from tests.ui.tables import on_screen


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_tile_has_its_own_cards_and_no_jargon(launch, language):
    pilot = launch(language=language)
    pilot.click("new", "more")
    tiles = [pilot.widget(f"game:{key}") for key in catalogue()]
    fans = {each.spoken() for tile in tiles for each in tile.walk() if isinstance(each, CardRow)}
    assert len(fans) == len(catalogue())
    assert [word for word in ("setenta", "barmila") if word in on_screen(pilot)] == []


def test_each_family_has_a_column_and_each_game_its_line(launch):
    pilot = launch()
    pilot.click("new", "more")
    families = by_family().values()
    columns = [{pilot.widget(f"game:{each.id}").rect.x for each in games} for games in families]
    assert [len(each) for each in columns] == [1] * len(families)
    assert len(set.union(*columns)) == len(families)
    for key, each in catalogue().items():
        assert each.summary in pilot.widget(f"game:{key}").spoken()


def test_the_rules_browser_turns_to_any_game(launch):
    pilot = launch()
    pilot.click("learn", "rules", "games", "game:il-ponino")
    assert pilot.scene.title() == "Rules: Il ponino"
    assert catalogue()["il-ponino"].summary in on_screen(pilot)


@pytest.mark.parametrize("key", catalogue())
def test_the_example_is_a_capture_that_the_game_allows(key):
    rule_set = catalogue()[key]
    played, *taken = parse_cards(rule_set.example)
    assert set(taken) in map(set, captures(rule_set.rules, played, tuple(taken)))
