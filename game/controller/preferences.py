"""The settings in force. A change holds at once, even if the disk will not take it yet."""

from collections.abc import Callable
from typing import Any

from game.model.home import Home
from game.model.settings import Settings
from game.problem import Problem
from game.storage.settings.store import SettingsStore


class Preferences:
    def __init__(self, home: Home, forced_language: str | None = None) -> None:
        """`forced_language` holds until the player chooses one, and is not stored."""
        self.problem: Problem | None = None
        self.on_change: Callable[[], object] = lambda: None
        self._store = SettingsStore(home)
        self._forced_language = forced_language

    def current(self) -> Settings:
        return self._store.current

    @property
    def language(self) -> str:
        return self._forced_language or self.current().language

    def change(self, **changes: Any) -> None:
        if "language" in changes:
            self._forced_language = None
        self.remember(**changes)
        self.on_change()

    def remember(self, **changes: Any) -> None:
        """For what changes nothing on the screen."""
        try:
            self._store.update(**changes)
        except Problem as problem:
            self.problem = problem
        else:
            self.problem = None

    def retry(self) -> None:
        if self.problem:
            self.remember()

    def take_notices(self) -> list[Problem]:
        return self._store.take_notices()
