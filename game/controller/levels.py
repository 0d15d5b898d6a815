"""The level at which a stored computer player plays."""

from game.ai.players import LEVELS

USUAL_LEVEL = "casual"


def known_level(level: str | None) -> str:
    """A file may name a level that this version lacks."""
    return level if level in LEVELS else USUAL_LEVEL
