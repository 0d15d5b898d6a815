"""A match that has just ended, as each part of `earnings.py` is handed it."""

from collections.abc import Sequence
from functools import cached_property

from game.controller.background import IsCancelled
from game.controller.history import History
from game.controller.today.par import ParFinder
from game.model.saved import SavedMatch
from game.model.summary import Played


class Reckoning:
    def __init__(
        self,
        saved: SavedMatch,
        histories: Sequence[History],
        par: ParFinder,
        cancelled: IsCancelled = lambda: False,
    ) -> None:
        self.saved = saved
        self.par = par
        self.cancelled = cancelled
        self._histories = histories
        self._origin = saved.origin

    @cached_property
    def histories(self) -> Sequence[History]:
        """Of those who played, without guests, and with this match in them."""
        for history in self._histories[:1]:
            history.catch_up(lambda share: None, self.cancelled)
        return self._histories

    def is_this(self, played: Played) -> bool:
        return played.summary.origin == self._origin
