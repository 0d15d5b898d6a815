"""The course of a round, as a graph and as numbered moves. Either can be clicked to go there."""

import math
from collections.abc import Callable, Sequence

from pygame import Rect

from game.controller.activities.variation import Variation
from game.engine.seating import Seat
from game.i18n.figures import either
from game.i18n.language import _, decimal
from game.ui.cards.faces import chip
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.platform.actions import Action
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import draw_focus
from game.ui.widgets.charts import stroke

Go = Callable[[int], object]
_ROW = 26


class _Course(Widget):
    repeats = True

    def __init__(self, key: str, place: int, go: Go) -> None:
        super().__init__(key=key)
        self._place = place
        self._go = go

    def take(self, action: Action) -> bool:
        if action in (Action.LEFT, Action.RIGHT):
            self._go(self._place + (1 if action is Action.RIGHT else -1))
        return action in (Action.LEFT, Action.RIGHT)


class Graph(_Course):
    """Above the line the seat's side can expect to win the round. `marks` are its mistakes."""

    def __init__(
        self, curve: Sequence[float], marks: Sequence[int], place: int, height: float, go: Go
    ) -> None:
        super().__init__("graph", place, go)
        self._curve = curve
        self._marks = marks
        self._height = height
        self._plot = Rect()

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._height)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        self._plot = rect.inflate(-theme.px(48), -theme.px(22)).move(theme.px(12), 0)

    def spoken(self) -> str:
        about = _("How the round went. The left and right arrows step through it.")
        lead = decimal(self._curve[min(self._place, len(self._curve) - 1)], signed=True)
        return either(f"{about} " + _("Expected lead here: {points}.").format(points=lead), about)

    @property
    def scale(self) -> list[int]:
        """Whole points of lead: the top, level and the bottom."""
        return [math.ceil(max(1, *self._curve)), 0, math.floor(min(-1, *self._curve))]

    def point(self, place: int) -> tuple[float, float]:
        across = place / (len(self._curve) - 1)
        return self._plot.x + self._plot.width * across, self._y_of(self._curve[place])

    def activate(self, position: tuple[int, int] | None = None) -> None:
        if position is None:
            return
        reach = self.rect.height / 8
        marked = [
            each
            for each in self._marks
            if Rect(self.point(each), (0, 0)).inflate(2 * reach, 2 * reach).collidepoint(position)
        ]
        places = marked or range(len(self._curve))
        self._go(min(places, key=lambda each: abs(self.point(each)[0] - position[0])))

    def draw(self, paint: Paint) -> None:
        theme, canvas, colours, plot = paint.theme, paint.canvas, paint.theme.colours, self._plot
        canvas.box(self.rect, colours.well, theme.px(6), colours.edge, theme.px(1))
        points = [self.point(each) for each in range(len(self._curve))]
        small = Type.of(theme, Style.TINY_BOLD)
        self._draw_scale(paint)
        cursor = Rect(0, self.rect.y + 1, theme.px(3), self.rect.height - 2)
        cursor.centerx = round(points[min(self._place, len(points) - 1)][0])
        canvas.fill(cursor, colours.focus)
        within = tuple((x - plot.x, y - plot.y) for x, y in points)
        canvas.centred(stroke(within, plot.size, theme.px(2), colours.chosen, dot=0.5), plot.center)
        for place in self._marks:
            spot = Rect(points[place], (0, 0)).inflate(theme.px(20), theme.px(20))
            canvas.box(spot, colours.accent, spot.width // 2)
            canvas.centred(small.render(str(place + 1), colours.on_accent), spot.center)
        draw_focus(paint, self)

    def _draw_scale(self, paint: Paint) -> None:
        """A rule at every point while they can be told apart, and figures at the ends."""
        theme, colours, plot, (top, _, bottom) = (
            paint.theme,
            paint.theme.colours,
            self._plot,
            self.scale,
        )
        is_fine = plot.height / (top - bottom) >= theme.px(6)
        for lead in range(bottom, top + 1) if is_fine else self.scale:
            rule = Rect(plot.x, round(self._y_of(lead)), plot.width, theme.px(1 if lead else 1.5))
            paint.canvas.fill(rule, colours.shaded if lead else colours.brass)
        for lead in self.scale:
            y = self._y_of(lead)
            if lead or min(y - plot.top, plot.bottom - y) >= theme.px(12):
                text = decimal(lead, 0, signed=bool(lead))
                figure = Type.of(theme, Style.TINY_BOLD).render(text, colours.quiet)
                paint.canvas.centred(figure, (self.rect.x + theme.px(15), y))

    def _y_of(self, value: float) -> float:
        top, _, bottom = self.scale
        return self._plot.y + self._plot.height * (top - value) / (top - bottom)


class MoveGrid(_Course):
    """The card of each move. With too few `rows`, those around the present move show."""

    def __init__(
        self,
        variation: Variation,
        seat: Seat,
        marks: Sequence[int],
        columns: int,
        rows: int,
        go: Go,
    ) -> None:
        super().__init__("moves", variation.place, go)
        self._variation = variation
        self._seat = seat
        self._marks = marks
        self._columns, self._rows = columns, rows
        last_row = max(0, len(variation.moves) - 1) // columns
        first = max(0, min(variation.place // columns - (rows - 1) // 2, last_row - rows + 1))
        self.shown = range(first * columns, min(len(variation.moves), (first + rows) * columns))

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(_ROW) * self._rows

    def spoken(self) -> str:
        return _("The moves. The left and right arrows step through them.")

    def cell(self, place: int) -> Rect:
        row, column = divmod(place - self.shown.start, self._columns)
        width, height = self.rect.width / self._columns, self.rect.height / self._rows
        return Rect(self.rect.x + column * width, self.rect.y + row * height, width, height)

    def activate(self, position: tuple[int, int] | None = None) -> None:
        for place in self.shown:
            if position and self.cell(place).collidepoint(position):
                self._go(place)

    def draw(self, paint: Paint) -> None:
        for place in self.shown:
            self._draw_move(paint, place)
        draw_focus(paint, self)

    def _draw_move(self, paint: Paint, place: int) -> None:
        theme, canvas, colours = paint.theme, paint.canvas, paint.theme.colours
        variation, cell = self._variation, self.cell(place).inflate(-theme.px(2), -theme.px(2))
        is_own = variation.state_at(place).board.to_move == self._seat
        is_imagined = variation.branch is not None and place >= variation.branch
        fill, ink = (colours.shaded, colours.text) if is_own else (colours.panel, colours.quiet)
        if is_imagined:
            fill, ink = colours.selection, colours.text
        elif place in self._marks:
            fill, ink = colours.accent, colours.on_accent
        edge = colours.focus if place == self._place else colours.edge
        canvas.box(cell, fill, theme.px(4), edge, theme.px(3 if place == self._place else 1))
        tag = chip(paint.art.deck, variation.moves[place].card, theme.px(17))
        canvas.image(tag, (cell.right - tag.width - theme.px(3), cell.centery - tag.height / 2))
        room = cell.width - tag.width - theme.px(4)
        number = Type("text", theme.px(12)).fitted(str(place + 1), room).render(str(place + 1), ink)
        canvas.centred(number, (cell.x + theme.px(2) + room / 2, cell.centery))
        if variation.moves[place].take:
            line = Rect(cell.right - tag.width - theme.px(2), cell.bottom - theme.px(4), 0, 0)
            canvas.fill(Rect(line.topleft, (tag.width - theme.px(2), theme.px(2))), ink)
