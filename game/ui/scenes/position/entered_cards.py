"""The cards of a round in the order in which they were entered. Any can be gone back to."""

from collections.abc import Callable

from pygame import Rect

from game.controller.entering.editor import RoundEditor
from game.engine.cards import PACK
from game.engine.entry.cards import turns_of
from game.ui.cards.faces import chip
from game.ui.draw.icons import icon
from game.ui.draw.sides import SIDE_COLOURS
from game.ui.draw.theme import Theme
from game.ui.platform.actions import Action
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import draw_focus

_ROW, _CHIP = 29, 19


class EnteredCards(Widget):
    """With too few rows, the cards around the present place show."""

    repeats = True
    looks_pressed = False

    def __init__(
        self,
        round_editor: RoundEditor,
        columns: int,
        rows: int,
        go: Callable[[int], object],
        words: str,
    ) -> None:
        super().__init__(key="ledger")
        self._round_editor = round_editor
        self._columns, self._rows = columns, rows
        self._go = go
        self._words = words
        count = columns * rows
        first = max(0, min(round_editor.place - count + 2, len(PACK) - count))
        self.shown = range(first, first + count)

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(_ROW) * self._rows

    def spoken(self) -> str:
        return self._words

    def cell(self, place: int) -> Rect:
        row, column = divmod(place - self.shown.start, self._columns)
        width, height = self.rect.width / self._columns, self.rect.height / self._rows
        return Rect(self.rect.x + column * width, self.rect.y + row * height, width, height)

    def take(self, action: Action) -> bool:
        """Past the last card, right moves on to the pack."""
        place = self._round_editor.place + {Action.LEFT: -1, Action.RIGHT: 1}.get(action, 0)
        steps = place != self._round_editor.place and place <= len(self._round_editor.entry.shown)
        if steps:
            self._go(place)
        return steps

    def activate(self, position: tuple[int, int] | None = None) -> None:
        for place in self.shown:
            if position and self.cell(place).collidepoint(position):
                self._go(place)

    def draw(self, paint: Paint) -> None:
        round_editor, theme, canvas = self._round_editor, paint.theme, paint.canvas
        colours, shown, snag = theme.colours, round_editor.entry.shown, round_editor.snag_place
        turns, seating = turns_of(round_editor.record), round_editor.record.seating
        for place in self.shown:
            cell, index = (
                self.cell(place).inflate(-theme.px(2), -theme.px(2)),
                place - round_editor.table_size,
            )
            fill = colours.control if place < len(shown) else colours.well
            if snag is not None and snag <= place < len(shown):
                fill = colours.selection
            canvas.box(cell, fill, theme.px(4), colours.edge, theme.px(1))
            if index >= 0:  # whose turn it is
                stripe = Rect(cell.x, cell.bottom - theme.px(4), cell.width, theme.px(3))
                side = seating.side_of(turns[index].seat)
                canvas.fill(stripe.inflate(-theme.px(8), 0), SIDE_COLOURS[side])
            middle = (cell.centerx, cell.centery - theme.px(1.5) * (index >= 0))
            if place < len(shown):
                canvas.centred(chip(paint.art.deck, shown[place], theme.px(_CHIP)), middle)
            elif index < 0:
                canvas.centred(icon("table", theme.px(16), colours.quiet), middle)
            if place == round_editor.place:
                ring = cell.inflate(theme.px(4), theme.px(4))
                canvas.box(ring, None, theme.px(5), colours.accent, theme.px(3))
        draw_focus(paint, self)
