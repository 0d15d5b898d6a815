"""A ruled line of the pad, which opens its rule, and what is written on it in its turn."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.ui.draw.canvas import Recording
from game.ui.draw.icons import icon
from game.ui.draw.theme import Theme
from game.ui.table.count.pace import Pace
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.layout import Row, Space

_QUERY = 20  # design units


class Ruled(Row):
    """It has no `key`, and so takes no press, until the pad gives it its `name` as one."""

    def __init__(
        self,
        margin: Widget,
        cells: Sequence[Widget],
        pace: Pace,
        name: str = "",
        act: Callable[[], object] = lambda: None,
        told: str = "",
    ) -> None:
        super().__init__([margin, *(cell.growing() for cell in cells)], 0, stretch=True)
        self.name = name
        self._pace = pace
        self._act = act
        self._told = told
        self._drawn = Recording()
        self._height: int | None = None

    def height(self, theme: Theme, width: int) -> int:
        """Measured once, since a pad is made for one theme and width."""
        self._height = self._height or super().height(theme, width)
        return self._height

    def activate(self, position: tuple[int, int] | None = None) -> None:
        self._act()

    def spoken(self) -> str:
        return self._told

    def draw(self, paint: Paint) -> None:
        subject = (tuple(self.rect), self._pace.look(), paint.art.masters.version)
        self._drawn.play(paint.canvas, subject, lambda: Row.draw(self, paint))

    def draw_focus(self, paint: Paint) -> None:
        """Within the line, where a button's ring would lie on the figures of the next."""
        if paint.focused is self:
            theme = paint.theme
            ring = self.rect.inflate(theme.px(8), theme.px(2))
            paint.canvas.box(ring, None, theme.px(6), theme.colours.focus, theme.px(3))


class Written(Widget):
    """Keeps its place on the pad until its turn comes."""

    def __init__(self, child: Widget, is_due: Callable[[], bool]) -> None:
        super().__init__([child])
        self._is_due = is_due

    def draw(self, paint: Paint) -> None:
        if self._is_due():
            super().draw(paint)


class Query(Space):
    """The ringed question mark that says a line can be opened."""

    def __init__(self, is_due: Callable[[], bool]) -> None:
        super().__init__(_QUERY, _QUERY)
        self._is_due = is_due

    def draw(self, paint: Paint) -> None:
        if self._is_due():
            theme, colours = paint.theme, paint.theme.colours
            disc = Rect(0, 0, 2 * theme.px(_QUERY / 2), 2 * theme.px(_QUERY / 2))
            disc.center = self.rect.center
            paint.canvas.box(disc, colours.control, disc.width, colours.brass, theme.px(1))
            paint.canvas.centred(icon("question", theme.px(14), colours.accent), disc.center)
