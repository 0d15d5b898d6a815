"""The player's named sets of house rules, one TOML file each."""

from dataclasses import replace
from pathlib import Path

from game.model.home import Home
from game.model.names import LONGEST_NAME, clean_name, file_stem_for, one_line
from game.problem import N_, Problem
from game.rulesets.house import HouseRules
from game.storage.files import atomic
from game.storage.files.problems import Notices, writing_in
from game.storage.files.reading import files_in, read_bytes
from game.storage.house.house_file import (
    LARGEST_HOUSE_FILE,
    decode_house_rules,
    encode_house_rules,
    names_a_game,
)

SUFFIX = ".toml"
_ENDINGS = (SUFFIX, f"{SUFFIX}.txt")  # Notepad adds its own
_LEFT_OUT = N_("The house rules in {file} were left out. {cause}")


def read_house_rules(path: Path) -> HouseRules:
    return decode_house_rules(read_bytes(path, LARGEST_HOUSE_FILE), path.stem.removesuffix(SUFFIX))


def is_house_file(path: Path) -> bool:
    """By its name or else its text. Raises `Problem` if it cannot be opened."""
    return path.name.lower().endswith(_ENDINGS) or names_a_game(
        read_bytes(path, LARGEST_HOUSE_FILE)
    )


class HouseRuleStore:
    def __init__(self, home: Home) -> None:
        self._folder = home.house_rules
        self._notices = Notices()

    def take_notices(self) -> list[Problem]:
        return self._notices.take()

    def all(self) -> list[HouseRules]:
        """Return the sets, by name. A file with a mistake is left in place and becomes a notice."""
        return sorted(self._by_path().values(), key=lambda house: house.name.casefold())

    def save(self, house: HouseRules) -> Path:
        """Replaces the set of the same name, if there is one."""
        if not clean_name(house.name):
            raise Problem(N_("A set of house rules needs a name."))
        stem = file_stem_for(house.name, fallback="house-rules")
        same = [path for path, kept in self._by_path().items() if _same_name(kept, house)]
        with writing_in(self._folder):
            path = same[0] if same else atomic.free_path(self._folder, stem, SUFFIX)
            atomic.write_atomically(path, encode_house_rules(house))
        return path

    def path_of(self, house: HouseRules) -> Path | None:
        same = {path: kept for path, kept in self._by_path().items() if _same_name(kept, house)}
        # Files copied by hand can share a name.
        return max(same, key=lambda path: same[path] == house, default=None)

    def delete(self, house: HouseRules) -> None:
        if path := self.path_of(house):
            with writing_in(self._folder):
                atomic.remove(path)

    def adopt(self, path: Path) -> HouseRules:
        return self.add(read_house_rules(path))

    def add(self, incoming: HouseRules) -> HouseRules:
        """Keep rules from outside, as “Name (2)” if different rules have their name."""
        house, kept, number = incoming, self.all(), 1
        while namesakes := [each for each in kept if _same_name(each, house)]:
            for each in namesakes:
                if (each.base, each.changes) == (house.base, house.changes):
                    return each
            number += 1
            mark = f" ({number})"
            house = replace(house, name=clean_name(incoming.name, LONGEST_NAME - len(mark)) + mark)
        self.save(house)
        return house

    def _by_path(self) -> dict[Path, HouseRules]:
        found = {}
        for name in files_in(self._folder, _ENDINGS):
            path = self._folder / name
            try:
                found[path] = read_house_rules(path)
            except Problem as cause:
                self._notices.add_once(Problem(_LEFT_OUT, file=one_line(name), cause=cause))
        return found


def _same_name(one: HouseRules, other: HouseRules) -> bool:
    return clean_name(one.name).casefold() == clean_name(other.name).casefold()
