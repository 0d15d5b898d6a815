"""The sheet that every character is drawn on, and the points on it that the table needs."""

import tomllib
from functools import cache

import msgspec

from game.resources import asset

SHEET = (360, 400)
ARM_SHEET = (360, 480)  # longer, to reach over the table
TABLE_EDGE = 340


class Anchors(msgspec.Struct, frozen=True):
    """Points on the sheet."""

    grip: tuple[float, float]  # where the cards of the hand meet
    face: tuple[float, float, float]  # the centre and radius of a medallion
    mouth: tuple[float, float]
    shoulders: float  # the y at which the figure can be cut to head and shoulders
    free_side: int  # the hand that plays: -1 on the viewer's left, 1 on the right
    lifted: tuple[float, float]  # where it holds a card up
    raised: tuple[float, float]  # and where, before slapping it down
    carrying: frozenset[str]  # its positions in which it has not laid its thing aside
    cheer_tempo: float  # to and fro, a second
    despair_tempo: float


@cache
def anchors_of(character: str) -> Anchors:
    text = asset("people", character, "anchors.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Anchors)
