"""The fictional people who play for the computer, read from `data/characters/`."""

from enum import StrEnum
from functools import cache

import msgspec

from game.model.places import places
from game.rulesets.data_files import read_data_files


class Mood(StrEnum):
    """A facial expression. Every character has a drawing for each."""

    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    STUNG = "stung"
    LAUGHING = "laughing"
    BLINKING = "blinking"


class Habit(StrEnum):
    """What a character likes at the table. `game.ai.habits` has the weights."""

    COINS = "coins"
    SEVENS = "sevens"
    CARDS = "cards"
    SWEEPS = "sweeps"
    CAUTION = "caution"


class Character(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    place: str
    order: int  # within the place
    age: int
    habit: Habit
    story: str  # a catalogue message


@cache
def characters() -> dict[str, Character]:
    """Return the characters by id, in the order of their places."""
    found = read_data_files("game.model", "data/characters", Character)
    found.sort(key=lambda each: (places()[each.place].order, each.order))
    return {each.id: each for each in found}
