"""Keepsakes for things done at the table, read from `data/keepsakes.toml`."""

import tomllib
from enum import StrEnum
from functools import cache
from importlib.resources import files

import msgspec


class Deed(StrEnum):
    """What a person or their side did in the course of a match. Summaries store these."""

    SWEEP = "sweep"
    THREE_SWEEPS = "three-sweeps"
    SEVEN_OF_COINS = "7D"
    ALL_SEVENS = "all-sevens"
    ALL_COINS = "all-coins"
    CLEAN_ROUND = "clean-round"
    COMEBACK = "comeback"
    CLOSE_WIN = "close-win"


class Keepsake(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A keepsake and its conditions, all to be met in one match. Numbers are minimums."""

    id: str
    name: str  # a catalogue message, like `how`
    how: str
    worth: int  # the result of a match shows those that are worth most
    deed: Deed | None = None
    won: bool = False
    partner: bool = False
    players: int = 0
    people: int = 0
    fifteens: bool = False
    hand_size: int = 0
    level: str = ""  # of the strongest opponent
    occasion: str = ""  # how the match's occasion begins
    games: int = 0  # different ones, up to this match
    whole_tour: bool = False  # no one match earns it: the tour does


@cache
def keepsakes() -> dict[str, Keepsake]:
    text = files("game.model").joinpath("data", "keepsakes.toml").read_text(encoding="utf-8")
    found = msgspec.convert(tomllib.loads(text)["keepsake"], list[Keepsake])
    return {each.id: each for each in found}
