"""The list of keys and controller buttons."""

import sys

from game.i18n.language import _, pgettext
from game.ui.draw.theme import Style
from game.ui.platform.pads import PadMake
from game.ui.shell.button_names import key_names, other_buttons, said_aloud
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.facing_pages import FacingPages
from game.ui.widgets.label import Label, heading
from game.ui.widgets.layout import Column, Flow, Padded, Row


def _chapters(pad: PadMake) -> dict[str, list[tuple[str, str]]]:
    command, full_screen = "Ctrl", "F11, Alt+" + _("Enter")
    if sys.platform == "darwin":
        command, full_screen = "Cmd", "Ctrl+Cmd+F"
    face, (shoulders, sticks, left, right) = key_names(pad), other_buttons(pad)
    return {
        _("At the table"): [
            (_("Arrows, 1 to 0"), _("Choose a card")),
            (_("Enter"), _("Play, take, or hurry the others")),
            ("A, B, C, D", _("Take the capture with that letter")),
            (_("Space"), _("Pick a table card, if captures are not shown")),
            (_("Esc"), _("Put the card back, or open the menu")),
            ("R", _("Rules")),
            ("H", _("Hint")),
            ("C", _("Card memory")),
            (f"{command}+Z, {command}+Y", _("Undo and redo")),
            (f"{command}+S", _("Save under a name")),
            ("F2, F3, F4", _("Read the hand, the table, the score")),
        ],
        _("On the analysis board"): [
            (_("Left, Right, wheel"), _("Step through the moves")),
            (_("Home, End"), _("Go to the start or the end")),
            (_("Down"), _("Enter the panel")),
            (_("Page Up, Page Down"), _("Scroll")),
            (_("1 to 0, Enter"), _("Play another card")),
            ("H", _("Why?")),
            ("C", _("Card memory")),
        ],
        _("Enter a round"): [
            (_("A number, then a letter"), _("Pick a card from the pack")),
            (_("Backspace"), _("Step back a card")),
            (pgettext("the key", "Delete"), _("Remove the card that you are on")),
        ],
        _("Everywhere"): [
            (_("Tab, arrows"), _("Move between buttons")),
            (_("Enter"), _("Press the button")),
            (_("Esc"), _("Go back")),
            (_("Page Up, Page Down"), _("Scroll")),
            (f"{command}+O", _("Open a file")),
            ("M", _("Sound on or off")),
            ("F1", _("Keys")),
            ("F2", _("Read the page aloud")),
            ("F8", _("Speech on or off")),
            (full_screen, _("Full screen")),
        ],
        _("Game controller"): [
            (_("Pad, left stick"), _("Choose a card or a button")),
            (face["accept"], _("Play, take, or hurry the others")),
            (face["pick"], _("Pick a table card, if captures are not shown")),
            (face["back"], _("Go back")),
            (face["hint"], _("Hint")),
            (shoulders, _("Move between buttons")),
            (sticks, _("Go to the start or the end")),
            (right, _("Menu")),
            (left, _("Keys")),
        ],
    }


class KeysScene(Page):
    first_focus = "back"
    widest = 1040

    def __init__(self, shell: Shell, *, from_the_board: bool = False) -> None:
        super().__init__(shell)
        self._from_the_board = from_the_board
        self._by_pad = self.display.uses_controller

    def title(self) -> str:
        return _("Keys")

    def introduction(self) -> str:
        return self.layer.root.spoken()

    def body(self) -> Widget:
        blocks, chapters = [], _chapters(self.display.pad)
        if self._from_the_board or self._by_pad:
            first = _("Game controller") if self._by_pad else _("On the analysis board")
            chapters = {first: chapters[first], **chapters}
        for title, entries in chapters.items():
            rows = [
                Row([_Caps(keys).growing(5), Label(does, Style.SMALL).growing(9)])
                for keys, does in entries
            ]
            blocks.append(Column([heading(title), *rows], 7))
        return Padded(FacingPages(blocks, 7), 10, 0)


class _Cap(Padded):
    def draw(self, paint: Paint) -> None:
        theme, colours = paint.theme, paint.theme.colours
        paint.canvas.box(self.rect.move(0, theme.px(2)), colours.brass, theme.px(5))
        paint.canvas.box(self.rect, colours.control_hover, theme.px(5), colours.brass, theme.px(1))
        super().draw(paint)


class _Caps(Flow):
    def __init__(self, keys: str) -> None:
        super().__init__([_Cap(Label(key, Style.TINY_BOLD), 8, 3) for key in keys.split(", ")], 5)
        self._keys = keys

    def spoken(self) -> str:
        return said_aloud(self._keys) or super().spoken()
