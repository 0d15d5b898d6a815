"""Which file an effect plays, and how loud."""

import pygame
import pytest

from game.ui.harness.pilot import go_headless
from game.ui.platform import audio as audio_module
from game.ui.platform.audio import Audio, sound_files
from game.ui.platform.sound_device import SoundDevice


@pytest.fixture
def audio():
    go_headless()
    pygame.mixer.quit()
    audio = Audio(SoundDevice())
    audio.volume = 1
    yield audio
    pygame.mixer.quit()


@pytest.mark.parametrize("variants", [0, 1])
def test_a_sound_with_few_variants_can_be_played_twice(audio, monkeypatch, variants):
    monkeypatch.setattr(audio_module, "sound_files", lambda name: sound_files(name)[:variants])
    audio.play("win")
    audio.play("win")
    assert pygame.mixer.get_busy() == bool(variants)


@pytest.mark.parametrize(("step", "file"), [(0, 1), (3, 4), (7, 8), (12, 8)])
def test_notes_climb_the_scale_and_stay_at_its_top(audio, monkeypatch, step, file):
    started = []
    monkeypatch.setattr(audio, "_start", lambda sound, *_: started.append(sound.get_raw()))
    audio.play_note(step, 0.2)
    assert started == [pygame.mixer.Sound(sound_files("note")[file - 1]).get_raw()]


def test_an_effect_has_its_volume_before_it_starts(audio):
    audio.volume = 0.25
    audio.play_note(0)
    assert pygame.mixer.Channel(1).get_sound().get_volume() == 0.25
