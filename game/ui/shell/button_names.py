"""What the keys, and the buttons of each make of pad, are called."""

from game.i18n.language import _, pgettext
from game.ui.platform.pads import PadMake

_PLAYSTATIONS = (PadMake.PLAYSTATION_3, PadMake.PLAYSTATION_4, PadMake.PLAYSTATION_5)


def key_names(pad: PadMake | None) -> dict[str, str]:
    """For sentences. Shapes are words, which a voice can say and the game's fonts can draw."""
    if pad is None:
        return {"accept": _("Enter"), "pick": _("Space"), "back": _("Esc"), "hint": "H"}
    if pad in _PLAYSTATIONS:
        return {
            "accept": pgettext("a PlayStation button", "Cross"),
            "pick": pgettext("a PlayStation button", "Square"),
            "back": pgettext("a PlayStation button", "Circle"),
            "hint": pgettext("a PlayStation button", "Triangle"),
        }
    if pad is PadMake.UNKNOWN:  # it may have other letters, or none
        places = {
            "accept": _("A (bottom)"),
            "pick": _("X (left)"),
            "back": _("B (right)"),
            "hint": _("Y (top)"),
        }
        return {key: name.replace(" ", "\N{NO-BREAK SPACE}") for key, name in places.items()}
    return {"accept": "A", "pick": "X", "back": "B", "hint": "Y"}


def other_buttons(pad: PadMake) -> tuple[str, ...]:
    """The shoulders, the sticks' clicks, and the small buttons on the left and on the right."""
    minus, plus = pgettext("a Nintendo button", "Minus"), pgettext("a Nintendo button", "Plus")
    return {
        PadMake.PLAYSTATION_5: ("L1, R1", "L3, R3", "Create", "Options"),
        PadMake.PLAYSTATION_4: ("L1, R1", "L3, R3", "Share", "Options"),
        PadMake.PLAYSTATION_3: ("L1, R1", "L3, R3", "Select", "Start"),
        PadMake.XBOX_360: ("LB, RB", _("Stick clicks"), "Back", "Start"),
        PadMake.XBOX: ("LB, RB", _("Stick clicks"), pgettext("an Xbox button", "View"), _("Menu")),
        PadMake.NINTENDO: ("L, R", _("Stick clicks"), minus, plus),
        PadMake.UNKNOWN: (_("Shoulder buttons"), _("Stick clicks"), "Select", "Start"),
    }[pad]


def said_aloud(buttons: str) -> str | None:
    """Words for the initials among `other_buttons`, as a voice may read LB as pounds."""
    shoulders = dict.fromkeys(("L1, R1", "LB, RB", "L, R"), _("Shoulder buttons"))
    return {**shoulders, "L3, R3": _("Stick clicks")}.get(buttons)
