"""The things that lie on the title's table, each a way to another screen."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.engine.cards import parse_cards
from game.ui.draw.paper import draw_paper
from game.ui.draw.svg import thing_picture
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint
from game.ui.widgets.buttons import Tile
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Padded, Row
from game.ui.widgets.pictures import Drawing

CARDS = "cards"  # drawn from the deck in use; every other thing is a file in `assets/things/`
_MARGIN = 7  # beside a label's words
HAND = parse_cards("3C 4S 7D")


class Thing(Tile):
    """A picture over a paper label. It lifts when pointed at."""

    def __init__(
        self,
        name: str,
        text: str,
        action: Callable[[], object],
        key: str,
        height: float,
        count: int = 0,
    ) -> None:
        """A `count` above one is pinned to the picture, where it cannot wrap the label."""
        self._badge = str(count) if count > 1 else ""
        self.text = text
        self._name = name
        self._height = height
        self._label = Padded(Label(text, Style.SMALL_BOLD, align=CENTRE), _MARGIN, 4)
        parts = [Drawing(height, height, self._draw_picture), Flow([self._label], align=CENTRE)]
        spoken = f"{text} ({count})" if self._badge else ""
        super().__init__(Column(parts, 2), action, key, padding=(0, 3), name=spoken)

    def label_widths(self, theme: Theme) -> tuple[int, int]:
        """On one line, and on two."""
        measure, words = Type.of(theme, Style.SMALL_BOLD).width, self.text.split(" ")
        halves = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words))]
        margins = 2 * theme.px(_MARGIN + 1)
        whole, split = measure(self.text), min(max(map(measure, each)) for each in halves)
        least = theme.px(self._height * 1.1)
        return max(least, whole + margins), max(least, split + margins)

    def draw_ground(self, paint: Paint) -> None:
        theme = paint.theme
        draw_paper(paint.canvas, theme, self._label.rect, 3)
        if paint.hovered is self:
            paint.canvas.box(self._label.rect, None, theme.px(5), theme.colours.accent, theme.px(2))

    def _draw_picture(self, paint: Paint, area: Rect) -> None:
        y = area.centery - paint.theme.px(5) * (paint.hovered is self)
        if self._name != CARDS:
            paint.canvas.centred(thing_picture(self._name, area.height), (area.centerx, y))
            if self._badge:
                self._draw_badge(paint, (area.centerx + area.height * 0.45, y - area.height * 0.3))
            return
        height = round(area.height * 0.8)
        for offset, card in enumerate(HAND, -1):
            centre = (
                area.centerx + offset * height * 0.36,
                y + (abs(offset) - 0.5) * height * 0.06,
            )
            paint.canvas.centred(paint.art.resting(card, height, -offset * 13), centre)

    def _draw_badge(self, paint: Paint, centre: tuple[float, float]) -> None:
        theme, colours = paint.theme, paint.theme.colours
        figure = Type.of(theme, Style.SMALL_BOLD).render(self._badge, colours.on_accent)
        side = figure.height + theme.px(4)
        disc = Rect(0, 0, max(side, figure.width + theme.px(12)), side).move_to(center=centre)
        paint.canvas.box(disc, colours.accent, side // 2, colours.on_accent, theme.px(1.5))
        paint.canvas.centred(figure, disc.center)


class ThingRow(Row):
    """Evenly spaced where there is room. Otherwise the longest labels take two lines."""

    def __init__(self, things: Sequence[Thing]) -> None:
        super().__init__(things, 4, stretch=True)
        self._things = things

    def _widths(self, theme: Theme, width: int) -> list[int]:
        room, count = width - self._gaps(theme), len(self._things)
        needs = [each.label_widths(theme) for each in self._things]
        widths = [whole for whole, _ in needs]
        if max(widths) * count <= room:
            return [room // count] * count
        for place in sorted(range(count), key=lambda place: needs[place][1] - needs[place][0]):
            if sum(widths) > room:
                widths[place] = needs[place][1]
        spare = (room - sum(widths)) // count
        return [each + spare for each in widths]
