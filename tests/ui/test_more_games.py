"""Each game is told apart at a glance, and in words that a newcomer knows."""

import pygame
import pytest

from game.engine.cards import parse_cards
from game.engine.moves import captures
from game.i18n.language import LANGUAGES, _
from game.rulesets.catalogue import Family, by_family, catalogue
from game.ui.widgets.pictures import CardRow
from scripts.scenes.laying import lay_table, pick_game
from tests.ui.tables import on_screen


def fans(widget):
    return [each.spoken() for each in widget.walk() if isinstance(each, CardRow)]


def keys(pilot, kind):
    return [each.key for each in pilot.scene.layer.root.walk() if each.key.startswith(kind)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_family_opens_on_its_games_with_their_own_cards_and_no_scrolling(launch, language):
    pilot = launch(language=language, settings={"zoom": 150})
    lay_table(pilot)
    pilot.click("more")
    assert (len(set(fans(pilot.scene.layer.root))), keys(pilot, "game:")) == (len(Family), [])
    pictures = set()
    for family, games in by_family().items():
        assert not pilot.scene.layer.scroll.hidden
        pilot.click(f"family:{family}")
        assert keys(pilot, "game:") == [f"game:{each.id}" for each in games]
        assert all(_(each.summary) in pilot.widget(f"game:{each.id}").spoken() for each in games)
        assert [word for word in ("setenta", "barmila") if word in on_screen(pilot)] == []
        assert not pilot.scene.layer.scroll.hidden, family
        pictures.update(fans(pilot.scene.layer.root))
        pilot.press(pygame.K_ESCAPE)
        assert pilot.scene.layer.focused.key == f"family:{family}"
    assert len(pictures) == len(catalogue())


def test_only_the_two_main_games_say_that_they_follow_the_sheet(launch):
    pilot = launch()

    def following():
        tiles = {
            key: [getattr(each, "text", "") for each in pilot.widget(key).walk()]
            for key in keys(pilot, "game:")
        }
        return [key for key, words in tiles.items() if "Follows Tric Trac’s sheet" in words]

    lay_table(pilot)
    assert following() == ["game:scopa", "game:escoba"]
    pilot.click("more", "family:scopa")
    assert following() == ["game:scopa"]
    pilot.click("families", "family:fifteen")
    assert following() == ["game:escoba"]


def test_the_rules_browser_turns_to_any_game(launch):
    pilot = launch()
    pilot.click("learn", "rules")
    pick_game(pilot, "il-ponino")
    assert pilot.scene.title() == "Rules: Il ponino"
    assert catalogue()["il-ponino"].summary in on_screen(pilot)


@pytest.mark.parametrize("key", catalogue())
def test_the_example_is_a_capture_that_the_game_allows(key):
    rule_set = catalogue()[key]
    played, *taken = parse_cards(rule_set.example)
    assert set(taken) in map(set, captures(rule_set.rules, played, tuple(taken)))
