"""Each game's screens show its own word for a sweep, and have room for it."""

import pygame
import pytest

from game.rulesets.catalogue import catalogue
from game.ui.table.scene import TableScene
from tests.i18n.test_catalogues import TRANSLATED
from tests.i18n.test_sweep_words import named_in
from tests.ui.tables import deal, on_screen
from tests.ui.test_every_scene import misfits

ONE_GAME_A_WORD = {each.sweep: each.id for each in reversed(catalogue().values())}


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize(("word", "game"), ONE_GAME_A_WORD.items())
def test_the_screens_of_a_game_use_its_word_and_fit(launch, word, game, code):
    pilot = launch(language=code, draws_every=400, settings={"zoom": 150, "speed": "none"})

    def check():
        assert set(named_in(on_screen(pilot))) == {word}
        assert misfits(pilot) == []

    pilot.click("new")
    pilot.scene.setup.choose_game(game)
    pilot.click("options", "tab:aces", "ace:sweeps")
    check()
    pilot.click("rules", "tab:1")
    check()
    pilot.click("tab:2")
    check()
    deal(pilot, game, "5D 2C 3S", "1S 2B 3C 4B")
    for key in (pygame.K_c, pygame.K_ESCAPE):  # card memory, and the menu
        pilot.press(key)
        assert not isinstance(pilot.scene, TableScene)
        check()
        pilot.press(pygame.K_ESCAPE)
