"""A value from 0 to 100, set by sliding a counter along a line."""

from collections.abc import Callable

from pygame import Rect

from game.i18n.language import _, percentage
from game.ui.draw.paper import draw_shadow
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.platform.actions import Action
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import draw_focus

_STEP = 5
_KNOB, _FIGURE = 26, 58


class Slider(Widget):
    """`choose` is called when the value is settled, not all along a drag."""

    repeats = True
    slides = True

    def __init__(
        self,
        key: str,
        title: str,
        value: int,
        choose: Callable[[int], object],
    ) -> None:
        super().__init__(key=key)
        self.value = value
        self.track = Rect()
        self._title = title
        self._choose = choose

    def width(self, theme: Theme) -> int:
        return theme.px(300)

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(37)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        inset = theme.px(_KNOB / 2 + 2)
        self.track = Rect(rect.x + inset, 0, rect.width - 2 * inset - theme.px(_FIGURE), 0)

    def spoken(self) -> str:
        return _("{name}: {value}").format(name=self._title, value=percentage(self.value))

    def slide(self, position: tuple[int, int]) -> None:
        share = (position[0] - self.track.x) / max(1, self.track.width)
        self.value = min(100, max(0, round(share * 100 / _STEP) * _STEP))

    def settle(self) -> None:
        self._choose(self.value)

    def take(self, action: Action) -> bool:
        if action not in (Action.LEFT, Action.RIGHT):
            return False
        self.value = min(100, max(0, self.value + (_STEP if action is Action.RIGHT else -_STEP)))
        self.settle()
        return True

    def draw(self, paint: Paint) -> None:
        theme, colours, canvas = paint.theme, paint.theme.colours, paint.canvas
        track = Rect(self.track.x, 0, self.track.width, 2 * theme.px(4))
        track.centery = self.rect.centery
        knob = Rect(0, 0, 2 * theme.px(_KNOB / 2), 2 * theme.px(_KNOB / 2))
        knob.center = (track.x + track.width * self.value // 100, track.centery)
        canvas.box(track, colours.well, track.height, colours.brass, theme.px(1))
        filled = Rect(track.topleft, (knob.centerx - track.x, track.height))
        canvas.box(filled, colours.chosen, track.height)
        draw_shadow(canvas, theme, knob.inflate(-theme.px(8), -theme.px(8)), 4)
        fill = colours.control_hover if paint.hovered is self else colours.control
        canvas.box(knob, fill, knob.width, colours.chosen, theme.px(2.5))
        canvas.box(knob.inflate(-2 * theme.px(9), -2 * theme.px(9)), colours.accent, knob.width)
        figure = Type.of(theme, Style.SMALL_BOLD).render(percentage(self.value), colours.text)
        right = self.rect.right - theme.px(6)
        canvas.image(figure, (right - figure.width, track.centery - figure.height / 2))
        draw_focus(paint, self)
