"""Card memory, in a drawer beside the table. On request it reads the other hands."""

from functools import partial

from game.coach.reading import SeatReading, read_cards
from game.controller.background import Work
from game.engine.cards import Cards
from game.engine.view import View
from game.i18n.language import _
from game.i18n.narration import Cast
from game.ui.platform.actions import Action
from game.ui.shell.scene import Shell
from game.ui.table.memory.holdings import holdings_sheet
from game.ui.table.memory.sheet import MemorySheet
from game.ui.table.overlay.drawer import PeekDrawer
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import note


class MemoryDialog(PeekDrawer):
    first_focus = "close"

    def __init__(self, shell: Shell, view: View, cast: Cast, guesswork: Cards | None) -> None:
        super().__init__(shell)
        self._view = view
        self._cast = cast
        self._guesswork = guesswork
        self._shows_hands = False
        self._readings: list[SeatReading] | None = None
        self._reading = Work()

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._reading.is_running

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._reading.poll()

    def title(self) -> str:
        return _("Who has what?") if self._shows_hands else _("Card memory")

    def body(self) -> Widget:
        art = self.display.art(self._view.board.rules.id)
        if not self._shows_hands:
            return MemorySheet(art, self._view, self._cast, self._guesswork)
        if self._readings is None:
            return note(_("Reading the cards…"))
        return holdings_sheet(art.deck, self._readings, self._cast)

    def buttons(self) -> list[Widget | None]:
        other_page = _("Card memory") if self._shows_hands else _("Who has what?")
        turn = Button(other_page, self._turn_page, "reading", padding=(12, 6))
        close = Button(_("Back to the game"), self.back, "close", primary=True, padding=(16, 6))
        # Where it is not known which cards have gone, no hand can be read.
        return [None if self._guesswork else turn, self.figures_button(bare=True), close]

    def on_action(self, action: Action) -> None:
        super().on_action(Action.BACK if action is Action.MEMORY else action)

    def _turn_page(self) -> None:
        self._shows_hands = not self._shows_hands
        if self._readings is None and not self._reading.is_running:
            self._reading.start(partial(read_cards, self._view), self._take_readings)
        self._show()

    def _take_readings(self, readings: list[SeatReading]) -> None:
        self._readings = readings
        self._show()

    def _show(self) -> None:
        self.layer.rewind()
        self.refresh()
        self.voice.speech.say(self.introduction(), interrupt=True)
