"""What is written in one side's column: an entry on a line, and the total."""

from dataclasses import replace

from pygame import Rect

from game.engine.seating import Side
from game.i18n.count_lines import Entry
from game.ui.cards.sprites import CardArt, Look
from game.ui.draw.canvas import Canvas
from game.ui.draw.text import Type
from game.ui.draw.theme import INK, PAPER, Style, Theme
from game.ui.table.count.pace import Pace
from game.ui.table.count.stationery import GOLD, crown, ink_of, ring, swollen, tick, wash_of
from game.ui.widgets.base import Paint, Widget

_GAP = 5
_TICKS_FROM = 230  # a narrower column has the points without their tick


class Evidence(Widget):
    """The cards behind an entry, overlapping as they must."""

    def __init__(self, art: CardArt, entry: Entry, height: float, *, face_down: bool) -> None:
        super().__init__()
        self._art = art
        self._entry = entry
        self._height = height
        self._face_down = face_down
        self._drawn: tuple[int, Canvas] | None = None  # for this version of the cards' pictures

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._height)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, self._drawn = rect, None

    def draw(self, paint: Paint) -> None:
        """Laid out once, since a pad can hold a hundred cards."""
        version = self._art.masters.version
        if self._drawn is None or self._drawn[0] != version:
            self._drawn = (version, Canvas(paint.theme.size))
            self._lay_out(replace(paint, canvas=self._drawn[1]))
        paint.canvas.items += self._drawn[1].items

    def _lay_out(self, paint: Paint) -> None:
        theme, entry, height = paint.theme, self._entry, paint.theme.px(self._height)
        width, small = self._art.deck.width(height), Type.of(theme, Style.TINY_BOLD)
        tag = small.width("18") + theme.px(4)
        step = width * 0.16 if self._face_down else max(width * 1.08, tag * bool(entry.values))
        step = min(step, (self.rect.width - width) / max(1, len(entry.cards) - 1))
        wild, worth = entry.wild or (None, 0)
        places = sorted(enumerate(entry.cards), key=lambda each: each[1] == wild)
        for place, card in places:
            centre = (self.rect.x + width / 2 + place * step, self.rect.centery)
            look = Look.PICKED if card == wild else Look.PLAIN
            shown = None if self._face_down else card
            paint.canvas.centred(self._art.resting(shown, height, 0, look), centre)
        for place, card in places:
            has_value = entry.values and step >= tag and height > 2 * small.pixels
            if card == wild or has_value:
                text = small.render(f"={worth}" if wild else str(entry.values[place]), INK)
                area = Rect(0, 0, text.width + theme.px(4), small.pixels + theme.px(1))
                area.centerx = round(self.rect.x + width / 2 + place * step)
                area.bottom = self.rect.centery + height // 2 + theme.px(2)
                fill = GOLD if wild else PAPER
                paint.canvas.box(area, fill, theme.px(4), theme.colours.brass, 1)
                paint.canvas.centred(text, area.center)


