"""Each side's one colour and one mark, on its names, its pile and the pad."""

from pygame import Surface

from game.engine.seating import Side
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import Colour

# Each is dark enough for white lettering, and for being written on paper.
SIDE_COLOURS: tuple[Colour, ...] = (
    *((0x22, 0x58, 0xA8), (0xB0, 0x36, 0x22), (0x74, 0x34, 0x8C)),
    *((0x0F, 0x6E, 0x70), (0x86, 0x5C, 0x08), (0x4C, 0x4C, 0x58)),
)
_MARKS = (
    "M12 3A9 9 0 1 0 12 21 9 9 0 1 0 12 3Z",
    "M12 2.5 22.5 21H1.5Z",
    "M4 4H20V20H4Z",
    "M12 1 15 8.6 23 9.1 16.8 14.3 18.8 22.2 12 17.8 5.2 22.2 7.2 14.3 1 9.1 9 8.6Z",
    "M12 1.5 22 7.2V16.8L12 22.5 2 16.8V7.2Z M12 8A4 4 0 1 0 12 16 4 4 0 1 0 12 8Z",
    "M8.5 2H15.5V8.5H22V15.5H15.5V22H8.5V15.5H2V8.5H8.5Z",
)


@cached_surface(megabytes=1)
def side_mark(side: Side, pixels: int, colour: Colour) -> Surface:
    svg = (
        '<svg viewBox="0 0 24 24" width="24" height="24">'
        f'<path d="{_MARKS[side]}" fill="#{bytes(colour).hex()}" fill-rule="evenodd"/></svg>'
    )
    return rasterised(svg, (pixels, pixels))
