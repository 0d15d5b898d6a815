"""The widgets that lie over the table: its few buttons and the slip."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.ui.draw.theme import Style, Theme
from game.ui.table.layout.areas import Layout
from game.ui.table.layout.geometry import Box
from game.ui.table.overlay.slip import Slip, Words
from game.ui.table.pad_and_piles.lettering import rect_of
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, draw_focus
from game.ui.widgets.label import CENTRE, RIGHT
from game.ui.widgets.layout import Column, Flow

_STEPPING = ("undo", "redo", "previous", "next")
GAP = 4  # design units between buttons
_INSET = 7  # design units from the window's corner


class Overlay(Widget):
    """Each child has a box of the table's layout."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self._layout = layout
        self._theme = layout.theme
        self._boxes: list[tuple[Rect, float | None]] = []

    def add(self, child: Widget, box: Box, align: float | None = None) -> None:
        """It fills the box, or keeps its own height at `align`: 0 is the top, 1 the bottom."""
        self.children.append(child)
        self._boxes.append((rect_of(box), align))

    def add_corner(self, buttons: Sequence[Widget]) -> None:
        theme, inset = self._theme, self._theme.px(_INSET)
        stack = Column([Flow([each]) for each in buttons], 6)
        self.add(stack, Box(inset, inset, min(stack.width(theme), theme.size[0] // 3), 0), align=0)

    def add_slip(self, words: Words, buttons: Sequence[Widget]) -> None:
        """The slip takes whatever the buttons leave of its box."""
        layout, theme, row = self._layout, self._theme, Flow(buttons, GAP, RIGHT)
        box, gap = layout.slip, theme.px(5)
        if buttons and box.height < 2 * layout.buttons.height:
            box = box._replace(width=box.width - row.width(theme) - gap)
        elif buttons:
            box = box._replace(
                height=box.height - row.height(theme, round(layout.buttons.width)) - gap
            )
        if words:
            self.add(Slip(words, CENTRE if layout.has_strip and not buttons else 0), box)
        self.add(row, layout.buttons, align=1)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        for child, (box, align) in zip(self.children, self._boxes, strict=True):
            if align is not None:
                height = child.height(theme, box.width)
                box = Rect(box.x, box.y + round((box.height - height) * align), box.width, height)
            child.place(theme, box.copy())


class Unseen(Widget):
    """Stands for something that the stage draws, to be read out, focused and pressed."""

    def __init__(
        self, text: str, action: Callable[[], object] | None = None, key: str = ""
    ) -> None:
        super().__init__(key=key)
        self.text = text
        self._action = action

    def spoken(self) -> str:
        return self.text

    def activate(self, position: tuple[int, int] | None = None) -> None:
        if self._action:
            self._action()

    def draw(self, paint: Paint) -> None:
        draw_focus(paint, self)


def corner_button(
    text: str,
    action: Callable[[], object] | None,
    key: str,
    symbol: str = "",
    *,
    bare: bool = False,
) -> Button:
    """A `bare` button shows only its symbol."""
    button = Button(
        text, action, key, symbol=symbol, style=Style.SMALL_BOLD, padding=(7, 7), only_symbol=bare
    )
    return button.repeating() if key in _STEPPING else button
