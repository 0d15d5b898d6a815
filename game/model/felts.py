"""The cloths of the plain table."""

from enum import StrEnum
from typing import Self

from game.problem import N_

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
