"""Where paper lies: on the cloth under the faces if it can, and over them if it must."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TypeVar

from pygame import Rect

from game.ui.draw.theme import Theme
from game.ui.widgets.base import Widget

FACES, HANDS = 0.2, 0.285  # how far down the window each reaches
_ABOVE, _BELOW, _BESIDE = 8, 8, 8  # design units, for the binding and the sheets beneath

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
        room = room_under(theme, top).height
        if measured(count - 1)[1] <= room:
            first = bisect_left(range(count - 1), True, key=lambda n: measured(n)[1] <= room)
            return measured(first)[0]
    return measured(len(versions) - 1)[0]


def lying(theme: Theme, size: tuple[int, int]) -> Rect:
    """Paper that would cut the faces in half takes the window's whole height."""
    cloth, area = room_under(theme, HANDS), Rect((0, 0), size)
    if area.height > room_under(theme, FACES).height:
        area.height = max(area.height, room_under(theme, 0).height)
    area.center = cloth.center
    area.bottom = min(area.bottom, cloth.bottom)
    return area


def room_under(theme: Theme, top: float) -> Rect:
    y = round(theme.size[1] * top) + theme.px(_ABOVE)
    return Rect(0, y, theme.size[0], theme.size[1] - theme.px(_BELOW) - y)
