"""The mixer's device, which may be missing, come late, or go away and come back."""

import math
import os
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any, TypeVar

import pygame
from pygame.event import Event

from game.controller.background import in_background

T = TypeVar("T")

AMBIENCE_CHANNEL = 0
_BUFFER = 1024  # samples; at half this, the silent mixer alone takes 0.4% of a core
_FIRST_WAIT, _LONGEST_WAIT = 2.0, 16.0  # seconds between tries
# `mixer.init` holds Python's lock, so no thread can hide a try. One this slow is the last.
_SLOW_TRY = 1.0
_DRIVER, _SERVERS = "SDL_AUDIODRIVER", "pulseaudio,pipewire"


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear."""
    if sys.platform == "win32" and _DRIVER not in os.environ:
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def _alsa_devices() -> set[Path] | None:
    return set(Path("/dev/snd").glob("pcm*")) if sys.platform == "linux" else None


def _start_mixer(*, servers_only: bool) -> bool:
    if is_narrowed := servers_only and _DRIVER not in os.environ:
        os.environ[_DRIVER] = _SERVERS
    try:
        # Stereo whatever the device, because SDL_mixer cannot pan one channel or eight.
        # The format never changes, so what has been decoded outlives the device.
        pygame.mixer.init(44100, -16, 2, _BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    finally:
        if is_narrowed:
            del os.environ[_DRIVER]
    pygame.mixer.set_num_channels(16)
    pygame.mixer.set_reserved(AMBIENCE_CHANNEL + 1)
    return True


class SoundDevice:
    """It is opened, and tried again, only for something to play: it costs time and idle CPU."""

    def __init__(self) -> None:
        self.is_open = False
        self._is_lost = False
        self._until_try, self._wait = 0.0, _FIRST_WAIT
        self._tried: set[Path] | None = None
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
            # ALSA takes 100 ms to fail, so it is asked again only when its devices have changed.
            start, devices = time.perf_counter(), _alsa_devices()
            is_same, self._tried = devices is not None and devices == self._tried, devices
            self.is_open = not _windows_has_no_device() and _start_mixer(servers_only=is_same)
            self._until_try = self._wait if time.perf_counter() - start < _SLOW_TRY else math.inf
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
