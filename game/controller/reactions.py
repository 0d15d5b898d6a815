"""How the characters take what has just happened."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.seating import Seat
from game.model.characters import Mood


@dataclass(frozen=True, slots=True)
class Remark:
    seat: Seat
    texts: Mapping[str, str]  # by language


@dataclass(frozen=True, slots=True)
class Reaction:
    moods: Mapping[Seat, Mood]
    remark: Remark | None = None
    is_strong: bool = False  # they cheer or despair, with more than their faces
