"""What is said of a round that is entered from real cards."""

from game.coach.debrief import Debrief
from game.controller.activities.analysis import Analysis
from game.engine.board import playing
from game.i18n.card_names import CardNames
from game.i18n.language import _, ngettext
from game.i18n.narration import Cast, tell


def tell_unjudged(analysis: Analysis, cast: Cast, names: CardNames) -> str:
    """For a position in which the hand to play was not entered."""
    board, move = analysis.view.board, analysis.variation.next_move
    seat = board.to_move or 0
    why = _("{name}: this hand was not entered, so no move is judged from it.")
    played = f"{tell(playing(board, seat, move), cast, names)} " if move else ""
    return played + why.format(name=cast.names[seat])


def tell_unfinished(analysis: Analysis, found: Debrief) -> str:
    """How much of a round that stops early could be judged."""
    made, judged = len(analysis.variation.played), len(found.review.moves)
    stops = ngettext(
        "The entered round stops after {count} move.",
        "The entered round stops after {count} moves.",
        made,
    )
    if not judged:
        return f"{stops.format(count=made)} " + _("No move from this seat can be judged yet.")
    count = ngettext(
        "{count} move from this seat is judged, where the hand is known.",
        "{count} moves from this seat are judged, where the hand is known.",
        judged,
    )
    return f"{stops.format(count=made)} {count.format(count=judged)}"
