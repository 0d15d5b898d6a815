"""The version, and the licences of what the game is made with."""

import re
from functools import partial

from game import __version__
from game.engine.cards import parse_cards
from game.i18n.language import _
from game.model.home import Home
from game.ui.draw.theme import Style
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import Label, heading, note
from game.ui.widgets.layout import Column, Flow, Padded, Row, Rule
from game.ui.widgets.pictures import CardRow

_FAN = parse_cards("1C 10B 7D")
_RULING = re.compile(r"([-=*_~#])\1{3,}")


class AboutScene(Page):
    first_focus = "back"
    widest = 880

    def __init__(self, shell: Shell, home: Home) -> None:
        super().__init__(shell)
        self._home = home

    def title(self) -> str:
        return _("About")

    def body(self) -> Widget:
        text = _(
            "Free software under the MIT licence. It needs no account and never uses the network."
        )
        data, settings = self._home.root, self._home.settings_folder
        saves = _("Your matches and settings are kept in {path}").format(path=data)
        if settings != data:
            saves = _("Your matches are kept in {path}, and some settings in {other}").format(
                path=data, other=settings
            )
        fan = CardRow(self.display.art(self.rules_id), _FAN, 130, spread=0.6, fan=9)
        fiction = _("The characters are fiction.")
        name = Label(f"Scopa {__version__}", Style.TITLE, "accent")
        words = Column([name, Label(f"{text} {fiction}"), note(saves)], 6)
        game = Row([Padded(fan, 14, 6), words.growing()], 18)
        return Padded(Column([game, Rule(), self._licences()], 14), 8, 4)

    def _licences(self) -> Widget:
        from game.licences import licences  # reading package records would slow the start

        buttons = [
            Button(
                name,
                partial(self._read, name, text),
                f"licence:{name}",
                style=Style.SMALL_BOLD,
                padding=(12, 7),
            )
            for name, text in licences().items()
        ]
        advice = _("Scopa is made with these libraries and fonts. Choose one to read its licence.")
        return Column([heading(_("Third-party licences")), note(advice), Flow(buttons)])

    def _read(self, name: str, text: str) -> None:
        self.stack.push(LicenceScene(self.shell, name, text))


class LicenceScene(Page):
    first_focus = "back"
    widest = 880

    def __init__(self, shell: Shell, name: str, text: str) -> None:
        super().__init__(shell)
        self._name = name
        self._text = text

    def title(self) -> str:
        return self._name

    def body(self) -> Widget:
        # The files are wrapped and ruled for a terminal; the page wraps them to its own width.
        blocks = re.split(r"\n\s*\n", _RULING.sub("", self._text))
        paragraphs = filter(None, (" ".join(block.split()) for block in blocks))
        return Column([Label(paragraph, Style.SMALL) for paragraph in paragraphs])
