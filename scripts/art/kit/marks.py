"""What a drawing remembers: shapes and how to paint them, with no light baked in yet."""

from dataclasses import dataclass

from scripts.art.kit.palette import Tone
from scripts.art.kit.shapes import Shape


@dataclass(frozen=True)
class Fill:
    """Flat colour, an ink edge, or both."""

    shape: Shape
    colour: str | None
    opacity: float = 1
    edge: float = 0


@dataclass(frozen=True)
class Hatch:
    """Parallel ink lines across a shape."""

    shape: Shape
    angle: float = -55
    gap: float = 2.6
    width: float = 0.5
    opacity: float = 0.5


@dataclass(frozen=True)
class Part:
    """A solid thing, to be lit, shaded and outlined."""

    shape: Shape
    tone: Tone
    depth: float
    edge: float
    hatch: float | None
    shadow: Shape | None
    cast: float


Mark = Fill | Hatch | Part
