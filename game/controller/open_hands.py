"""What people are told before they show each other their cards."""

from collections.abc import Iterable

from game.model.saved import Player
from game.problem import N_


def open_hands_note(players: Iterable[Player]) -> str:
    """Returns a catalogue message, which speaks of the computer only if one plays."""
    if any(player.level for player in players):
        return N_("With open hands the match counts as aided. No computer sees them.")
    return N_("With open hands the match counts as aided.")
