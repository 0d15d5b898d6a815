"""A place's tune, streamed. It plays once, rests, and goes on where it was interrupted."""

import random
from pathlib import Path

import pygame

from game.resources import asset
from game.ui.platform.fading import FadingSound
from game.ui.platform.sound_device import SoundDevice

_REST_SECONDS = (20, 40)


def tune_file(place_id: str) -> Path:
    return asset("music", f"{place_id}.ogg")


class Music(FadingSound):
    def __init__(self, device: SoundDevice) -> None:
        super().__init__(device)
        self._positions: dict[str, float] = {}  # seconds into each tune
        self._rests: dict[str, float] = {}  # seconds left

    def follow(self, place_id: str | None, seconds: float, *, is_ducked: bool) -> None:
        self._rests = {tune: left - seconds for tune, left in self._rests.items() if left > seconds}
        if (tune := self.playing) and self._device.is_open:
            self._positions[tune] = self._positions.get(tune, 0) + seconds
            if not (self._device.is_decoding or pygame.mixer.music.get_busy()):
                self._rest(tune)
        super().follow(place_id, seconds, is_ducked=is_ducked)

    def end_rests(self) -> None:
        self._rests.clear()

    def _rest(self, tune: str) -> None:
        self.stop()
        self._positions[tune], self._rests[tune] = 0, random.uniform(*_REST_SECONDS)

    def _start(self, place_id: str) -> bool:
        if place_id in self._rests:
            return False
        pygame.mixer.music.load(tune_file(place_id))
        pygame.mixer.music.set_volume(0)
        try:
            pygame.mixer.music.play(start=self._positions.get(place_id, 0))
        except pygame.error:  # the frames' clock has run just past its end
            self._rest(place_id)
            return False
        if self._positions.get(place_id) == 0:  # after a rest, its first notes are heard whole
            self._level = 1
        return True

    def _set_gain(self, gain: float) -> None:
        pygame.mixer.music.set_volume(gain)

    def _halt(self) -> None:
        pygame.mixer.music.unload()
