"""Card memory, in a drawer beside the table."""

from game.engine.cards import Cards
from game.engine.view import View
from game.i18n.language import _
from game.i18n.narration import Cast
from game.ui.platform.actions import Action
from game.ui.shell.scene import Shell
from game.ui.table.memory.sheet import MemorySheet
from game.ui.table.overlay.drawer import PeekDrawer
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button


class MemoryDialog(PeekDrawer):
    first_focus = "close"

    def __init__(self, shell: Shell, view: View, cast: Cast, guesswork: Cards | None) -> None:
        super().__init__(shell)
        self._view = view
        self._cast = cast
        self._guesswork = guesswork

    def title(self) -> str:
        return _("Card memory")

    def body(self) -> Widget:
        art = self.display.art(self._view.board.rules.id)
        return MemorySheet(art, self._view, self._cast, self._guesswork)

    def buttons(self) -> list[Widget | None]:
        close = Button(_("Back to the game"), self.back, "close", primary=True, padding=(16, 6))
        return [close, self.figures_button(bare=True)]

    def on_action(self, action: Action) -> None:
        super().on_action(Action.BACK if action is Action.MEMORY else action)
