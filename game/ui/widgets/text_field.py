"""One line of typed text. It comes from the system's text input, so dead keys and IMEs work."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import Rect
from pygame.event import Event

from game.i18n.language import _
from game.model.names import LONGEST_NAME
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.platform.devices import COMMAND_KEYS
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import draw_focus


class TextField(Widget):
    def __init__(
        self,
        key: str,
        title: str,
        text: str,
        changed: Callable[[str], object] = lambda text: None,
        *,
        placeholder: str = "",
        submit: Callable[[], object] | None = None,
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__(key=key)
        self.text = text
        self.caret = len(text)
        self.is_editing = False
        self.all_selected = False
        self._title = title
        self._changed = changed
        self._placeholder = placeholder
        self._submit = submit
        self._longest = longest

    def width(self, theme: Theme) -> int:
        return theme.px(200)

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(37)

    def spoken(self) -> str:
        return _("{name}: {value}").format(name=self._title, value=self.text or self._placeholder)

    def activate(self, position: tuple[int, int] | None = None) -> None:
        if position:
            self.caret, self.all_selected = len(self.text), False
        elif self._submit:
            self._submit()

    def insert(self, typed: str) -> None:
        printable = "".join(c if c.isprintable() else " " * c.isspace() for c in typed[:4096])
        before, after = self._around_caret()
        before = unicodedata.normalize("NFC", before + printable)
        self._set(before[: max(0, self._longest - len(after))], after)

    def press(self, event: Event) -> bool:
        """Handle an editing key, and say whether the key is the field's."""
        key, caret = event.key, self.caret
        if getattr(event, "mod", 0) & COMMAND_KEYS:
            if key == pygame.K_v:
                self.insert(_clipboard().strip())
            self.all_selected |= key == pygame.K_a
            return key in (pygame.K_v, pygame.K_a)
        places = {
            pygame.K_LEFT: max(0, caret - 1),
            pygame.K_RIGHT: min(len(self.text), caret + 1),
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        before, after = self._around_caret()
        if key in places:
            self.caret, self.all_selected = places[key], False
        elif key == pygame.K_BACKSPACE:
            self._set(before[:-1], after)
        elif key == pygame.K_DELETE:
            self._set(before, after[1:])
        else:
            return bool(pygame.K_SPACE <= key < pygame.K_DELETE)  # arrives again as text
        return True

    def draw(self, paint: Paint) -> None:
        theme, colours, canvas = paint.theme, paint.theme.colours, paint.canvas
        edge = colours.accent if self.is_editing else colours.brass
        canvas.box(self.rect, colours.control_hover, theme.px(6), edge, theme.px(1))
        inner, type_ = self.rect.inflate(-theme.px(20), -theme.px(10)), Type.of(theme, Style.BODY)
        caret_x = type_.width(self.text[: self.caret])
        left = inner.x - max(0, caret_x + theme.px(3) - inner.width) * self.is_editing
        image = type_.render(
            self.text or self._placeholder, colours.text if self.text else colours.quiet
        )
        with canvas.clipped(inner):
            if self.all_selected and self.is_editing and self.text:
                canvas.fill(Rect(left, inner.y, image.width, inner.height), colours.selection)
            canvas.image(image, (left, inner.centery - image.height / 2))
            if self.is_editing:
                canvas.fill(
                    Rect(left + caret_x, inner.y, theme.px(2), inner.height), colours.accent
                )
        draw_focus(paint, self)

    def _around_caret(self) -> tuple[str, str]:
        return ("", "") if self.all_selected else (self.text[: self.caret], self.text[self.caret :])

    def _set(self, before: str, after: str) -> None:
        self.text, self.caret, self.all_selected = before + after, len(before), False
        self._changed(self.text)


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
