"""A place's quiet loop. The mixer streams only the tune, so the latest loop is held whole."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame

from game.resources import asset
from game.ui.platform.fading import FadingSound
from game.ui.platform.memory import returning_memory
from game.ui.platform.sound_device import AMBIENCE_CHANNEL


def ambience_file(place_id: str) -> Path:
    return asset("ambience", f"{place_id}.ogg")


def _read_loop(place_id: str) -> pygame.mixer.Sound:
    with returning_memory():
        return pygame.mixer.Sound(ambience_file(place_id))


class Ambience(FadingSound):
    _held: str | None = None
    _loop: Future[pygame.mixer.Sound]

    def _start(self, place_id: str) -> bool:
        if place_id != self._held:
            self._held, self._loop = place_id, Future()  # frees the last, before the mixer locks
            self._loop = self._device.decode(partial(_read_loop, place_id))
            return False
        self._set_gain(0)
        pygame.mixer.Channel(AMBIENCE_CHANNEL).play(self._loop.result(), loops=-1)
        return True

    def _set_gain(self, gain: float) -> None:
        self._loop.result().set_volume(gain)

    def _halt(self) -> None:
        pygame.mixer.Channel(AMBIENCE_CHANNEL).stop()
