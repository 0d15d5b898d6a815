"""Text that wraps to its width."""

from functools import lru_cache

from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.widgets.base import Paint, Widget

CENTRE, RIGHT = 0.5, 1.0


class Label(Widget):
    """`tone` names a colour of the palette. With `one_line`, long text shrinks and is then cut."""

    def __init__(
        self,
        text: str,
        style: Style = Style.BODY,
        tone: str = "text",
        align: float = 0,
        *,
        one_line: bool = False,
    ) -> None:
        super().__init__()
        self.text = text
        self.tone = tone
        self._style = style
        self._align = align
        self._one_line = one_line

    def width(self, theme: Theme) -> int:
        return max(map(Type.of(theme, self._style).width, self.text.split("\n")))

    def height(self, theme: Theme, width: int) -> int:
        type_, lines = self._set(theme, width)
        return len(lines) * (Type.of(theme, self._style) if self._one_line else type_).line_height

    def draw(self, paint: Paint) -> None:
        type_, lines = self._set(paint.theme, self.rect.width)
        top = self.rect.y + (self.rect.height - len(lines) * type_.line_height) // 2
        for number, line in enumerate(lines):
            image = type_.render(line, getattr(paint.theme.colours, self.tone))
            x = self.rect.x + (self.rect.width - image.width) * self._align
            paint.canvas.image(
                image, (x, top + (number + 0.5) * type_.line_height - image.height / 2)
            )

    def spoken(self) -> str:
        return self.text if self.text[-1:] in ".!?:…" else f"{self.text}."

    def overflows(self, theme: Theme) -> bool:
        type_, lines = self._set(theme, self.rect.width)
        is_cut = " ".join(lines).split() != self.text.split()
        return is_cut or len(lines) * type_.line_height > self.rect.height

    def _set(self, theme: Theme, width: int) -> tuple[Type, tuple[str, ...]]:
        return _lines(Type.of(theme, self._style), self.text, max(width, 1), self._one_line)


@lru_cache(maxsize=2048)
def _lines(type_: Type, text: str, width: int, one_line: bool) -> tuple[Type, tuple[str, ...]]:
    if one_line:
        type_ = type_.fitted(text, width)
        return type_, (type_.shortened(text, width),)
    if type_.width(text) > width:
        type_ = type_.fitted(max(text.replace("\n", " ").split(" "), key=type_.width), width)
    return type_, type_.wrap(text, width)


def heading(text: str) -> Label:
    return Label(text, Style.HEADING, "accent")


def note(text: str, align: float = 0) -> Label:
    return Label(text, Style.SMALL, "quiet", align)
