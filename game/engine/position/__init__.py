"""A round joined in mid-play: checked, and read from or written as text."""

from game.engine.position.building import PublicPosition, state_at, view_at
from game.engine.position.flaws import Flaw, ImpossiblePosition
from game.engine.position.text import InvalidPosition, name_position, parse_position

__all__ = [
    "Flaw",
    "ImpossiblePosition",
    "InvalidPosition",
    "PublicPosition",
    "name_position",
    "parse_position",
    "state_at",
    "view_at",
]