class Cell(Widget):
    """Cards, the figure compared, and the points as they are ticked."""

    def __init__(
        self,
        entry: Entry,
        place: tuple[int, Side],
        pace: Pace,
        size: float,
        cards: Evidence | None,
        *,
        stacked: bool,
        centred: bool,
    ) -> None:
        super().__init__([cards])
        self.text = f"{entry.figure} +{entry.points}" if entry.points else entry.figure
        self.line, self.side = place
        self.points_at = (0, 0)
        self._entry = entry
        self._pace = pace
        self._size = size
        self._stacked = stacked
        self._centred = centred
        self._figure_at = (0, 0)
        self._has_tick = False

    def height(self, theme: Theme, width: int) -> int:
        cards, figures = super().height(theme, width), theme.px(self._size * 1.15)
        tallest = cards + figures if self._stacked else max(cards, figures)
        return tallest + theme.px(7 if cards else 3)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, inner = rect, rect.inflate(-2 * theme.px(_GAP + 2), -theme.px(7))
        figure, points = self._widths(theme)
        self._has_tick = inner.width > theme.px(_TICKS_FROM)
        points += theme.px(self._size * 0.8) * self._has_tick
        y, right = rect.centery, inner.right
        if self._stacked and self.children:
            y = inner.bottom - theme.px(self._size * 0.5)
            inner.height -= theme.px(self._size * 1.15)
        else:
            inner.width -= points + (figure if self._entry.figure else 0) + theme.px(2)
        for child in self.children:
            child.place(theme, inner)
        if self._centred:
            right = min(right, rect.centerx + (figure + points) // 2)
        self.points_at = (right - points + self._widths(theme)[1] // 2, y)
        self._figure_at = (right - points - figure // 2, y)

    def overflows(self, theme: Theme) -> bool:
        return sum(self._widths(theme)) > self.rect.width

    def draw(self, paint: Paint) -> None:
        if not self._pace.shows(self.line):
            return
        theme, canvas = paint.theme, paint.canvas
        ticks, ink = self._pace.ticked(self.side, self.line), ink_of(self.side, theme)
        if ticks:
            area = self.rect.inflate(-theme.px(5), -theme.px(4)).move(1, 0)
            canvas.box(area, wash_of(self.side, theme), theme.px(6))
        super().draw(paint)
        figures, points = self._types(theme)
        canvas.centred(figures.render(self._entry.figure, theme.colours.quiet), self._figure_at)
        if ticks:
            swell = self._pace.swell(ticks[-1].time)
            canvas.centred(swollen(points.render(f"+{len(ticks)}", ink), swell), self.points_at)
            if self._has_tick:
                mark = swollen(tick(theme.px(self._size * 0.8), ink), swell)
                x = self.points_at[0] + self._widths(theme)[1] / 2
                canvas.image(mark, (x, self.points_at[1] - mark.height / 2))

    def _types(self, theme: Theme) -> tuple[Type, Type]:
        return (
            Type(Style.HEADING.face, theme.px(self._size * 0.8)),
            Type("serif-italic", theme.px(self._size)),
        )

    def _widths(self, theme: Theme) -> tuple[int, int]:
        figures, points = self._types(theme)
        widest = points.width(f"+{max(1, self._entry.points)}")
        return figures.width("88") + theme.px(self._size * 0.45), widest + theme.px(_GAP)


class Total(Widget):
    """Runs up with the points, and is ringed and crowned at the end if it leads."""

    def __init__(
        self, side: Side, before: int | None, won: int, pace: Pace, size: float, *, leads: bool
    ) -> None:
        """`before` is None in a first round, which has nothing to add to."""
        super().__init__()
        self.text = str(won) if before is None else f"{before} + {won} = {before + won}"
        self.leads = leads
        self._side = side
        self._before = before
        self._won = won
        self._pace = pace
        self._size = size

    def height(self, theme: Theme, width: int) -> int:
        above = 0 if self._is_one_line(theme, width) else self._small(theme).pixels + theme.px(3)
        return theme.px(self._size * 1.5) + above

    def draw(self, paint: Paint) -> None:
        theme, canvas, pace = paint.theme, paint.canvas, self._pace
        ticks, ink = pace.ticked(self._side), ink_of(self._side, theme)
        loop = self._loop(theme)
        x, y = self.rect.centerx, self.rect.bottom - theme.px(self._size * 0.72)
        if self._before is not None:
            addition = self._small(theme).render(self._sum(len(ticks)), theme.colours.quiet)
            if self._is_one_line(theme, self.rect.width):
                x += self._small(theme).width(self._sum(self._won)) // 2
                canvas.centred(addition, (x - (loop[0] + addition.width) / 2 - theme.px(3), y))
            else:
                canvas.centred(addition, (x, self.rect.top + addition.height / 2 + theme.px(1)))
        figure = self._large(theme).render(str((self._before or 0) + len(ticks)), ink)
        canvas.centred(swollen(figure, pace.swell(ticks[-1].time) if ticks else 1), (x, y))
        if self.leads and pace.shows_totals:
            swell = pace.swell(pace.totals_at)
            canvas.centred(swollen(ring(loop, ink), swell), (x, y))
            badge = swollen(crown(theme.px(self._size * 0.62)), swell)
            canvas.centred(badge, (x + loop[0] * 0.5 + badge.width * 0.3, y - loop[1] * 0.1))

    def _sum(self, won: int) -> str:
        return f"{self._before} + {won} ="

    def _small(self, theme: Theme) -> Type:
        return Type(Style.HEADING.face, theme.px(max(Style.TINY_BOLD.size, self._size * 0.55)))

    def _large(self, theme: Theme) -> Type:
        return Type("serif-italic", theme.px(self._size))

    def _loop(self, theme: Theme) -> tuple[int, int]:
        figure = self._large(theme).width(str((self._before or 0) + self._won))
        return figure + theme.px(self._size * 1.05), theme.px(self._size * 1.4)

    def _is_one_line(self, theme: Theme, width: int) -> bool:
        """The same for every side, whatever its figures."""
        needed = self._small(theme).width("88 + 88 =") + theme.px(self._size * 3.3)
        return self._before is None or width >= needed
