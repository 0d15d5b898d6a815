"""A place's tune, streamed. Fades are stepped here, because pygame's own block the caller."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.resources import asset
from game.ui.platform.audio import Audio

_SETTLING_SECONDS = 0.4  # the first frames come before the device is opened
_RISE_SECONDS, _FALL_SECONDS = 1.6, 0.8
_DUCKED = 0.5  # the level is squared, so this is 12 dB down


def tune_file(place_id: str) -> Path:
    return asset("music", f"{place_id}.ogg")


class Music:
    """A tune that falls silent is stopped, never paused.

    pygame's `pause` and `unpause` wait for the mixer while they hold Python's lock, which the
    mixer wants whenever an effect ends: the game would freeze.
    """

    def __init__(self, audio: Audio) -> None:
        self.volume = 0.0
        self.tune: str | None = None  # the one that is loaded
        self._audio = audio
        self._level = 0.0
        self._settling = _SETTLING_SECONDS
        self._unplayable: set[str] = set()

    def follow(self, tune: str | None, seconds: float, *, is_hidden: bool, is_ducked: bool) -> None:
        """Move one frame towards playing `tune`, or towards silence."""
        if self._settling > 0:
            self._settling -= seconds
            return
        is_silenced = is_hidden or not self.volume
        wanted = None if is_silenced or tune in self._unplayable else tune
        if is_silenced:
            self._level = 0
        try:
            if wanted and wanted != self.tune and not self._level:
                self._load(wanted)
            goal = (_DUCKED if is_ducked else 1) if wanted and wanted == self.tune else 0
            self._fade(goal, seconds)
        except (pygame.error, OSError):
            self._unplayable.update(filter(None, [wanted]))
            self.stop()

    def stop(self) -> None:
        if self.tune:
            with suppress(pygame.error):
                pygame.mixer.music.unload()
        self.tune, self._level = None, 0

    def _load(self, tune: str) -> None:
        self.stop()
        if self._audio.open_device():
            pygame.mixer.music.load(tune_file(tune))
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
            self.tune = tune

    def _fade(self, goal: float, seconds: float) -> None:
        lowest = self._level - seconds / _FALL_SECONDS
        self._level = min(max(goal, lowest), self._level + seconds / _RISE_SECONDS)
        if goal or self._level:
            pygame.mixer.music.set_volume(self.volume * self._level**2)
        else:
            self.stop()
