"""A hint's one sentence, on a slip of paper that points at the card to play."""

from pygame import Rect

from game.ui.draw.icons import pointer_mark
from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Padded, Panel, Row

_TAIL = 22  # design units


class HintSlip(Widget):
    """It stands on the foot of its box, and a second line reaches up over the table."""

    def __init__(self, text: str, card_x: float, more: Widget | None) -> None:
        super().__init__()
        self._text = text
        self._card_x = round(card_x)
        self._more = more
        self.children = [self._slip(Style.BOLD)]

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        for style in (Style.BOLD, Style.SMALL_BOLD):
            slip = self._slip(style)
            width = min(rect.width, slip.width(theme) + theme.px(4))
            area = Rect(0, 0, width, slip.height(theme, width))
            if area.height <= rect.height * 1.5:
                break
        area.midbottom = (self._card_x, rect.bottom - theme.px(4))
        area.x = min(max(area.x, rect.x), rect.right - width)
        slip.place(theme, area)
        self.children = [slip]

    def draw(self, paint: Paint) -> None:
        theme, slip = paint.theme, self.children[0].rect
        tail = pointer_mark(theme.px(_TAIL), theme.colours.selection)
        paint.canvas.centred(tail, (self._card_x, slip.bottom + theme.px(_TAIL * 0.25)))
        super().draw(paint)

    def _slip(self, style: Style) -> Widget:
        words = Padded(Label(self._text, style, align=CENTRE), 8, 0)
        return Panel(Row([words.growing(), self._more], 4), 4)
