"""The course of a round, as a graph and as numbered moves. Either can be clicked to go there."""

import math
from collections.abc import Callable, Sequence

from pygame import Rect

from game.controller.activities.variation import Variation
from game.engine.seating import Seat
from game.i18n.chance_words import percent
from game.i18n.figures import either
from game.i18n.language import _, percentage
from game.ui.cards.faces import chip
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.platform.actions import Action
from game.ui.table.pad_and_piles.lettering import fitted
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import draw_focus
from game.ui.widgets.charts import stroke

Go = Callable[[int], object]
_ROW = 26


class _Course(Widget):
    repeats = True
    looks_pressed = False

    def __init__(self, key: str, place: int, go: Go) -> None:
        super().__init__(key=key)
        self._place = place
        self._go = go

    def take(self, action: Action) -> bool:
        if action in (Action.LEFT, Action.RIGHT):
            self._go(self._place + (1 if action is Action.RIGHT else -1))
        return action in (Action.LEFT, Action.RIGHT)


class Graph(_Course):
    """A side's chance of winning the match. `marks` are the seat's mistakes, each a drop in red."""

    def __init__(
        self,
        title: str,
        curve: Sequence[float],
        marks: Sequence[int],
        place: int,
        height: float,
        go: Go,
    ) -> None:
        super().__init__("graph", place, go)
        self.text = title
        self._curve = curve
        self._marks = marks
        self._height = height
        self._plot = Rect()

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._height)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        self._plot = rect.inflate(-theme.px(54), -theme.px(29)).move(theme.px(17), theme.px(6))

    def spoken(self) -> str:
        about = _("How the round went. The left and right arrows step through it.")
        chance = percent(self._curve[min(self._place, len(self._curve) - 1)])
        return f"{about} {self.text}" + either(f", {chance}.", ".")

    @property
    def scale(self) -> tuple[int, int]:
        """The bottom and the top, in whole tens per cent."""
        bottom = min(90, 10 * math.floor(10 * min(self._curve)))
        return bottom, max(bottom + 10, 10 * math.ceil(10 * max(self._curve)))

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
        title = fitted(self.text, Type.of(theme, Style.TINY_BOLD), plot.width, colours.text)
        canvas.centred(title, (plot.centerx, self.rect.y + theme.px(9)))
        self._draw_scale(paint)
        cursor = Rect(0, plot.y, theme.px(3), plot.height).inflate(0, theme.px(6))
        cursor.centerx = round(points[min(self._place, len(points) - 1)][0])
        canvas.fill(cursor, colours.focus)
        within = tuple((x - plot.x, y - plot.y) for x, y in points)
        canvas.centred(stroke(within, plot.size, theme.px(2), colours.chosen, dot=0.5), plot.center)
        for place in self._marks:
            (x, y), (right, low) = points[place], points[min(place + 1, len(points) - 1)]
            wide, deep = round(right - x), round(max(0, low - y))
            drop = stroke(((0, 0), (wide, deep)), (wide, deep), theme.px(4), colours.accent, 0.5)
            canvas.centred(drop, (x + wide / 2, y + deep / 2))
            spot = Rect(points[place], (0, 0)).inflate(theme.px(9), theme.px(9))
            canvas.box(spot, colours.accent, spot.width // 2)
        draw_focus(paint, self)

    def _draw_scale(self, paint: Paint) -> None:
        """A rule at every ten while they can be told apart, and figures at the ends."""
        theme, colours, plot = paint.theme, paint.theme.colours, self._plot
        bottom, top = self.scale
        is_fine = 10 * plot.height / (top - bottom) >= theme.px(6)
        for share in range(bottom, top + 1, 10):
            y, is_even = round(self._y_of(share / 100)), share == 50
            if is_fine or is_even or share in self.scale:
                rule = Rect(plot.x, y, plot.width, theme.px(1.5 if is_even else 1))
                paint.canvas.fill(rule, colours.brass if is_even else colours.shaded)
            if share in self.scale:
                figure = Type.of(theme, Style.TINY_BOLD).render(percentage(share), colours.quiet)
                paint.canvas.centred(figure, (self.rect.x + theme.px(22), y))

    def _y_of(self, chance: float) -> float:
        bottom, top = self.scale
        return self._plot.y + self._plot.height * (top - 100 * chance) / (top - bottom)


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
