"""The list of keys and controller buttons."""

from game.i18n.language import _
from game.ui.draw.theme import Style
from game.ui.shell.scene import Page
from game.ui.widgets.base import Widget
from game.ui.widgets.label import Label, heading
from game.ui.widgets.layout import Column, Grid, Panel, Row


def _chapters() -> dict[str, list[tuple[str, str]]]:
    return {
        _("At the table"): [
            (_("Arrows, 1 to 0"), _("Choose a card")),
            (_("Enter"), _("Play, take, or hurry the others")),
            (_("Space"), _("Pick a table card, or put it back")),
            (_("Esc"), _("Put the card back, or open the menu")),
            ("R", _("Rules")),
            ("H", _("Hint")),
            ("C", _("Card memory")),
            ("Ctrl+Z, Ctrl+Y", _("Undo and redo")),
            ("Ctrl+S", _("Save under a name")),
            ("F2, F3, F4", _("Read the hand, the table, the score")),
        ],
        _("Everywhere"): [
            (_("Tab, arrows"), _("Move between buttons")),
            (_("Enter"), _("Press the button")),
            (_("Esc"), _("Go back")),
            (_("Page Up, Page Down"), _("Scroll")),
            ("Ctrl+O", _("Open a file")),
            ("M", _("Sound on or off")),
            ("F1", _("Keys")),
            ("F2", _("Read the page aloud")),
            ("F8", _("Speech on or off")),
            ("F11", _("Full screen")),
        ],
        _("Game controller"): [
            (_("Pad, left stick"), _("Choose a card or a button")),
            ("A", _("Play, take, or hurry the others")),
            ("X", _("Pick a table card, or put it back")),
            ("B", _("Go back")),
            ("Y", _("Hint")),
            ("LB, RB", _("Move between buttons")),
            ("Start", _("Menu")),
        ],
    }


class KeysScene(Page):
    first_focus = "back"
    widest = 1040

    def title(self) -> str:
        return _("Keys")

    def introduction(self) -> str:
        return self.layer.root.spoken()

    def body(self) -> Widget:
        panels = []
        for title, entries in _chapters().items():
            rows = [
                Row([Label(key, Style.SMALL_BOLD).growing(2), Label(does, Style.SMALL).growing(4)])
                for key, does in entries
            ]
            panels.append(Panel(Column([heading(title), *rows], 6)))
        return Grid(panels, 440, 14)
