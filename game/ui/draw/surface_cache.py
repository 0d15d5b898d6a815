"""Caches of surfaces bounded by their bytes, so that memory stays flat at any window size."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, cast

from cachetools import LRUCache, cached
from pygame import Surface

P = ParamSpec("P")
_PIXELS_AT_4K = 3840 * 2160
_SMALLEST_SHARE = 0.45


class OutOfTime(Exception):
    """A picture is missing and this frame has no time left to make it. Those made are kept."""


class Allowance:
    """Time for making pictures, counted from the first that is missing."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._deadline: float | None = None

    @property
    def is_untouched(self) -> bool:
        return self._deadline is None

    def spend(self) -> None:
        now = time.perf_counter()
        self._deadline = self._deadline or now + self._seconds
        if now > self._deadline:
            raise OutOfTime


class _Store(LRUCache[object, Surface]):
    share = 1.0  # of its budget that each store may use
    allowance: Allowance | None = None

    def __init__(self, megabytes: int) -> None:
        super().__init__(math.inf, getsizeof=_bytes_held)
        self._budget = megabytes << 20

    def __missing__(self, key: object) -> Surface:
        if _Store.allowance:
            _Store.allowance.spend()
        raise KeyError(key)

    def __setitem__(self, key: object, surface: Surface) -> None:
        super().__setitem__(key, surface)
        while len(self) > 1 and self.currsize > self._budget * self.share:
            self.popitem()


def fit_caches_to(window: tuple[int, int]) -> None:
    _Store.share = max(_SMALLEST_SHARE, window[0] * window[1] / _PIXELS_AT_4K)


@contextmanager
def making_pictures_for(seconds: float) -> Iterator[Allowance]:
    _Store.allowance = Allowance(seconds)
    try:
        yield _Store.allowance
    finally:
        _Store.allowance = None


def cached_surface(megabytes: int) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """`megabytes` is the budget for a 4K window; it follows the window's area."""

    def decorate(make: Callable[P, Surface]) -> Callable[P, Surface]:
        return cast(Callable[P, Surface], cached(_Store(megabytes))(make))

    return decorate


def _bytes_held(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 1024
