"""One large picture of each card, from which every smaller size is scaled.

Drawing an SVG takes longer than a frame. After a resize the old pictures are stretched while a
thread draws the sharp ones.
"""

import threading
from collections.abc import Iterable
from pathlib import Path

import pygame
from cachetools import LRUCache
from pygame import Surface

from game.ui.draw.svg import in_screen_order, rasterised
from game.ui.draw.theme import PAPER

_PICTURES_KEPT = 64


class Masters:
    def __init__(self, height: int) -> None:
        self.height = height
        self.version = 0  # changes when a sharper picture has arrived
        self.unreadable: Path | None = None  # an imported picture that would not load
        self._pictures: LRUCache[Path, tuple[int, Surface]] = LRUCache(_PICTURES_KEPT)
        self._waiting: dict[Path, None] = {}
        self._lock = threading.Lock()
        self._in_hand: tuple[Path, threading.Event] | None = None  # what the worker is drawing
        self._worker: threading.Thread | None = None

    def get(self, path: Path) -> Surface:
        with self._lock:
            held, in_hand = self._pictures.get(path), self._in_hand
            if held is None:
                self._waiting.pop(path, None)
        if held is None and in_hand and in_hand[0] == path and not in_hand[1].is_set():
            in_hand[1].wait()
            return self.get(path)
        if held is None:
            return self._draw(path)
        if held[0] != self.height:
            self.prepare([path])
        return held[1]

    def prepare(self, paths: Iterable[Path]) -> None:
        """Draw these in the background, ahead of their first use."""
        with self._lock:
            self._waiting.update(dict.fromkeys(paths))
            if self._worker is None:
                self._worker = threading.Thread(target=self._work, daemon=True)
                self._worker.start()

    def forget(self, folder: Path) -> None:
        """The pictures in this folder have been replaced."""
        with self._lock:
            for path in [path for path in self._pictures if path.parent == folder]:
                del self._pictures[path]

    def wait(self) -> None:
        if worker := self._worker:
            worker.join()

    def stop(self) -> None:
        with self._lock:
            self._waiting.clear()
        self.wait()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._worker = None
                    return
                path = next(iter(self._waiting))
                del self._waiting[path]
                held = self._pictures.get(path)
                self._in_hand = (path, done := threading.Event())
            try:
                if held is None or held[0] != self.height:
                    self._draw(path)
                    self.version += held is not None
            finally:
                done.set()

    def _draw(self, path: Path) -> Surface:
        height = self.height
        try:
            picture = _load(path, height)
        except (OSError, pygame.error):
            if path.suffix == ".svg":
                raise
            # An imported picture can be deleted or damaged later. This stands in for one frame.
            self.unreadable = path
            picture = Surface((3, 5), pygame.SRCALPHA)
            picture.fill(PAPER)
        with self._lock:
            self._pictures[path] = (height, picture)
        return picture


def _load(path: Path, height: int) -> Surface:
    if path.suffix == ".svg":
        return rasterised(path, (height, height))
    scan = in_screen_order(pygame.image.load(path))
    return pygame.transform.smoothscale(scan, (max(1, height * scan.width // scan.height), height))
