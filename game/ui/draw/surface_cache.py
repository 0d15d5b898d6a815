"""Caches of surfaces bounded by their bytes, so that memory stays flat at any window size."""

from collections.abc import Callable
from typing import ParamSpec, cast

from cachetools import LRUCache, cached
from pygame import Surface

P = ParamSpec("P")


def cached_surface(megabytes: int) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    def decorate(make: Callable[P, Surface]) -> Callable[P, Surface]:
        store: LRUCache[object, Surface] = LRUCache(megabytes << 20, getsizeof=_bytes_held)
        return cast(Callable[P, Surface], cached(store)(make))

    return decorate


def _bytes_held(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 1024
