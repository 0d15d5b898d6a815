"""A match's way through the window: the questions before its table, the table, and its result."""

import threading
from collections.abc import Callable
from functools import partial

from game.controller.activities.match import MatchPlay
from game.controller.activities.signals import Result
from game.controller.ending.prizes import FinishedMatch, NextAction
from game.controller.ending.rewards import RESULTS, REWARD_STEPS
from game.controller.ending.tour import ONWARD
from game.controller.first_match import first_match
from game.controller.services import Services
from game.model.saved import Listed, SavedMatch, day_of
from game.model.tour import table_of
from game.ui.scenes.play.how_to_win import HowToWin
from game.ui.scenes.play.opening_cost import going_back, same_cards
from game.ui.scenes.play.result import ResultDialog
from game.ui.scenes.play.table import MatchTable
from game.ui.scenes.today.seal import unless_sealed
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Shell


class MatchFlow:
    def __init__(self, shell: Shell, services: Services) -> None:
        self._shell = shell
        self._stack = shell.stack
        self._routes = shell.routes
        self._services = services
        self._library = services.library

    def play(self, saved: SavedMatch, returns_to: Destination) -> None:
        play = partial(self._ask_about_stars, saved, returns_to)
        unless_sealed(self._shell, self._services.days, saved, play)

    def play_from(self, listed: Listed, read: Callable[[], SavedMatch]) -> None:
        menu = self._routes.menu
        if self._library.would_be_an_aid(listed):
            stars = self._services.stars_to_lose(listed.preview)
            self._stack.push(going_back(self._shell, stars, lambda: self._open(read(), menu)))
        else:
            self.play(read(), menu)

    def show_result(self, result: Result, saved: SavedMatch, leave: Destination) -> None:
        services = self._services
        has_left = threading.Event()  # a review under way must not slow the next match
        people = filter(None, map(services.household.find, saved.owners))
        histories = list(map(services.histories.of, people))
        finished = FinishedMatch(saved, histories, services.par, has_left.is_set)
        parts = [partial(part, finished) for part in REWARD_STEPS if result.is_counted]
        dialog = ResultDialog(self._shell, result, saved, leave, parts, self.follow, has_left.set)
        self._stack.push(dialog)

    def follow(self, step: NextAction) -> None:
        """From the end of a match to what comes next."""
        if step.key == ONWARD:
            self._routes.tour(step.subject)
            return
        self._routes.menu()
        if step.key == RESULTS:
            self._routes.today(day_of(step.subject))

    def _ask_about_stars(self, saved: SavedMatch, returns_to: Destination) -> None:
        play, stars_to_lose = partial(self._open, saved, returns_to), self._services.stars_to_lose
        if (stars := stars_to_lose(saved)) and self._library.would_be_an_aid(Listed.of(saved)):
            self._stack.push(going_back(self._shell, stars, play))
        elif stars := stars_to_lose(*self._library.would_give_away(saved)):
            self._stack.push(same_cards(self._shell, stars, play))
        else:
            play()

    def _open(self, saved: SavedMatch, returns_to: Destination) -> None:
        preferences = self._services.preferences
        self._stack.unwind()
        returns_to = self._routes.tour if table_of(saved.occasion) else returns_to
        stars = self._services.stars_to_lose(saved)
        match = MatchPlay(saved, self._library, preferences.current, stars)
        others = preferences.of_others(saved.owners)
        self._stack.push(MatchTable(self._shell, match, returns_to, others))
        if first := first_match(saved, preferences, self._services.history):
            self._stack.push(HowToWin(self._shell, saved.match.record.rules, first))
