"""An open booklet: blocks run down the left page and then the right."""

from itertools import accumulate

from pygame import Rect

from game.ui.draw.paper import draw_fold
from game.ui.draw.theme import Theme
from game.ui.widgets.base import Paint
from game.ui.widgets.layout import Children, Column

_NARROWEST = 800  # design units; under it there is one page
_GUTTER = 64


class FacingPages(Column):
    def __init__(self, blocks: Children, gap: float = 12) -> None:
        super().__init__(blocks, gap)

    def height(self, theme: Theme, width: int) -> int:
        page = self._page_width(theme, width)
        return max(each.height(theme, page) for each in self._pages(theme, width))

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, width = rect, self._page_width(theme, rect.width)
        for page, x in zip(
            self._pages(theme, rect.width), (rect.x, rect.right - width), strict=False
        ):
            page.place(theme, Rect(x, rect.y, width, rect.height))

    def draw(self, paint: Paint) -> None:
        theme = paint.theme
        if self._page_width(theme, self.rect.width) < self.rect.width:
            # It runs the whole height of the sheet, whose edges cut it.
            draw_fold(paint.canvas, theme, Rect(self.rect.centerx, 0, 0, theme.size[1]))
        super().draw(paint)

    def _page_width(self, theme: Theme, width: int) -> int:
        return (width - theme.px(_GUTTER)) // 2 if width >= theme.px(_NARROWEST) else width

    def _pages(self, theme: Theme, width: int) -> list[Column]:
        """Split where the two come out most nearly level."""
        page = self._page_width(theme, width)
        if page == width or not self.children:
            return [Column(self.children, self._gap)]
        ends = list(accumulate(c.height(theme, page) + theme.px(self._gap) for c in self.children))
        split = 1 + min(range(len(ends)), key=lambda n: abs(2 * ends[n] - ends[-1]))
        return [Column(self.children[:split], self._gap), Column(self.children[split:], self._gap)]
