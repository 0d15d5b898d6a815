"""When the tune and the ambience play, whose, and how loud."""

from functools import partial
from itertools import pairwise

import pygame
import pytest

from game.model.settings import PLAIN
from game.rulesets.catalogue import catalogue
from game.ui.platform import ambience, music
from game.ui.platform.ambience import _read_loop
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


def ambience_gain():
    loop = pygame.mixer.get_init() and pygame.mixer.Channel(0).get_sound()
    return loop.get_volume() if loop else 0


@pytest.fixture
def starts(monkeypatch):
    """The second from which each tune is played."""
    found, play = [], pygame.mixer.music.play
    monkeypatch.setattr(
        pygame.mixer.music, "play", lambda start: (found.append(start), play(start=start))
    )
    return found


@pytest.fixture
def loops(monkeypatch):
    """The places whose ambience is decoded."""
    found, read = [], ambience._read_loop
    monkeypatch.setattr(ambience, "_read_loop", lambda at: (found.append(at), read(at))[1])
    return found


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
    assert listen(pilot, 0.5)[-1] == ambience_gain() == 0.125
    monkeypatch.setattr(Speech, "is_speaking", False)
    assert listen(pilot)[-1] == 0.5


def test_it_stops_while_hidden_without_the_calls_that_can_freeze(launch, monkeypatch):
    monkeypatch.delattr(pygame.mixer.music, "pause")
    monkeypatch.delattr(pygame.mixer.music, "unpause")
    pilot = launch()
    listen(pilot)
    listen(pilot, 1, is_hidden=True)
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


def test_it_fades_out_behind_another_window_and_comes_back(launch):
    pilot = launch()
    listen(pilot)
    pilot.send(pygame.WINDOWFOCUSLOST)
    pilot.pass_time(0.4)
    assert 0 < pygame.mixer.music.get_volume() == ambience_gain() < 0.25
    pilot.pass_time(0.5)
    assert not (pygame.mixer.music.get_busy() or ambience_gain())
    pilot.send(pygame.WINDOWFOCUSGAINED)
    pilot.pass_time(2)
    assert pygame.mixer.music.get_busy()
    assert ambience_gain() == 0.5


def test_a_tune_rests_when_it_ends_and_the_ambience_goes_on(launch, starts):
    pilot = launch()
    listen(pilot)
    pygame.mixer.music.stop()
    assert set(listen(pilot, 19.9)) == {0}
    assert ambience_gain() == 0.5
    assert set(listen(pilot, 20.3)) - {0} == {0.5}
    assert starts == [0, 0]


def test_changing_its_volume_ends_a_rest(launch):
    pilot = launch(welcome=False)
    pilot.click("settings", "tab:sound")
    listen(pilot)
    pygame.mixer.music.stop()
    assert listen(pilot)[-1] == 0
    pilot.click("music_volume")
    assert listen(pilot)[-1] > 0


@pytest.mark.parametrize("change", [{"muted": True}, {"music": "never"}, {"place": "tunis"}])
def test_a_tune_goes_on_where_it_was(launch, starts, change):
    usual = {"muted": False, "music": "menus", "place": "genoa"}
    pilot = launch(settings=usual)
    listen(pilot, 10)
    pilot.app.preferences.change(**change)
    listen(pilot, 30)
    pilot.app.preferences.change(**usual)
    assert listen(pilot)[-1] == 0.5
    assert starts[-1] == pytest.approx(10, abs=0.6)
    assert not any(starts[:-1])


def test_a_tune_left_at_its_very_end_starts_again(launch, starts):
    pilot = launch()
    listen(pilot)
    pilot.app.follow_music(1000, True)
    assert listen(pilot, 45)[-1] == 0.5
    assert starts[-1] == 0


@pytest.mark.parametrize(
    ("settings", "gain"),
    [
        *(({}, 0.5), ({"volume": 0, "music_volume": 25}, 0.25)),
        *(({"music": "never"}, 0), ({"music_volume": 0}, 0), ({"muted": True}, 0)),
        *(({"place": PLAIN}, 0), ({"high_contrast": True}, 0)),
    ],
)
def test_a_table_in_a_place_has_ambience_unless_music_is_off(launch, settings, gain):
    listen(launch(rules="scopa", settings=settings))
    assert ambience_gain() == gain


def test_the_ambience_fades_between_places_before_the_next_tune_starts(launch, loops, loaded):
    pilot = launch(rules="scopa", settings={"place": "naples"})
    listen(pilot)
    listen(pilot, is_hidden=True)
    listen(pilot)
    pilot.app.preferences.change(place="tunis", music="always")
    listen(pilot, 0.4)
    assert 0 < ambience_gain() < 0.25
    assert (loops, loaded) == (["naples"], [])
    listen(pilot)
    assert ambience_gain() == 0.5
    assert (loops, loaded) == (["naples", "tunis"], ["tunis"])


def test_a_missing_ambience_leaves_the_tune_and_the_other_places(launch, monkeypatch, tmp_path):
    file_of = ambience.ambience_file
    monkeypatch.setattr(ambience, "_read_loop", _read_loop)
    monkeypatch.setattr(
        ambience, "ambience_file", lambda at: tmp_path / at if at == "genoa" else file_of(at)
    )
    pilot = launch(settings={"place": "genoa"})
    assert (listen(pilot)[-1], ambience_gain()) == (0.5, 0)
    pilot.app.preferences.change(place="garden")
    listen(pilot)
    assert ambience_gain() == 0.5
