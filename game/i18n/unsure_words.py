"""The reasons that count cards, for a position in which some of those may have gone already."""

from game.coach.advice import Motive, Reason
from game.i18n.language import ngettext


def unsure_template(reason: Reason) -> str:
    count = reason.count
    match reason.motive:
        case Motive.FEWER_UNSEEN_SWEEP:
            return ngettext("at most one card can sweep", "at most {count} cards can sweep", count)
        case Motive.FEWER_UNSEEN_TAKE_CARD:
            return ngettext(
                "at most one card can take {card}", "at most {count} cards can take {card}", count
            )
        case Motive.UNSEEN_CAN_SWEEP:
            return ngettext(
                "one card can sweep, if it is still out",
                "up to {count} cards can sweep, if they are still out",
                count,
            )
    return ngettext(
        "one card can take {card}, if it is still out",
        "up to {count} cards can take {card}, if they are still out",
        count,
    )
