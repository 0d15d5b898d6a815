"""What the hosts say along the tour, read from `data/story.toml`: see `docs/tour.md`."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

import msgspec

from game.model.characters import Mood

OPENING, HOMECOMING = "opening", "homecoming"
PENNANT = "pennant"  # the thing that a set piece earns


class StoryLine(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    who: str  # a character
    says: str  # a catalogue message
    mood: Mood = Mood.PLEASED
    shows: tuple[str, ...] = ()  # things that stand on the table from this line on
    enters: bool = False  # the speaker is not there before it


class Chapter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str  # in the name of the mark that it has been heard
    place: str
    title: str  # a catalogue message
    lines: tuple[StoryLine, ...]
    characters: tuple[str, ...] = ()  # from the left, if there are more than the speakers

    @property
    def cast(self) -> list[str]:
        return list(self.characters or dict.fromkeys(line.who for line in self.lines))

    def absent_at(self, line: int) -> list[str]:
        return [each.who for each in self.lines[line + 1 :] if each.enters]

    def things_by(self, line: int) -> list[str]:
        return [thing for each in self.lines[: line + 1] for thing in each.shows]

    def messages(self) -> Iterator[str]:
        yield self.title
        yield from (line.says for line in self.lines)


@cache
def chapters() -> dict[str, Chapter]:
    """Return the chapters by id, in the order of telling."""
    text = files("game.model").joinpath("data", "story.toml").read_text(encoding="utf-8")
    found = msgspec.convert(tomllib.loads(text)["chapter"], list[Chapter])
    return {each.id: each for each in found}


def arrival_at(place: str) -> Chapter:
    return chapters()[f"{place}-arriving"]


def parting_from(place: str) -> Chapter:
    return chapters()[f"{place}-leaving"]


def gift_of(place: str) -> str:
    """The thing that is brought home from there. Its chapter's title names it."""
    return next(thing for line in parting_from(place).lines for thing in line.shows)


def things() -> set[str]:
    """Return the things brought home. Each has a picture in `assets/tour/things/`."""
    lines = (line for chapter in chapters().values() for line in chapter.lines)
    return {PENNANT, *(thing for line in lines for thing in line.shows)}
