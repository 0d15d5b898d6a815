"""A person's house rules: their named sets, and the readings chosen at the count."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.controller.new_game.setup import Setup
from game.controller.people.preferences import Preferences
from game.engine.rules import Rules
from game.model.home import Home
from game.problem import Problem
from game.rulesets.catalogue import catalogue
from game.rulesets.house import HouseRules
from game.rulesets.readings import RuleReading, known
from game.storage.house.store import HouseRuleStore, is_house_file

if TYPE_CHECKING:
    from game.controller.new_game.setup import Setup


class HouseSets:
    def __init__(self, home: Home) -> None:
        self._store = HouseRuleStore(home)
        self._folder = home.house_rules

    def all(self) -> list[HouseRules]:
        return self._store.all()

    def would_replace_another(self, house: HouseRules) -> bool:
        name = house.name.casefold()
        return any(each.name.casefold() == name and each != house for each in self.all())

    def keep(self, house: HouseRules, setup: Setup) -> None:
        self._store.save(house)
        setup.house_name = house.name

    def file_of(self, house: HouseRules) -> Path:
        """Return the set's file, or its folder if the file has just gone."""
        return self._store.path_of(house) or self._folder

    def delete(self, house: HouseRules) -> None:
        self._store.delete(house)

    def can_open(self, path: Path) -> bool:
        return is_house_file(path)

    def open_file(self, path: Path, setup: Setup) -> None:
        """Keep an outside file's rules, and choose them."""
        setup.use(self._store.adopt(path))

    def take_notices(self) -> list[Problem]:
        return self._store.take_notices()


class Readings:
    def __init__(self, preferences: Preferences, rules: Rules) -> None:
        """`rules` are those of the match under way, which no choice changes."""
        self._preferences = preferences
        self._rules = rules

    def is_chosen(self, reading: RuleReading) -> bool:
        chosen = known(self._preferences.current().readings.get(self._rules.id, {}))
        return chosen.get(reading.key) == reading.value

    def toggle(self, reading: RuleReading) -> None:
        """Choose the reading, or go back to the way that this match is played."""
        settings, game, key = self._preferences.current(), self._rules.id, reading.key
        chosen = dict(settings.readings.get(game, {}))
        if not self.is_chosen(reading):
            chosen[key] = reading.value
        else:
            chosen[key] = getattr(self._rules, key)
            unread = Setup(settings.last_game)
            unread.choose_game(game)
            if chosen[key] in (getattr(unread.rules, key), getattr(catalogue()[game].rules, key)):
                del chosen[key]
        readings = {each: own for each, own in (settings.readings | {game: chosen}).items() if own}
        self._preferences.remember(readings=readings)
