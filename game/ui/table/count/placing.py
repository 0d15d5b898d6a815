"""Where paper lies: on the cloth under the faces if it can, and over them if it must."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TypeVar

from pygame import Rect

from game.ui.draw.theme import Theme
from game.ui.widgets.base import Widget

FACES, BUBBLES, HANDS = 0.22, 0.31, 0.345  # how far down the window each reaches
_ABOVE, _BELOW, _BESIDE = 9, 9, 10  # design units, for the binding and the sheets beneath

W = TypeVar("W", bound=Widget)


def width_for(theme: Theme, wanted: float) -> int:
    return min(theme.px(wanted), theme.size[0] - 2 * theme.px(_BESIDE))


def fitting(
    theme: Theme, width: int, versions: Sequence[Callable[[], W]], keeps_clear: Mapping[float, int]
) -> W:
    """The first of `versions` to fit, each being smaller than the last.

    `keeps_clear` says how many of them are good enough to try below each line above the cloth.
    """

    @cache
    def measured(number: int) -> tuple[W, int]:
        paper = versions[number]()
        return paper, paper.height(theme, width)

    for top, count in (*keeps_clear.items(), (0.0, len(versions))):
        room = _room(theme, top).height
        if measured(count - 1)[1] <= room:
            return next(paper for paper, height in map(measured, range(count)) if height <= room)
    return measured(len(versions) - 1)[0]


def lying(theme: Theme, size: tuple[int, int]) -> Rect:
    cloth, area = _room(theme, HANDS), Rect((0, 0), size)
    area.center = cloth.center
    area.bottom = min(area.bottom, cloth.bottom)
    return area


def _room(theme: Theme, top: float) -> Rect:
    y = round(theme.size[1] * top) + theme.px(_ABOVE)
    return Rect(0, y, theme.size[0], theme.size[1] - theme.px(_BELOW) - y)
