"""Line icons, drawn from paths on a 24-unit grid."""

from pygame import Surface

from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import Colour

_PATHS = {
    "back": "M15 5 8 12 15 19",
    "forward": "M9 5 16 12 9 19",
    "menu": "M4 6.5H20M4 12H20M4 17.5H20",
    "plus": "M5 12H19M12 5V19",
    "minus": "M5 12H19",
    "check": "M5 12.5 10 17.5 19 7",
    "arrow": "M4 12H20M14 6 20 12 14 18",
    "undo": "M9 4 4 9 9 14M4 9H14A5.5 5.5 0 0 1 14 20H9",
    "redo": "M15 4 20 9 15 14M20 9H10A5.5 5.5 0 0 0 10 20H15",
    "hint": "M9.5 21H14.5M9 17.5V15.5A6.5 6.5 0 1 1 15 15.5V17.5Z",
    "cards": "M9 4H19V18H9ZM5 7V21H15",
    "book": "M12 7Q8 4 3 5V18Q8 17 12 20 16 17 21 18V5Q16 4 12 7V20",
    "bookmark": "M6 3H18V21L12 16 6 21Z",
    "folder": "M3 6H9L11 8.5H21V19H3Z",
    "file": "M6 3H14L19 8V21H6ZM14 3V8H19",
    "warning": "M12 3.5 21.5 20H2.5ZM12 10V14M12 17V17.1",
    "swap": "M8 19V5M4 9 8 5 12 9M16 5V19M12 15 16 19 20 15",
    "play": "M8 5 19 12 8 19Z",
    "close": "M6 6 18 18M18 6 6 18",
    "memory": "M3 3H7V10H3ZM5 4V9M10 3H14V10H10ZM12 4V9M19 6.5V6.6"
    "M5 17.5V17.6M10 14H14V21H10ZM12 15V20M17 14H21V21H17ZM19 15V20",
    "broom": "M21 3 13.5 10.5M11 8.5 15.5 13 12 21Q5.5 19 3 12ZM8 17 10 15",
    "person": "M12 3.5A4 4 0 1 0 12 11.5 4 4 0 1 0 12 3.5ZM4.5 20.5Q5 15 12 15T19.5 20.5Z",
    "computer": "M3.5 4.5H20.5V16H3.5ZM12 16V20M8 20H16",
    "settings": "M4 7H13M19 7H20M4 17H5M11 17H20M16 4.5A2.5 2.5 0 1 0 16 9.5 2.5 2.5 0 1 0 16 4.5Z"
    "M8 14.5A2.5 2.5 0 1 0 8 19.5 2.5 2.5 0 1 0 8 14.5Z",
    "keys": "M2.5 6H21.5V18H2.5ZM7 10V10.1M12 10V10.1M17 10V10.1M8 14.5H16",
    "pencil": "M4 20 5 15 16 4 20 8 9 19ZM13.5 6.5 17.5 10.5",
    "door": "M13 4H5V20H13M10 12H21M17 8 21 12 17 16",
    "again": "M4 4V9.5H9.5M4.4 9.5A8 8 0 1 1 4.4 14.5",
    "flag": "M6 21V4M6 5Q9 3 12.5 5T19 5V14Q16 16 12.5 14T6 14",
    "export": "M12 15V3.5M8 7.5 12 3.5 16 7.5M5 13V20H19V13",
    "eye": "M2 12Q12 0 22 12 12 24 2 12ZM12 9.5A2.5 2.5 0 1 0 12 14.5 2.5 2.5 0 1 0 12 9.5Z",
    "table": "M2.5 9H21.5L18 5H6ZM5 9V19M19 9V19",
    "question": "M8 8.5A4 4 0 1 1 14 12Q12 13 12 15M12 19.5V19.6",
    "hand": "M9 4H15V17H9ZM9 6 3 8 7 20 12 18 17 20 21 8 15 6",
    "lock": "M5.5 11H18.5V20.5H5.5ZM8 11V8A4 4 0 0 1 16 8V11M12 15V16.5",
    "figures": "M4 20H20M7 16V12M12 16V4M17 16V8",
    "pause": "M9 5V19M15 5V19",
}


@cached_surface(megabytes=2)
def icon(name: str, pixels: int, colour: Colour) -> Surface:
    svg = (
        f'<svg viewBox="0 0 24 24" width="24" height="24"><path d="{_PATHS[name]}" fill="none" '
        f'stroke="#{bytes(colour).hex()}" stroke-width="2.2" stroke-linecap="round" '
        'stroke-linejoin="round"/></svg>'
    )
    return rasterised(svg, (pixels, pixels))


@cached_surface(megabytes=1)
def pointer_mark(pixels: int, colour: Colour) -> Surface:
    """The triangle over the card that the keys have in focus."""
    svg = (
        '<svg viewBox="0 0 24 24" width="24" height="24"><path d="M3 5H21L12 20Z" '
        f'fill="#{bytes(colour).hex()}" stroke="#000" stroke-width="2"/></svg>'
    )
    return rasterised(svg, (pixels, pixels))
