"""When the music plays, which tune, and how loud."""

from functools import partial
from itertools import pairwise

import pygame
import pytest

from game.rulesets.catalogue import catalogue
from game.ui.platform import music
from game.ui.platform.speech import Speech

FRAME = 1 / 12


def listen(pilot, seconds=3, is_hidden=False):
    """The mixer's volume after each frame."""
    volumes = []
    for _ in range(round(seconds / FRAME)):
        pilot.app.follow_music(FRAME, is_hidden)
        is_playing = pygame.mixer.get_init() and pygame.mixer.music.get_busy()
        volumes.append(pygame.mixer.music.get_volume() if is_playing else 0)
    return volumes


@pytest.fixture
def launch(launch):
    """No time passes at the welcome, so no music has started."""
    return partial(launch, welcome=True)


@pytest.fixture(autouse=True)
def loaded(monkeypatch):
    """The tunes that the mixer is asked to open."""
    names, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda at: (names.append(at.stem), load(at)))
    pygame.mixer.quit()
    return names


def test_it_waits_for_the_first_frames_and_then_fades_in(launch):
    pilot = launch()
    listen(pilot, 2 * FRAME)
    assert not pygame.mixer.get_init()
    volumes = listen(pilot)
    assert volumes[-1] == 0.5
    assert all(0 <= later - earlier < 0.06 for earlier, later in pairwise([0, *volumes]))


def test_it_does_not_restart_between_menus(launch, loaded):
    pilot = launch(settings={"place": "cadiz"})
    listen(pilot)
    for go in (pilot.app.routes.settings, pilot.app.routes.about, pilot.app.routes.menu):
        go()
        assert set(listen(pilot)) == {0.5}
    assert loaded == ["cadiz"]


@pytest.mark.parametrize(
    ("when", "at_table", "in_menu"), [("menus", 0, 0.5), ("always", 0.5, 0.5), ("never", 0, 0)]
)
def test_the_setting_says_where_it_plays(launch, when, at_table, in_menu):
    pilot = launch(rules="scopa", settings={"music": when})
    assert listen(pilot)[-1] == at_table
    pilot.app.routes.menu()
    assert listen(pilot)[-1] == in_menu


def test_a_table_has_the_tune_of_its_games_home(launch, loaded):
    listen(launch(rules="chkobba", settings={"music": "always"}))
    assert loaded == [catalogue()["chkobba"].home]


def test_one_tune_fades_out_before_the_next(launch, loaded):
    pilot = launch(settings={"place": "naples"})
    listen(pilot)
    pilot.app.preferences.change(place="tunis")
    assert 0 < listen(pilot, 0.4)[-1] < 0.25
    assert loaded == ["naples"]
    assert listen(pilot)[-1] == 0.5
    assert loaded == ["naples", "tunis"]


def test_it_has_its_own_volume_and_is_muted_with_the_rest(launch):
    pilot = launch(settings={"volume": 0, "music_volume": 75})
    assert listen(pilot)[-1] == 0.75
    pilot.app.preferences.change(muted=True)
    assert listen(pilot, FRAME) == [0]


@pytest.mark.parametrize("settings", [{"muted": True}, {"music_volume": 0}, {"music": "never"}])
def test_silent_music_opens_no_device(launch, settings):
    listen(launch(settings=settings))
    assert not pygame.mixer.get_init()


def test_it_ducks_under_speech(launch, monkeypatch):
    pilot = launch()
    listen(pilot)
    monkeypatch.setattr(Speech, "is_speaking", True)
    assert listen(pilot, 0.5)[-1] == 0.125
    monkeypatch.setattr(Speech, "is_speaking", False)
    assert listen(pilot)[-1] == 0.5


def test_it_stops_while_hidden_without_the_calls_that_can_freeze(launch, monkeypatch):
    monkeypatch.delattr(pygame.mixer.music, "pause")
    monkeypatch.delattr(pygame.mixer.music, "unpause")
    pilot = launch()
    listen(pilot)
    listen(pilot, FRAME, is_hidden=True)
    assert not pygame.mixer.music.get_busy()
    assert listen(pilot)[-1] == 0.5


def test_it_is_silent_without_a_device(launch, loaded, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert set(listen(launch())) == {0}
    assert loaded == []


@pytest.mark.parametrize("kept", [None, 0, 300])
def test_a_missing_or_damaged_tune_is_tried_once(launch, loaded, monkeypatch, tmp_path, kept):
    broken, tune_file = tmp_path / "genoa.ogg", music.tune_file
    if kept is not None:
        broken.write_bytes(tune_file("genoa").read_bytes()[:kept])
    monkeypatch.setattr(music, "tune_file", lambda at: broken if at == "genoa" else tune_file(at))
    pilot = launch(settings={"place": "genoa"})
    assert set(listen(pilot)) == {0}
    pilot.app.preferences.change(place="garden")
    assert listen(pilot)[-1] == 0.5
    assert loaded == ["genoa", "garden"]
