"""The version, and what the game is made with."""

from game import __version__
from game.i18n.language import _
from game.ui.scenes.scene import Page
from game.ui.widgets.base import Widget
from game.ui.widgets.label import Label, heading
from game.ui.widgets.layout import Column, Panel


class AboutScene(Page):
    first_focus = "back"
    widest = 880

    def title(self) -> str:
        return _("About")

    def body(self) -> Widget:
        text = _(
            "Free software under the MIT licence. It needs no account and never uses the network."
        )
        saves = _("Your matches and settings are kept in {path}").format(
            path=self.app.home.saves.parent
        )
        return Panel(Column([heading(f"Scopa {__version__}"), Label(text), Label(saves)]))
