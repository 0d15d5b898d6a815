"""The name, one-line explanation and values of each house rule."""

from collections.abc import Mapping

from game.engine.cards import KING_OF_COINS, Suit
from game.engine.rules import ONE_ROUND, AcePower, Bonuses, UnderTen
from game.i18n.card_names import CardNames
from game.i18n.language import _
from game.problem import N_

_SWITCHES = {
    "target": (N_("Target"), N_("The total that ends the match.")),
    "cards_point": (N_("Cards point"), N_("The side with the most cards scores 1 point.")),
    "ace": (N_("The ace takes all"), N_("An ace takes the whole table, unless an ace lies there.")),
    "last_card_sweeps": (
        N_("Sweep on the last card"),
        N_("Clearing the table with the round’s last card scores."),
    ),
    "redeal_kings": (
        N_("Throw in Kings"),
        N_("An opening table with three or more Kings is dealt again."),
    ),
    "fewest_cards": (
        N_("Fewest cards"),
        N_("A card with several captures must make one with the fewest cards."),
    ),
    "must_capture": (
        N_("Must capture"),
        N_("A player who can capture may not lay down another card instead."),
    ),
    "three_suit_prime": (
        N_("Three suits compete"),
        N_("A side that lacks one suit still competes for the primiera or setenta."),
    ),
    "napola": (N_("Napola"), N_("A run of three or more {coins} from the ace scores its length.")),
    "re_bello": (N_("Re bello"), N_("1 point for {king}.")),
    "opening_fifteen": (
        N_("Opening 15 and 30"),
        N_("The dealer takes an opening table of 15 for one sweep, or of 30 for two."),
    ),
    "bonuses": (
        N_("Bonuses"),
        N_("All ten {coins} and all four sevens replace the ordinary points, or add to them."),
    ),
    "under_ten": (N_("Under ten"), N_("Who must hold fewer than ten cards for the bonus.")),
    "under_ten_points": (N_("Under-ten bonus"), N_("What the under-ten bonus is worth.")),
    "clockwise": (N_("Clockwise"), N_("Play and the deal pass to the left, not to the right.")),
}
_VALUES: dict[object, str] = {
    AcePower.NONE: N_("No"),
    AcePower.TAKES_ALL: N_("Without a sweep"),
    AcePower.SWEEPS: N_("With a sweep"),
    Bonuses.REPLACE: N_("Replace"),
    Bonuses.ADD: N_("Add up"),
    UnderTen.ALL_OPPONENTS: N_("All opponents"),
    UnderTen.ANY_OPPONENT: N_("Any opponent"),
    UnderTen.ITSELF: N_("The side itself"),
}


def switch_name(key: str) -> str:
    return _(_SWITCHES[key][0])


def switch_help(key: str, names: CardNames) -> str:
    return _(_SWITCHES[key][1]).format(coins=names.suit(Suit.COINS), king=names.card(KING_OF_COINS))


def value_name(key: str, value: object) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if key == "target" and value == ONE_ROUND:
        return _("One round")
    return _(_VALUES[value]) if value in _VALUES else str(value)


def describe_changes(changes: Mapping[str, object]) -> list[str]:
    return [
        _("{name}: {value}").format(name=switch_name(key), value=value_name(key, value))
        for key, value in changes.items()
    ]
