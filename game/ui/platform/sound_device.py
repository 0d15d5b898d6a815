"""The mixer's device, which may be missing, come late, or go away and come back."""

import os
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

import pygame
from pygame.event import Event

from game.controller.background import in_background

T = TypeVar("T")

AMBIENCE_CHANNEL = 0
_BUFFER = 1024  # samples; at half this, the silent mixer alone takes 0.4% of a core
_FIRST_WAIT, _LONGEST_WAIT = 2.0, 16.0  # seconds between tries
# `mixer.init` holds Python's lock, so no thread can hide a slow try: it is made rare instead.
_WAIT_PER_SECOND_TRYING = 300


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def _start_mixer() -> bool:
    try:
        # Stereo whatever the device, because SDL_mixer cannot pan one channel or eight.
        # The format never changes, so what has been decoded outlives the device.
        pygame.mixer.init(44100, -16, 2, _BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(16)
    pygame.mixer.set_reserved(AMBIENCE_CHANNEL + 1)
    return True


class SoundDevice:
    """It is opened, and tried again, only for something to play: it costs time and idle CPU."""

    def __init__(self) -> None:
        self.is_open = False
        self._is_lost = False
        self._until_try, self._wait = 0.0, _FIRST_WAIT
        self._decoding: Future[Any] | None = None

    @property
    def is_decoding(self) -> bool:
        """SDL_mixer is locked meanwhile, and a call to it would hold up the frame."""
        return self._decoding is not None

    def decode(self, read: Callable[[], T]) -> Future[T]:
        """Read a long sound off the window's thread."""
        self._decoding = decoding = in_background(read)
        decoding.add_done_callback(lambda _: setattr(self, "_decoding", None))
        return decoding

    def open(self) -> bool:
        if not self.is_open and self._until_try <= 0:
            start = time.perf_counter()
            self.is_open = not _windows_has_no_device() and _start_mixer()
            spent = time.perf_counter() - start
            self._until_try = max(self._wait, spent * _WAIT_PER_SECOND_TRYING)
            self._wait = min(2 * self._wait, _LONGEST_WAIT)
        return self.is_open

    def follow(self, events: Iterable[Event], seconds: float) -> None:
        self._until_try -= seconds
        # SDL gives a device that was not in use the number 0.
        self._is_lost |= any(
            each.type == pygame.AUDIODEVICEREMOVED and each.which and not each.iscapture
            for each in events
        )
        if self._is_lost and not self.is_decoding:
            pygame.mixer.quit()
            self.is_open = self._is_lost = False
            self._until_try = self._wait = _FIRST_WAIT

    def finish_decoding(self) -> None:
        """The mixer must not be shut under the decoder."""
        wait(filter(None, [self._decoding]))
