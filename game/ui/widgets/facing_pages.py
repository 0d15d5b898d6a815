"""An open booklet: blocks run down the left page and then the right."""

from itertools import accumulate

from pygame import Rect

from game.ui.draw.paper import draw_fold
from game.ui.draw.theme import Theme
from game.ui.widgets.base import Paint
from game.ui.widgets.layout import Children, Column, Row

_NARROWEST = 800  # design units; under it there is one page
_GUTTER = 64
_PAGE_HEIGHT = 490


class FacingPages(Column):
    def __init__(self, blocks: Children, gap: float = 12) -> None:
        super().__init__(blocks, gap)
        self._heights: dict[tuple[Theme, int], int] = {}  # every container above asks again

    def height(self, theme: Theme, width: int) -> int:
        if (theme, width) not in self._heights:
            self._heights[theme, width] = self._laid_out(theme, width).height(theme, width)
        return self._heights[theme, width]

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        self._laid_out(theme, rect.width).place(theme, rect)

    def draw(self, paint: Paint) -> None:
        theme = paint.theme
        if self._page_width(theme, self.rect.width) < self.rect.width:
            # It runs the whole height of the sheet, whose edges cut it.
            draw_fold(paint.canvas, theme, Rect(self.rect.centerx, 0, 0, theme.size[1]))
        super().draw(paint)

    def _page_width(self, theme: Theme, width: int) -> int:
        return (width - theme.px(_GUTTER)) // 2 if width >= theme.px(_NARROWEST) else width

    def _laid_out(self, theme: Theme, width: int) -> Column:
        """What two pages cannot hold starts two more below, so that nobody reads back upwards."""
        page = self._page_width(theme, width)
        if page == width:
            return Column(self.children, self._gap)
        blocks, spreads = self.children, []
        while blocks:
            heights = [each.height(theme, page) + theme.px(self._gap) for each in blocks]
            count, split = _fill_two_pages(heights, theme.px(_PAGE_HEIGHT))
            pages = [
                Column(part, self._gap).growing() for part in (blocks[:split], blocks[split:count])
            ]
            spreads.append(Row(pages, _GUTTER, stretch=True))
            blocks = blocks[count:]
        return Column(spreads, 3 * self._gap)


class TwoPages(FacingPages):
    """Two blocks, each with a page to itself however long it is."""

    def _laid_out(self, theme: Theme, width: int) -> Column:
        if self._page_width(theme, width) == width:
            return Column(self.children, self._gap)
        pages = [Column([each]).growing() for each in self.children]
        return Column([Row(pages, _GUTTER, stretch=True)])


def _fill_two_pages(heights: list[int], tallest: int) -> tuple[int, int]:
    """How many blocks fit, and how many of them go on the left for the two to be most level."""
    ends = list(accumulate(heights))
    for count in range(len(ends), 1, -1):
        height, split = min(
            (max(end, ends[count - 1] - end), -n) for n, end in enumerate(ends[:count], 1)
        )
        if height <= tallest:
            return count, -split
    return 1, 1
