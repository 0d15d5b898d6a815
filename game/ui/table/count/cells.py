"""What is written in one side's column: an entry on a line, and the total.

Their figures have one size each, whatever the room, so that they grow with the text.
"""

from pygame import Rect

from game.engine.match import Match
from game.engine.seating import Side
from game.i18n.count_lines import SideEntry, leaders
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.table.count.pace import Pace
from game.ui.table.count.stationery import crown, ink_of, ring, swollen, tick, wash_of
from game.ui.widgets.base import Paint, Widget

_FIGURE, _POINTS, _SUM, _TOTAL = 22, 21, 17, 32  # design units, as are all sizes here
_LINE, _STAMP, _LOOP = 27, 24, 43  # heights
_GAP = 5
_TICKS_FROM = 230  # a narrower column has the points without their tick
_CROWNS_FROM = 116
_TICK, _BESIDE_CARDS = 23, 86  # the second is for a figure, a stamp and their gaps


def room_for_cards(column: float, *, stacked: bool = False) -> float:
    """About how wide they may lie in a cell of that width."""
    return column - (2 * _GAP if stacked else _BESIDE_CARDS + _TICK * (column > _TICKS_FROM))


class Cell(Widget):
    """The figure compared, its cards, and at the far end the points, stamped as they are won."""

    def __init__(
        self,
        entry: SideEntry,
        place: tuple[int, Side],
        pace: Pace,
        cards: Widget | None,
        *,
        stacked: bool = False,
    ) -> None:
        super().__init__([cards])
        self.text = f"{entry.figure} +{entry.points}" if entry.points else entry.figure
        self.line, self.side = place
        self.points_at = (0, 0)
        self._entry = entry
        self._pace = pace
        self._stacked = stacked
        self.figure_at = (0, 0)

    def height(self, theme: Theme, width: int) -> int:
        cards = super().height(theme, self._room_for_cards(theme, width)[1])
        if self._stacked and cards:
            return cards + theme.px(_STAMP + 6)
        return max(cards + theme.px(6), theme.px(_LINE))

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, inner = rect, rect.inflate(-2 * theme.px(_GAP), -theme.px(5))
        figure, points = self._widths(theme)
        y = rect.centery
        if self._stacked:
            y = inner.bottom - theme.px(_STAMP / 2)
            inner.height -= theme.px(_STAMP)
        self.figure_at = (inner.left + figure // 2, y)
        self.points_at = (inner.right - self._tick_width(theme, rect.width) - points // 2, y)
        left, width = self._room_for_cards(theme, rect.width)
        for child in self.children:
            child.place(theme, Rect(rect.x + left, inner.y, width, inner.height))

    def overflows(self, theme: Theme) -> bool:
        return sum(self._widths(theme)) > self.rect.width

    def draw(self, paint: Paint) -> None:
        if not self._pace.shows(self.line):
            return
        theme, canvas = paint.theme, paint.canvas
        ticks, ink = self._pace.ticked(self.side, self.line), ink_of(self.side, theme)
        if ticks:
            area = self.rect.inflate(-theme.px(5), -theme.px(3)).move(1, 0)
            canvas.box(area, wash_of(self.side, theme), theme.px(6))
        super().draw(paint)
        figures, points = self._types(theme)
        canvas.centred(figures.render(self._entry.figure, theme.colours.text), self.figure_at)
        if ticks:
            swell = self._pace.swell(ticks[-1].time)
            stamp = Rect(0, 0, self._widths(theme)[1] * swell, theme.px(_STAMP - 1) * swell)
            stamp.center = self.points_at
            canvas.box(stamp, ink, stamp.height // 2)
            won = points.render(f"+{len(ticks)}", wash_of(self.side, theme))
            canvas.centred(swollen(won, swell), self.points_at)
            if across := self._tick_width(theme, self.rect.width):
                mark = swollen(tick(theme.px(19), ink), swell)
                canvas.centred(mark, (stamp.right + across / 2, stamp.centery))

    def _tick_width(self, theme: Theme, width: int) -> int:
        return theme.px(_TICK) if width > theme.px(_TICKS_FROM) else 0

    def _room_for_cards(self, theme: Theme, width: int) -> tuple[int, int]:
        """How far into the cell they start, and how wide they may lie."""
        gap, (figure, points) = theme.px(_GAP), self._widths(theme)
        if self._stacked:
            return gap, width - 2 * gap
        is_narrow = not self._tick_width(theme, width)
        left = gap + (0 if is_narrow and not self._entry.figure else figure + theme.px(3))
        right = 0 if is_narrow and not self._entry.points else points + theme.px(4)
        return left, width - left - right - self._tick_width(theme, width) - gap

    def _types(self, theme: Theme) -> tuple[Type, Type]:
        return Type(Style.HEADING.face, theme.px(_FIGURE)), Type(Style.BOLD.face, theme.px(_POINTS))

    def _widths(self, theme: Theme) -> tuple[int, int]:
        figures, points = self._types(theme)
        widest = points.width(f"+{max(1, self._entry.points)}")
        return figures.width("88") + theme.px(8), widest + theme.px(12)


class Total(Widget):
    """Runs up with the points, and is ringed and crowned at the end if it leads."""

    def __init__(self, match: Match, side: Side, pace: Pace) -> None:
        super().__init__()
        self._before = before = match.totals_before_round[side]
        self._won = won = match.results[-1].points[side]
        self.adds_up = len(match.results) > 1 or bool(match.record.head_start)
        self.text = f"{before} + {won} = {before + won}" if self.adds_up else str(won)
        self.leads = side in leaders(match)
        self._side = side
        self._pace = pace

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(_LOOP + (2 if self._is_one_line(theme, width) else _SUM + 3))

    def overflows(self, theme: Theme) -> bool:
        addition = self._small(theme).width(self._sum(self._won)) * self.adds_up
        return max(addition, self._loop(theme)[0]) > self.rect.width

    def draw(self, paint: Paint) -> None:
        theme, canvas, pace = paint.theme, paint.canvas, self._pace
        ticks, ink = pace.ticked(self._side), ink_of(self._side, theme)
        loop = self._loop(theme)
        x, y = self.rect.center
        if self.adds_up:
            addition = self._small(theme).render(self._sum(len(ticks)), theme.colours.quiet)
            if self._is_one_line(theme, self.rect.width):
                x += self._small(theme).width(self._sum(self._won)) // 2 - theme.px(10)
                canvas.centred(addition, (x - (loop[0] + addition.width) / 2 - theme.px(3), y))
            else:
                canvas.centred(addition, (x, y - theme.px(_LOOP / 2 - 2)))
                y += theme.px(_SUM / 2 + 2)
        figure = self._large(theme).render(str(self._before + len(ticks)), ink)
        canvas.centred(swollen(figure, pace.swell(ticks[-1].time) if ticks else 1), (x, y))
        if self.leads and pace.shows_totals:
            swell = pace.swell(pace.totals_at)
            canvas.centred(swollen(ring(loop, ink), swell), (x, y))
            if self.rect.width >= theme.px(_CROWNS_FROM):
                badge = swollen(crown(theme.px(20)), swell)
                canvas.centred(badge, (x + loop[0] * 0.5 + badge.width * 0.3, y - loop[1] * 0.1))

    def _sum(self, won: int) -> str:
        return f"{self._before} + {won} ="

    def _small(self, theme: Theme) -> Type:
        return Type(Style.HEADING.face, theme.px(_SUM))

    def _large(self, theme: Theme) -> Type:
        return Type("serif-italic", theme.px(_TOTAL))

    def _loop(self, theme: Theme) -> tuple[int, int]:
        figure = self._large(theme).width(str(self._before + self._won))
        return figure + theme.px(30), theme.px(_LOOP)

    def _is_one_line(self, theme: Theme, width: int) -> bool:
        """The same for every side, whatever its figures."""
        return not self.adds_up or width >= self._small(theme).width("88 + 88 =") + theme.px(92)
