"""Sound effects. With no audio device the game plays on in silence."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pygame

from game.resources import asset

SOUNDS = (
    *("shuffle", "deal", "place", "gather", "sweep"),
    *("settebello", "refusal", "score", "win", "loss"),
    "note",  # its files are the steps of a scale
)
_BUFFER = 1024  # samples; at half this, the silent mixer alone takes 0.4% of a core
_WIDEST_PAN = 0.3
_GAIN_SPREAD_DB = 2


def sound_files(name: str) -> list[Path]:
    return sorted(asset("sounds").glob(f"{name}-*.ogg"))


def _readable_variants(name: str) -> Iterator[pygame.mixer.Sound]:
    for path in sound_files(name):
        with suppress(pygame.error, OSError):
            yield pygame.mixer.Sound(path)


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


class Audio:
    """The device is opened for the first sound: it costs start-up time and idle CPU."""

    def __init__(self) -> None:
        self.volume = 0.0
        self._has_device: bool | None = None
        self._variants: dict[str, list[pygame.mixer.Sound]] = {}
        self._last: dict[str, pygame.mixer.Sound] = {}

    def open_device(self) -> bool:
        if self._has_device is None and _windows_has_no_device():
            self._has_device = False
        if self._has_device is None:
            try:
                pygame.mixer.init(44100, -16, 2, _BUFFER)
                pygame.mixer.set_num_channels(16)
            except (pygame.error, NotImplementedError):
                self._has_device = False
            else:
                self._has_device = True
        return self._has_device

    def is_available(self) -> bool:
        """Also decodes the effects, which music alone does not wait for."""
        if self.open_device() and not self._variants:
            self._variants = {name: list(_readable_variants(name)) for name in SOUNDS}
        return self.open_device()

    def next_variant(self, name: str) -> pygame.mixer.Sound:
        fresh = [each for each in self._variants[name] if each is not self._last.get(name)]
        self._last[name] = random.choice(fresh or self._variants[name])
        return self._last[name]

    def play(self, name: str, across: float = 0.5) -> None:
        """`across` is where it happens, from 0 at the left of the window to 1 at the right."""
        if self._can_play(name):
            gain = self.volume * 10 ** (-random.uniform(0, _GAIN_SPREAD_DB) / 20)
            self._start(self.next_variant(name), gain, across)

    def play_note(self, step: int, across: float = 0.5) -> None:
        """A note of a rising scale, from step 0. Steps past the top stay on it."""
        if self._can_play("note"):
            scale = self._variants["note"]
            self._start(scale[min(step, len(scale) - 1)], self.volume, across)

    def _can_play(self, name: str) -> bool:
        return bool(self.volume and self.is_available() and self._variants[name])

    def _start(self, sound: pygame.mixer.Sound, gain: float, across: float) -> None:
        if channel := sound.play():
            pan = (2 * across - 1) * _WIDEST_PAN
            channel.set_volume(gain * min(1, 1 - pan), gain * min(1, 1 + pan))
