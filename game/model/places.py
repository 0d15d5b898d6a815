"""The places where the table can stand, read from `data/places/`."""

from functools import cache

import msgspec

from game.model.felts import Colour
from game.rulesets.data_files import read_data_files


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
