"""What each character may say, read from `data/talk/`, and what has been said."""

import tomllib
import zlib
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec

MATCHES_BEFORE_A_REPEAT = 10


class Occasion(StrEnum):
    """What prompts a line, as the speaker sees it. `docs/talk.md` defines each."""

    GREETING = "greeting"
    REMATCH = "rematch"
    OPENING = "opening"  # suits a first match and a rematch alike
    SWEEP = "sweep"
    PARTNER_SWEEP = "partner_sweep"
    SWEPT = "swept"
    SEVEN_WON = "seven_won"
    SEVEN_LOST = "seven_lost"
    UNWANTED = "unwanted"  # a point taken where the lowest total wins
    LAST_DEAL = "last_deal"
    COUNT = "count"
    COMEBACK = "comeback"
    CLOSE = "close"
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"
    FAREWELL = "farewell"  # suits any result


Texts = dict[str, str]  # by language
Part = Literal["start", "play", "end"]


class Said(msgspec.Struct, frozen=True):
    speaker: str
    line: str
    part: Part
    round: int  # counted from 1
    move: int  # how many cards of the match had been played


def line_id(texts: Texts) -> str:
    """Return an id that survives reordering the file or correcting a translation."""
    return f"{zlib.crc32(texts['en'].encode()):08x}"


@cache
def lines_of(character: str) -> dict[Occasion, list[Texts]]:
    """Return a character's lines; none if they have no file."""
    file = files("game.model").joinpath("data", "talk", f"{character}.toml")
    written = tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
    return msgspec.convert(written, dict[Occasion, list[Texts]])
