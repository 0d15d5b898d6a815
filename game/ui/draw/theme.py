"""Colours, type styles and the scale from design units to real pixels."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

Colour = tuple[int, int, int]

_DESIGN_SIZE = (1120, 700)

PAPER: Colour = (0xFB, 0xF5, 0xE4)
INK: Colour = (0x24, 0x1A, 0x16)
RED_INK: Colour = (0xB8, 0x1F, 0x22)
SHADOW: Colour = (0x06, 0x14, 0x0C)


@dataclass(frozen=True, slots=True)
class Palette:
    text: Colour = (0xFA, 0xF1, 0xDA)
    quiet: Colour = (0xCB, 0xC9, 0xB0)
    accent: Colour = (0xF2, 0xBC, 0x2B)
    accent_hover: Colour = (0xFF, 0xD3, 0x57)
    on_accent: Colour = INK
    warning: Colour = (0xFF, 0xB4, 0x9E)
    panel: Colour = (0x16, 0x24, 0x1E)
    well: Colour = (0x0D, 0x17, 0x13)
    control: Colour = (0x28, 0x3E, 0x33)
    control_hover: Colour = (0x34, 0x50, 0x42)
    edge: Colour = (0x4E, 0x62, 0x50)
    brass: Colour = (0xC9, 0xA2, 0x4A)
    focus: Colour = (0xFF, 0xFF, 0xFF)


HIGH_CONTRAST = Palette(
    text=(255, 255, 255),
    quiet=(240, 240, 240),
    accent=(255, 221, 0),
    accent_hover=(255, 238, 120),
    on_accent=(0, 0, 0),
    warning=(255, 200, 180),
    panel=(0, 0, 0),
    well=(0, 0, 0),
    control=(24, 24, 24),
    control_hover=(58, 58, 58),
    edge=(230, 230, 230),
    brass=(255, 221, 0),
    focus=(90, 230, 255),
)


class Style(Enum):
    """A face and its size in design units."""

    TINY_BOLD = ("text-bold", 13)
    SMALL = ("text", 16)
    SMALL_BOLD = ("text-bold", 16)
    BODY = ("text", 19)
    BOLD = ("text-bold", 19)
    HEADING = ("serif", 23)
    TITLE = ("serif", 30)
    DISPLAY = ("serif", 48)

    def __init__(self, face: str, size: int) -> None:
        self.face = face
        self.size = size


@dataclass(frozen=True)
class Theme:
    size: tuple[int, int]
    zoom: float = 1.0
    high_contrast: bool = False

    @property
    def colours(self) -> Palette:
        return HIGH_CONTRAST if self.high_contrast else _STANDARD

    @cached_property
    def unit(self) -> float:
        """Pixels to a design unit."""
        return min(self.size[0] / _DESIGN_SIZE[0], self.size[1] / _DESIGN_SIZE[1]) * self.zoom

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit)) if units else 0


_STANDARD = Palette()
