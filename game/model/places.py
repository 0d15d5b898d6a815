"""Where the table can stand: the places in `data/places/`, and the plain table's cloths."""

from enum import StrEnum
from functools import cache
from typing import Self

import msgspec

from game.problem import N_
from game.rulesets.data_files import read_data_files

Colour = tuple[int, int, int]


class Felt(StrEnum):
    label: str  # a catalogue message
    colour: Colour
    darkest: Colour  # for high contrast

    def __new__(cls, key: str, label: str, colour: Colour, darkest: Colour) -> Self:
        felt = str.__new__(cls, key)
        felt._value_, felt.label, felt.colour, felt.darkest = key, label, colour, darkest
        return felt

    GREEN = "green", N_("Green"), (0x1E, 0x62, 0x44), (4, 44, 26)
    WINE = "wine", N_("Wine"), (0x6A, 0x22, 0x30), (52, 8, 18)
    BLUE = "blue", N_("Blue"), (0x1F, 0x4A, 0x68), (6, 28, 52)


class Place(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    order: int
    name: str  # `name` and `about` are catalogue messages
    about: str
    cloth: Colour  # where the light is brightest
    wood: Colour
    trim: Colour  # the thread of the cloth's border
    focus: float  # the part of the view that a narrow window keeps, from 0 (left) to 1 (right)
    props: tuple[str, ...]  # the most telling first


@cache
def places() -> dict[str, Place]:
    found = read_data_files("game.model", "data/places", Place)
    return {each.id: each for each in sorted(found, key=lambda each: each.order)}
