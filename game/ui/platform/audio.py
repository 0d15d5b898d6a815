"""Sound effects. With no audio device the game plays on in silence."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.resources import asset
from game.ui.platform.sound_device import SoundDevice

_JINGLES = ("sweep", "settebello", "win", "loss", "cheer", "despair")
SOUNDS = (
    *("shuffle", "deal", "place", "slap", "gather", "refusal", "score", *_JINGLES),
    "note",  # its files are the steps of a scale
)
_RINGING = 0.55  # of a jingle's length; the rest is its dying away
_WIDEST_PAN = 0.3
_GAIN_SPREAD_DB = 2


def sound_files(name: str) -> list[Path]:
    return sorted(asset("sounds").glob(f"{name}-*.ogg"))


def _readable_variants(name: str) -> Iterator[pygame.mixer.Sound]:
    for path in sound_files(name):
        with suppress(pygame.error, OSError):
            yield pygame.mixer.Sound(path)


class Audio:
    def __init__(self, device: SoundDevice) -> None:
        self.volume = 0.0
        self._device = device
        self._decoded: dict[str, list[pygame.mixer.Sound]] = {}
        self._last: dict[str, pygame.mixer.Sound] = {}
        self._waiting: list[Callable[[], None]] = []  # for the mixer
        self._ringing = 0.0  # seconds

    @property
    def is_ringing(self) -> bool:
        """Whether a jingle is playing, which another would clash with."""
        return self._ringing > 0

    def update(self, seconds: float) -> None:
        self._ringing -= seconds
        waiting, self._waiting = self._waiting, []
        for play in waiting:
            play()

    def next_variant(self, name: str) -> pygame.mixer.Sound:
        fresh = [each for each in self._variants(name) if each is not self._last.get(name)]
        self._last[name] = random.choice(fresh or self._variants(name))
        return self._last[name]

    def play(self, name: str, across: float = 0.5) -> None:
        """`across` is where it happens, from 0 at the left of the window to 1 at the right."""
        if self._device.is_decoding:
            self._waiting.append(partial(self.play, name, across))
        elif self._can_play(name):
            sound = self.next_variant(name)
            gain = self.volume * 10 ** (-random.uniform(0, _GAIN_SPREAD_DB) / 20)
            self._start(sound, gain, across)
            if name in _JINGLES:
                self._ringing = max(self._ringing, sound.get_length() * _RINGING)

    def play_note(self, step: int, across: float = 0.5) -> None:
        """A note of a rising scale, from step 0. Steps past the top stay on it."""
        if self._device.is_decoding:
            self._waiting.append(partial(self.play_note, step, across))
        elif self._can_play("note"):
            scale = self._variants("note")
            self._start(scale[min(step, len(scale) - 1)], self.volume, across)

    def _variants(self, name: str) -> list[pygame.mixer.Sound]:
        if name not in self._decoded:
            self._decoded[name] = list(_readable_variants(name))
        return self._decoded[name]

    def _can_play(self, name: str) -> bool:
        return bool(self.volume and self._device.open() and self._variants(name))

    def _start(self, sound: pygame.mixer.Sound, gain: float, across: float) -> None:
        sound.set_volume(gain)  # a channel starts at full volume, and may be mixed at once
        if channel := sound.play():
            pan = (2 * across - 1) * _WIDEST_PAN
            channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))
