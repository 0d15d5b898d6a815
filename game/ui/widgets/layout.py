"""Containers that arrange other widgets."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.draw.paper import draw_paper
from game.ui.draw.theme import Theme
from game.ui.widgets.base import Paint, Widget

Children = Sequence[Widget | None]


class Space(Widget):
    def __init__(self, width: float = 0, height: float = 0) -> None:
        super().__init__()
        self._size = (width, height)

    def width(self, theme: Theme) -> int:
        return theme.px(self._size[0])

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._size[1])


class Rule(Space):
    """A thin dividing line."""

    def __init__(self) -> None:
        super().__init__(height=1)

    def draw(self, paint: Paint) -> None:
        paint.canvas.fill(self.rect, paint.theme.colours.edge)


class Sized(Widget):
    """Asks for a set width, whatever its child would like."""

    def __init__(self, child: Widget, width: float) -> None:
        super().__init__([child])
        self._width = width

    def width(self, theme: Theme) -> int:
        return theme.px(self._width)


class Middle(Widget):
    """Keeps its child at its own height, half way down the room that it is given."""

    def __init__(self, child: Widget) -> None:
        super().__init__([child])

    def place(self, theme: Theme, rect: Rect) -> None:
        super().place(theme, rect.inflate(0, self.height(theme, rect.width) - rect.height))
        self.rect = rect

    def overflows(self, theme: Theme) -> bool:
        return self.children[0].rect.height > self.rect.height


class Column(Widget):
    def __init__(self, children: Children, gap: float = 10) -> None:
        super().__init__(children)
        self._gap = gap

    def height(self, theme: Theme, width: int) -> int:
        gaps = theme.px(self._gap) * max(0, len(self.children) - 1)
        return gaps + sum(child.height(theme, width) for child in self.children)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, y = rect, rect.y
        for child in self.children:
            child.place(theme, Rect(rect.x, y, rect.width, child.height(theme, rect.width)))
            y = child.rect.bottom + theme.px(self._gap)


class Row(Widget):
    """Children get the width they ask for, and the growing ones share what is left."""

    def __init__(self, children: Children, gap: float = 10, *, stretch: bool = False) -> None:
        super().__init__(children)
        self._gap = gap
        self._stretch = stretch

    def width(self, theme: Theme) -> int:
        return self._gaps(theme) + sum(child.width(theme) for child in self.children)

    def height(self, theme: Theme, width: int) -> int:
        pairs = zip(self.children, self._widths(theme, width), strict=True)
        return max((child.height(theme, share) for child, share in pairs), default=0)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, x = rect, rect.x
        for child, width in zip(self.children, self._widths(theme, rect.width), strict=True):
            height = rect.height if self._stretch else child.height(theme, width)
            child.place(theme, Rect(x, rect.y + (rect.height - height) // 2, width, height))
            x += width + theme.px(self._gap)

    def _gaps(self, theme: Theme) -> int:
        return theme.px(self._gap) * max(0, len(self.children) - 1)

    def _widths(self, theme: Theme, width: int) -> list[int]:
        room = width - self._gaps(theme)
        asked = [0 if child.grow else child.width(theme) for child in self.children]
        shares = sum(child.grow for child in self.children)
        needs_room = any(child.grow and child.width(theme) for child in self.children)
        squeeze = min(1.0, room * (0.75 if needs_room else 1) / max(1, sum(asked)))
        spare = room - sum(asked) * squeeze
        return [
            int(spare * child.grow / shares if child.grow else own * squeeze)
            for child, own in zip(self.children, asked, strict=True)
        ]


class Flow(Widget):
    """Left to right, wrapping onto further lines. `align` runs from 0 (left) to 1 (right)."""

    def __init__(self, children: Children, gap: float = 8, align: float = 0) -> None:
        super().__init__(children)
        self._gap = gap
        self.align = align

    def width(self, theme: Theme) -> int:
        gaps = theme.px(self._gap) * max(0, len(self.children) - 1)
        return gaps + sum(child.width(theme) for child in self.children)

    def height(self, theme: Theme, width: int) -> int:
        return max((place.bottom for place in self._places(theme, width)), default=0)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        for child, place in zip(self.children, self._places(theme, rect.width), strict=True):
            child.place(theme, place.move(rect.topleft))

    def _places(self, theme: Theme, width: int) -> list[Rect]:
        gap = theme.px(self._gap)
        lines: list[list[Rect]] = []
        for child in self.children:
            own = min(width, child.width(theme))
            if not lines or lines[-1][-1].right + gap + own > width:
                lines.append([])
            x = lines[-1][-1].right + gap if lines[-1] else 0
            lines[-1].append(Rect(x, 0, own, child.height(theme, own)))
        places, y = [], 0
        for line in lines:
            tallest = max(place.height for place in line)
            shift = round((width - line[-1].right) * self.align)
            places += [place.move(shift, y + (tallest - place.height) // 2) for place in line]
            y += tallest + gap
        return places


class Grid(Widget):
    """Equal columns, as many as fit at `narrowest` each. With `fill`, few children widen."""

    def __init__(
        self, children: Children, narrowest: float, gap: float = 12, *, fill: bool = True
    ) -> None:
        super().__init__(children)
        self._fill = fill
        self._narrowest = narrowest
        self._gap = gap

    def height(self, theme: Theme, width: int) -> int:
        return self._rows(theme, width).height(theme, width)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        self._rows(theme, rect.width).place(theme, rect)

    def _rows(self, theme: Theme, width: int) -> Column:
        fitting = (width + theme.px(self._gap)) // theme.px(self._narrowest + self._gap)
        columns = max(1, min(fitting, len(self.children)) if self._fill else fitting)
        cells = [*self.children, *(Space() for _ in range(-len(self.children) % columns))]
        rows = [
            Row(
                [cell.growing() for cell in cells[start : start + columns]], self._gap, stretch=True
            )
            for start in range(0, len(cells), columns)
        ]
        return Column(rows, self._gap)


class Padded(Widget):
    def __init__(self, child: Widget, across: float, down: float, key: str = "") -> None:
        super().__init__([child], key)
        self._padding = (across, down)

    def width(self, theme: Theme) -> int:
        return super().width(theme) + 2 * theme.px(self._padding[0])

    def height(self, theme: Theme, width: int) -> int:
        across, down = map(theme.px, self._padding)
        return super().height(theme, width - 2 * across) + 2 * down

    def place(self, theme: Theme, rect: Rect) -> None:
        across, down = map(theme.px, self._padding)
        super().place(theme, rect.inflate(-2 * across, -2 * down))
        self.rect = rect


class Panel(Padded):
    """A slip of paper."""

    def __init__(self, child: Widget, padding: float = 18, *, marked: bool = False) -> None:
        super().__init__(child, padding, padding * 0.8)
        self._marked = marked

    def draw(self, paint: Paint) -> None:
        theme = paint.theme
        draw_paper(paint.canvas, theme, self.rect, 4)
        if self._marked:
            frame = self.rect.inflate(-2 * theme.px(3), -2 * theme.px(3))
            paint.canvas.box(frame, None, theme.px(3), theme.colours.accent, theme.px(1))
        super().draw(paint)


class Scroll(Widget):
    """A window onto a taller child, which is centred and no wider than `widest`."""

    MARGIN = 16

    def __init__(
        self, child: Widget, widest: float, *, middle: bool = False, margin: float = MARGIN
    ) -> None:
        super().__init__([child])
        self._margin = margin
        self.offset = 0
        self.hidden = 0  # pixels of the child that do not fit
        self._widest = widest
        self._middle = middle

    def height(self, theme: Theme, width: int) -> int:
        return super().height(theme, self._inner(theme, width)) + 2 * theme.px(self._margin)

    def place(self, theme: Theme, rect: Rect) -> None:
        width, margin = self._inner(theme, rect.width), theme.px(self._margin)
        whole = self.height(theme, rect.width)
        self.hidden = max(0, whole - rect.height)
        self.offset = min(self.offset, self.hidden)
        slack = max(0, rect.height - whole) // 2 if self._middle else 0
        top = rect.y + margin + slack - self.offset
        super().place(theme, Rect(rect.centerx - width // 2, top, width, whole - 2 * margin))
        self.rect = rect

    def scroll_by(self, pixels: float) -> bool:
        """Says whether it moved."""
        step = round(min(self.hidden, max(0, self.offset + pixels))) - self.offset
        self.offset += step
        for widget in self.children[0].walk():
            widget.rect = widget.rect.move(0, -step)
        return bool(step)

    def reveal(self, theme: Theme, area: Rect) -> None:
        wanted = area.inflate(0, theme.px(90))
        if wanted.top < self.rect.top:
            self.scroll_by(wanted.top - self.rect.top)
        elif wanted.bottom > self.rect.bottom:
            self.scroll_by(min(wanted.bottom - self.rect.bottom, area.top - self.rect.top))

    def track(self, theme: Theme) -> Rect:
        """Where the scroll bar can be grabbed."""
        width = theme.px(self._margin + 4)
        return Rect(self.rect.right - width, self.rect.y, width, self.rect.height)

    def draw(self, paint: Paint) -> None:
        with paint.canvas.clipped(self.rect):
            super().draw(paint)
        if self.hidden:
            theme = paint.theme
            track = self.track(theme).inflate(-theme.px(self._margin * 0.75), -theme.px(16))
            thumb = track.copy()
            share = self.rect.height / (self.rect.height + self.hidden)
            thumb.height = max(theme.px(30), round(track.height * share))
            thumb.y += (track.height - thumb.height) * self.offset // self.hidden
            paint.canvas.box(track, theme.colours.well, track.width // 2)
            paint.canvas.box(thumb, theme.colours.brass, track.width // 2)

    def _inner(self, theme: Theme, width: int) -> int:
        return min(theme.px(self._widest), width - 2 * theme.px(self._margin + 6))
