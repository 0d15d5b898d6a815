"""What a place's tune and its ambience share. pygame's own fades would block the caller."""

from abc import ABC, abstractmethod
from contextlib import suppress

import pygame

from game.ui.platform.sound_device import SoundDevice

_SETTLING_SECONDS = 0.4  # the first frames come before the device is opened
_RISE_SECONDS, _FALL_SECONDS = 1.6, 0.8
_DUCKED = 0.5  # the level is squared, so this is 12 dB down


class FadingSound(ABC):
    """A place's long sound. One that falls silent is stopped, never paused.

    pygame's `pause` and `unpause` wait for the mixer while they hold Python's lock, which the
    mixer wants whenever an effect ends: the game would freeze.
    """

    def __init__(self, device: SoundDevice) -> None:
        self.volume = 0.0
        self.playing: str | None = None  # a place's id
        self._device = device
        self._level = 0.0
        self._settling = _SETTLING_SECONDS
        self._unplayable: set[str] = set()

    def follow(self, place_id: str | None, seconds: float, *, is_ducked: bool) -> None:
        """Move one frame towards that place's sound, or towards silence."""
        self._settling -= seconds
        if self._settling > 0 or self._device.is_decoding:
            return
        wanted = place_id if self.volume and place_id not in self._unplayable else None
        if not (self.volume and self._device.is_open):
            self.stop()
        try:
            if wanted and not self.playing and self._device.open() and self._start(wanted):
                self.playing = wanted
            if self.playing:
                self._fade((_DUCKED if is_ducked else 1) * (wanted == self.playing), seconds)
        except (pygame.error, OSError):
            self._unplayable.update(filter(None, [wanted]))
            self.stop()

    def stop(self) -> None:
        if self.playing:
            with suppress(pygame.error):
                self._halt()
        self.playing, self._level = None, 0

    @abstractmethod
    def _start(self, place_id: str) -> bool:
        """Start it in silence, unless it has to wait."""

    @abstractmethod
    def _set_gain(self, gain: float) -> None: ...

    @abstractmethod
    def _halt(self) -> None: ...

    def _fade(self, goal: float, seconds: float) -> None:
        lowest = self._level - seconds / _FALL_SECONDS
        self._level = min(max(goal, lowest), self._level + seconds / _RISE_SECONDS)
        if goal or self._level > 0:
            self._set_gain(self.volume * self._level**2)
        else:
            self.stop()
