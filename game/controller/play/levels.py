"""The level at which a stored computer player plays."""

from game.ai.players import LEVELS, Manner
from game.engine.seating import Seat
from game.model.characters import characters
from game.model.faces import as_seated
from game.model.saved import SavedMatch

USUAL_LEVEL = "casual"


def known_level(level: str | None) -> str:
    """Return the level, or the usual one if a file names one that this version lacks."""
    return level if level in LEVELS else USUAL_LEVEL


def manner_of(saved: SavedMatch, seat: Seat) -> Manner:
    """Return how the computer in that seat plays."""
    seating, face = saved.match.record.seating, as_seated(saved.players)[seat].face
    side = seating.seats_of(seating.side_of(seat))
    return Manner(characters()[face].habit, any(other in saved.people for other in side))
