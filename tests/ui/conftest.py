from concurrent.futures import Future
from functools import lru_cache

import pygame
import pytest

from game.i18n.figures import follow_figures
from game.i18n.language import set_language
from game.model.home import Home
from game.ui.app import Options
from game.ui.cards import masters
from game.ui.harness.pilot import Pilot, go_headless
from game.ui.platform import ambience, audio, sound_device, speech

_draw_card, _read_sounds = masters._load, audio._readable_variants
_drawn_card = lru_cache(maxsize=400)(_draw_card)
_samples = lru_cache(lambda name, files, mixer: [each.get_raw() for each in _read_sounds(name)])


@pytest.fixture(autouse=True)
def shared_assets(monkeypatch):
    """Hundreds of launches would otherwise each draw the same cards and decode the same sounds."""

    def card(path, height):
        return (_drawn_card if path.suffix == ".svg" else _draw_card)(path, height)

    def sounds(name):
        found = _samples(name, tuple(audio.sound_files(name)), pygame.mixer.get_init())
        return (pygame.mixer.Sound(buffer=each) for each in found)

    def at_once(read):
        decoded = Future()
        try:
            decoded.set_result(read())
        except (pygame.error, OSError) as error:
            decoded.set_exception(error)
        return decoded

    monkeypatch.setattr(sound_device, "in_background", at_once)
    monkeypatch.setattr(ambience, "_read_loop", lambda _: pygame.mixer.Sound(buffer=bytes(4096)))
    monkeypatch.setattr(masters, "_load", card)
    monkeypatch.setattr(audio, "_readable_variants", sounds)


@pytest.fixture(autouse=True)
def no_real_voice(monkeypatch):
    monkeypatch.setattr(speech, "find_voice", lambda: None)


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path / "Zoë Müller")


@pytest.fixture
def launch(home):
    """Starts the game, past anyone's welcome. Quit one before starting the next."""
    go_headless()
    pilots = []

    def start(*, welcome=False, draws_every=9, settings=None, **flags):
        options = Options(**{"language": "en", "size": (960, 600), "seed": 3, **flags})
        pilot = Pilot(home, options, draws_every)
        pilots.append(pilot)
        if not welcome:
            pilot.app.routes.welcome = lambda person: pilot.app.preferences.welcome(person, None)
            if pilot.scene.layer.find("skip"):
                pilot.click("skip")
                pilot.app.shell.presses.end_run()  # or a test's first card would count as hurried
            elif pilot.app.preferences.current().is_newcomer:
                pilot.app.routes.welcome(pilot.app.preferences.person)
        if settings:
            pilot.app.preferences.change(**settings)
        return pilot

    yield start
    for pilot in pilots:
        if pilot.app.running:
            pilot.app.shut_down()
    set_language("en")
    follow_figures()
