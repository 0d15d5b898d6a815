"""One theme: a few lines, and a position to play."""

from collections.abc import Callable

from game.controller.puzzles.ideas import IDEAS
from game.i18n.figures import has_figures
from game.i18n.language import _
from game.model.puzzles import examples
from game.rulesets.catalogue import catalogue
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Grid
from game.ui.widgets.puzzles import Diagram


class ThemePage(Dialog):
    first_focus = "play"
    widest = 820

    def __init__(self, shell: Shell, theme: str, more: Callable[[], object] | None) -> None:
        """`more` opens the theme's puzzles, if the book has any."""
        super().__init__(shell)
        self._idea = IDEAS[theme]
        self._example = examples()[theme]
        self._more = more

    def title(self) -> str:
        return _(self._idea.name)

    def body(self) -> Widget:
        example = self._example
        game = note(_(catalogue()[example.rules_id].name), CENTRE)
        art = self.display.art(example.rules_id)
        picture = Column([Diagram(art, example.start(), 96), game], 3)
        page = art.deck.names.fill(_(self._idea.page))
        return Grid([Column([Label(page)]), picture], 300, 20)

    def buttons(self) -> list[Widget | None]:
        more = Button(_("More like it"), self.then(self._more), "more") if self._more else None
        return [
            Button(_("Play this position"), self._play, "play", primary=True),
            more,
            Button(_("Back"), self.back, "back"),
            self.figures_button() if has_figures(lambda: _(self._idea.page)) else None,
        ]

    def _play(self) -> None:
        self.routes.solve([self._example])
