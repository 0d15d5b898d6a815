"""What every widget can do, and what it is drawn with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from pygame import Rect

from game.ui.cards.sprites import CardArt
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Theme
from game.ui.platform.actions import Action


@dataclass(frozen=True, slots=True)
class Paint:
    canvas: Canvas
    theme: Theme
    art: CardArt
    focused: "Widget | None" = None
    hovered: "Widget | None" = None


class Widget:
    """Sizes given to constructors are design units; those in methods are pixels."""

    repeats = False  # whether clicking it twice in quick succession is meant
    looks_pressed = True  # False where only a part of it is meant, as on a chart
    tip = ""  # its name, shown while it is pointed at or focused
    slides = False  # whether a drag that starts on it is its own, and scrolls nothing

    def __init__(self, children: Sequence["Widget | None"] = (), key: str = "") -> None:
        self.children = [child for child in children if child is not None]
        self.key = key  # a widget with a key takes the focus, and keeps it across rebuilds
        self.rect = Rect()
        self.grow = 0.0

    def growing(self, share: float = 1) -> Self:
        """Take this share of a row's spare width."""
        self.grow = share
        return self

    def repeating(self) -> Self:
        self.repeats = True
        return self

    def width(self, theme: Theme) -> int:
        """The width that it would like."""
        return max((child.width(theme) for child in self.children), default=0)

    def height(self, theme: Theme, width: int) -> int:
        return max((child.height(theme, width) for child in self.children), default=0)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        for child in self.children:
            child.place(theme, rect.copy())

    def draw(self, paint: Paint) -> None:
        for child in self.children:
            if paint.canvas.shows(child.rect.inflate(paint.theme.px(24), paint.theme.px(24))):
                child.draw(paint)

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def spoken(self) -> str:
        return " ".join(filter(None, (child.spoken() for child in self.children)))

    def overflows(self, theme: Theme) -> bool:
        """Whether its text does not fit as placed."""
        return False

    def activate(self, position: tuple[int, int] | None = None) -> None:
        """Clicked at `position`, or accepted from the keyboard."""

    def slide(self, position: tuple[int, int]) -> None:
        """The pointer is held on a widget that `slides`."""

    def settle(self) -> None:
        """The pointer has let go of a widget that `slides`."""

    def take(self, action: Action) -> bool:
        """Use an action while focused, instead of letting it move the focus."""
        return False
