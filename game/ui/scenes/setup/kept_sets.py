"""The player's kept sets of house rules: a tile for each, and the dialog that looks after them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.controller.new_game.house_rules import HouseSets
from game.controller.new_game.setup import Setup
from game.i18n.house_words import describe_changes
from game.i18n.language import _
from game.rulesets.catalogue import catalogue
from game.rulesets.house import HouseRules
from game.ui.draw.theme import Style
from game.ui.shell.dialogs import Question, message
from game.ui.shell.files import FileBrowser
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, small_button
from game.ui.widgets.label import Label, note
from game.ui.widgets.layout import Column, Row


def set_tile(dialog: Dialog, setup: Setup, house: HouseRules, place: int) -> Tile:
    """It chooses the set, and closes the dialog."""

    def use() -> None:
        setup.use(house)
        dialog.back()

    changes = describe_changes(house.changes, dialog.display.art(house.base).deck.names)
    facts = " · ".join([_(catalogue()[house.base].name), *changes])
    words = Column([Label(house.name, Style.BOLD), note(facts)], 0)
    in_use = house.name == setup.house_name
    return Tile(words, use, f"set:{place}", selected=in_use, padding=(12, 7))


def set_browser(shell: Shell, open_file: Callable[[Path], object]) -> FileBrowser:
    return FileBrowser(shell, _("Open house rules"), (".toml",), open_file)


class KeptSets(Dialog):
    first_focus = "done"
    widest = 760

    def __init__(self, shell: Shell, setup: Setup, sets: HouseSets) -> None:
        super().__init__(shell)
        self._setup = setup
        self._sets = sets
        self._kept = sets.all()

    def title(self) -> str:
        return _("Your sets")

    def body(self) -> Widget:
        return Column([self._line(place, house) for place, house in enumerate(self._kept)])

    def buttons(self) -> list[Widget | None]:
        browser = set_browser(self.shell, self._open)
        return [
            Button(_("Open a file"), lambda: self.stack.push(browser), "open"),
            Button(_("Done"), self.back, "done", primary=True),
        ]

    def _line(self, place: int, house: HouseRules) -> Widget:
        return Row(
            [
                set_tile(self, self._setup, house, place).growing(),
                small_button(_("Share"), partial(self._show_file, house), f"file:{place}"),
                small_button(_("Delete"), partial(self._delete, house), f"delete:{place}"),
            ]
        )

    def _show_file(self, house: HouseRules) -> None:
        text = _("These rules are kept in a file that you can edit or send to someone: {path}")
        text = text.format(path=self._sets.file_of(house))
        self.stack.push(message(self.shell, text, house.name))

    def _delete(self, house: HouseRules) -> None:
        def delete() -> None:
            self._sets.delete(house)
            self._kept = self._sets.all()
            if self._kept:
                self.refresh()
            else:
                self.back()

        text = _("Delete “{name}”? Matches in progress keep their rules.").format(name=house.name)
        self.stack.push(
            Question(self.shell, _("Are you sure?"), text, {_("Cancel"): None, _("Delete"): delete})
        )

    def _open(self, path: Path) -> None:
        self._sets.open_file(path, self._setup)
        self.back()
