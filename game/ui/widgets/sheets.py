"""How a whole screen is laid out: a dialog's sheet, and a page on the table."""

from pygame import Rect

from game.ui.draw.paper import draw_flourished_rule, draw_frame, draw_paper
from game.ui.draw.theme import Theme
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.layout import Padded, Scroll

_BOOKLET = 540  # design units of height


class Sheet(Widget):
    """A centred sheet of paper whose middle scrolls when the window is too low for it."""

    def __init__(self, title: Widget, body: Widget, buttons: Widget, width: float) -> None:
        self._title = Padded(title, 32, 8)
        self._body = Scroll(body, width)
        self._buttons = Padded(buttons, 26, 8)
        self._width = width
        super().__init__([self._title, self._body, self._buttons])

    def place(self, theme: Theme, rect: Rect) -> None:
        room, rim = rect.inflate(-theme.px(12), -theme.px(8)), theme.px(10)
        width = min(room.width - 2 * rim, theme.px(self._width))
        above, middle, below = (child.height(theme, width) for child in self.children)
        foot = theme.px(6)
        inner = Rect(0, 0, width, min(room.height - 2 * rim, above + middle + below + foot))
        inner.center = room.center
        self.rect = inner.inflate(2 * rim, 2 * rim)
        x, y = inner.topleft
        self._title.place(theme, Rect(x, y, width, above))
        self._body.place(theme, Rect(x, y + above, width, inner.height - above - below - foot))
        self._buttons.place(theme, Rect(x, self._body.rect.bottom, width, below))

    def draw(self, paint: Paint) -> None:
        theme, canvas = paint.theme, paint.canvas
        draw_paper(canvas, theme, self.rect, 14)
        draw_frame(canvas, theme, self.rect)
        super().draw(paint)
        body = self._body.rect.inflate(-theme.px(44), 0)
        draw_flourished_rule(canvas, theme, body)
        if self._body.hidden:
            canvas.fill(Rect(body.bottomleft, (body.width, theme.px(1))), theme.colours.edge)


class Placard(Padded):
    """A page's title, on a framed card."""

    def __init__(self, title: Widget) -> None:
        super().__init__(title, 30, 6)

    def draw(self, paint: Paint) -> None:
        theme = paint.theme
        draw_paper(paint.canvas, theme, self.rect)
        frame = self.rect.inflate(-2 * theme.px(4), -2 * theme.px(4))
        paint.canvas.box(frame, None, theme.px(3), theme.colours.accent, theme.px(1.5))
        super().draw(paint)


def table_edge(theme: Theme) -> int:
    """The y of the table's far edge on a page. The view gives way as the room runs out."""
    spare = theme.size[1] - theme.px(616)
    return max(theme.px(52), min(spare, round(theme.size[1] * 0.3)))


class Spread(Widget):
    """A heading over the view, and under it a body and a footer: on one sheet, or loose."""

    def __init__(
        self,
        back: Widget,
        title: Widget,
        body: Scroll,
        tabs: Widget | None,
        footer: Widget | None,
        corner: Widget | None,
        *,
        width: float,
        on_sheet: bool,
    ) -> None:
        self._back, self._title, self._body, self._tabs = back, Placard(title), body, tabs
        self._footer = Padded(footer, 22, 10) if footer else None
        self._corner = corner
        self._width = width
        self._on_sheet = on_sheet
        self.sheet = Rect()
        super().__init__([tabs, body, self._footer, corner, back, self._title])

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, margin = rect, theme.px(8)
        top = self._place_heading(theme, rect)
        width = min(theme.px(self._width + 44), rect.width - 2 * margin * self._on_sheet)
        left = rect.centerx - width // 2
        if table_edge(theme) > theme.px(60):
            top += theme.px(20 if self._on_sheet else 8)  # clear of the table's rim
        if self._tabs:
            tabs = Rect(left + 2 * margin, top, width - 4 * margin, 0)
            tabs.height = self._tabs.height(theme, tabs.width)
            self._tabs.place(theme, tabs)
            top = tabs.bottom
        below = self._footer.height(theme, width) if self._footer else 0
        height = rect.bottom - top - below
        if self._on_sheet:
            # A booklet keeps its size from one tab or folder to the next.
            least = theme.px(_BOOKLET) if self._tabs or self._footer else 0
            height = min(height - 2 * margin, max(least, self._body.height(theme, width) + margin))
        else:  # in a tall window the footer stays near
            height = min(height, max(theme.px(_BOOKLET + 20), self._body.height(theme, width)))
        self.sheet = Rect(left, top, width, height + below)
        self._body.place(theme, Rect(left, top + 1, width, height - 2))
        if self._footer:
            self._footer.place(theme, Rect(left, top + height, width, below))

    def _place_heading(self, theme: Theme, rect: Rect) -> int:
        """Gives the y under it."""
        margin, edge = theme.px(12), table_edge(theme)
        back = Rect(margin, 0, self._back.width(theme), 0)
        back.height = self._back.height(theme, back.width)
        corner = Rect(0, 0, self._corner.width(theme) if self._corner else 0, back.height)
        corner.right = rect.right - margin
        room = Rect(back.right + margin, 0, corner.left - back.right - margin, rect.height)
        room.width -= margin * bool(self._corner)
        title = Rect(0, 0, min(self._title.width(theme), room.width), 0)
        title.height = self._title.height(theme, title.width)
        title.centerx = rect.centerx
        title.clamp_ip(room)
        title.top = min(theme.px(14), max(theme.px(3), (edge - title.height) // 2))
        back.centery = corner.centery = title.centery
        if self._corner:
            self._corner.place(theme, corner)
        self._back.place(theme, back)
        self._title.place(theme, title)
        return max(edge, title.bottom + theme.px(4))

    def draw(self, paint: Paint) -> None:
        theme, canvas = paint.theme, paint.canvas
        if self._on_sheet:
            for leaf in (2, 1):  # the booklet's other leaves
                under = self.sheet.inflate(theme.px(5 * leaf), -theme.px(6 * leaf))
                under.y += theme.px(5 * leaf)
                draw_paper(canvas, theme, under, 9 * (leaf - 1))
            draw_paper(canvas, theme, self.sheet, 0)
        if self._on_sheet and self._footer:
            line = self._footer.rect.inflate(-theme.px(44), 0)
            canvas.fill(Rect(line.topleft, (line.width, theme.px(1))), theme.colours.edge)
        super().draw(paint)
