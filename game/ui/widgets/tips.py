"""The name of a button that shows only a symbol, drawn over every other widget."""

from pygame import Rect

from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import Label
from game.ui.widgets.layout import Panel


class _Tipped(Widget):
    def place(self, theme: Theme, rect: Rect) -> None:
        super().place(theme, rect)
        self.rect = self.children[0].rect

    def draw(self, paint: Paint) -> None:
        self.children[0].draw(paint)
        owner = next((each for each in (paint.hovered, paint.focused) if each and each.tip), None)
        if owner is None:
            return
        theme, tip = paint.theme, Panel(Label(owner.tip, Style.SMALL_BOLD), 8)
        area = Rect(0, 0, tip.width(theme), tip.height(theme, tip.width(theme)))
        below = 1 if owner.rect.centery < theme.size[1] / 2 else -1
        area.center = (owner.rect.centerx, owner.rect.centery + below * theme.px(44))
        tip.place(theme, area.clamp((0, 0), theme.size))
        tip.draw(paint)


def with_tips(root: Widget) -> Widget:
    return _Tipped([root]) if any(each.tip for each in root.walk()) else root
