"""The player's named sets of house rules, as New game uses them."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.model.home import Home
from game.problem import Problem
from game.rulesets.house import HouseRules
from game.storage.house.store import HouseRuleStore

if TYPE_CHECKING:
    from game.controller.setup import Setup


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
        """Its folder, if the file has just gone."""
        return self._store.path_of(house) or self._folder

    def delete(self, house: HouseRules) -> None:
        self._store.delete(house)

    def open_file(self, path: Path, setup: Setup) -> None:
        """Keep an outside file's rules, and choose them."""
        setup.use(self._store.adopt(path))

    def take_notices(self) -> list[Problem]:
        return self._store.take_notices()
