"""A device that is unusual, late, lost or locked, all simulated."""

import os
from concurrent.futures import Future
from itertools import count, pairwise
from types import SimpleNamespace

import pygame
import pytest

from game.ui.harness.pilot import go_headless
from game.ui.platform import sound_device
from game.ui.platform.sound_device import SoundDevice


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Opening the device takes no time, however busy the machine."""
    go_headless()
    pygame.mixer.quit()
    clock = SimpleNamespace(perf_counter=lambda: 0)
    monkeypatch.setattr(sound_device, "time", clock)
    return clock


def pass_seconds(pilot, seconds):
    for _ in range(2 * seconds):
        pilot.pass_time(0.5)


def sounding():
    """The tune, and the ambience."""
    is_open = pygame.mixer.get_init()
    return (pygame.mixer.music.get_busy(), pygame.mixer.Channel(0).get_busy()) if is_open else ()


def test_the_mixer_is_stereo_whatever_the_device(monkeypatch):
    init = pygame.mixer.init

    def on_a_mono_device(rate, size, channels, buffer, allowedchanges=-1):
        init(rate, size, 1 if allowedchanges else channels, buffer, allowedchanges=0)

    monkeypatch.setattr(pygame.mixer, "init", on_a_mono_device)
    assert SoundDevice().open()
    assert pygame.mixer.get_init() == (44100, -16, 2)


def test_a_device_that_comes_late_is_found(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    pilot = launch()
    pilot.app.voice.audio.play("deal")
    pass_seconds(pilot, 3)
    assert not sounding()
    go_headless()
    pass_seconds(pilot, 6)
    assert sounding() == (True, True)


@pytest.mark.parametrize(("cost", "gaps"), [(0, [2, 4, 8, *[16] * 5]), (8, [])])
def test_tries_grow_rare_and_a_slow_one_is_the_last(monkeypatch, clock, cost, gaps):
    device, tries, clock.perf_counter = SoundDevice(), [], count(0, cost).__next__
    monkeypatch.setattr(sound_device, "_start_mixer", lambda **_: tries.append(second))
    for second in range(100):  # noqa: B007
        device.open()
        device.follow([], 1)
    assert [later - earlier for earlier, later in pairwise(tries)] == gaps


def test_alsa_is_asked_again_only_when_its_devices_change(monkeypatch):
    device, drivers = SoundDevice(), []

    def fail(*_, **__):
        drivers.append(os.environ.get("SDL_AUDIODRIVER"))
        raise pygame.error

    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr(pygame.mixer, "init", fail)
    monkeypatch.setattr(sound_device, "_windows_has_no_device", bool)
    for found in (set(), set(), {"headset"}, {"headset"}):
        monkeypatch.setattr(sound_device, "_alsa_devices", found.copy)
        device.open()
        device.follow([], 60)
    assert drivers == [None, "pulseaudio,pipewire"] * 2


@pytest.mark.parametrize(("which", "iscapture", "is_ours"), [(2, 0, 1), (0, 0, 0), (2, 1, 0)])
def test_a_lost_device_is_opened_again(launch, which, iscapture, is_ours):
    pilot = launch()
    pass_seconds(pilot, 3)
    pilot.app.voice.audio.play("score")
    pilot.send(pygame.AUDIODEVICEREMOVED, which=which, iscapture=iscapture)
    assert bool(sounding()) != is_ours
    pass_seconds(pilot, 3)
    assert sounding() == (True, True)
    pilot.app.voice.audio.play("win")
    assert any(pygame.mixer.Channel(each).get_busy() for each in (1, 2))


def test_nothing_calls_the_mixer_while_it_decodes_and_no_effect_is_lost(launch, monkeypatch):
    pilot, decoding = launch(), Future()
    voice = pilot.app.voice
    pass_seconds(pilot, 3)
    monkeypatch.setattr(sound_device, "in_background", lambda read: decoding)
    voice.device.decode(None)
    with monkeypatch.context() as locked:
        locked.setattr(pygame, "mixer", None)
        try:
            voice.audio.play("win")
            voice.audio.play_note(0)
            pass_seconds(pilot, 1)
        finally:
            decoding.set_result(None)
    started = []
    monkeypatch.setattr(voice.audio, "_start", lambda *details: started.append(details))
    pass_seconds(pilot, 1)
    assert len(started) == 2
