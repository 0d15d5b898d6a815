"""One line of typed text. It comes from the system's text input, so dead keys and IMEs work."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Rect
from pygame.event import Event

from game.i18n.language import _
from game.model.names import LONGEST_NAME
from game.ui.draw.font_files import can_draw
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.platform.devices import COMMAND_KEYS
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import draw_focus
from game.ui.widgets.edited_line import NON_JOINER, EditedLine


class TextField(Widget):
    looks_pressed = False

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
        self.line = EditedLine(text, len(text), len(text))
        self.is_editing = False
        self.composing = ""  # what an input method shows at the caret, and has not yet typed
        self._composing_caret = 0
        self.complaint = ""  # why the last letter was refused, shown until the next key
        self._title = title
        self._changed = changed
        self._placeholder = placeholder
        self._submit = submit
        self._longest = longest

    @property
    def text(self) -> str:
        return self.line.text

    def select_all(self) -> None:
        self.line = self.line.all_selected()

    def carry_on_from(self, old: "TextField") -> None:
        """It takes the place of `old` in a rebuilt tree."""
        caret, anchor = (min(each, len(self.text)) for each in (old.line.caret, old.line.anchor))
        self.line, self.complaint = EditedLine(self.text, caret, anchor), old.complaint
        self.composing, self._composing_caret = old.composing, old._composing_caret

    def width(self, theme: Theme) -> int:
        return theme.px(200)

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(37)

    def spoken(self) -> str:
        return _("{name}: {value}").format(name=self._title, value=self.text or self._placeholder)

    def activate(self, position: tuple[int, int] | None = None) -> None:
        if position:
            self.line = self.line.at(len(self.text))
        elif self._submit:
            self._submit()

    def compose(self, text: str, start: int = 0, length: int = 0) -> None:
        # On Linux, SDL sends a long one in pieces, each with its own place and length.
        is_piece = start > 0 and length == len(text) > 0
        self.composing = self.composing[:start] + text if is_piece else text
        self._composing_caret = start + length if start >= 0 else len(text)

    def insert(self, typed: str) -> None:
        self.composing = ""
        typed = unicodedata.normalize("NFC", typed[:4096])
        letters = [c if c.isprintable() or c == NON_JOINER else " " * c.isspace() for c in typed]
        kept = [c for c in letters if c in ("", NON_JOINER) or can_draw(c)]
        is_refused = len(kept) < len(letters)
        self.complaint = _("This computer has no font for that letter.") if is_refused else ""
        if is_refused and not kept:
            return
        self._set(self.line.typed("".join(kept), self._longest))

    def press(self, event: Event) -> bool:
        """Handle an editing key, and say whether the key is the field's."""
        key, modifiers, self.complaint = event.key, getattr(event, "mod", 0), ""
        if edited := self.line.after_key(key, modifiers):
            self._set(edited)
        elif not modifiers & COMMAND_KEYS:
            return bool(pygame.K_SPACE <= key < pygame.K_DELETE)  # arrives again as text
        elif key == pygame.K_a:
            self.select_all()
        elif key == pygame.K_v:
            if pasted := _clipboard().strip():
                self.insert(pasted)
        elif key not in (pygame.K_c, pygame.K_x):
            return False
        elif self.line.selected:
            with suppress(pygame.error):  # then nothing is cut either
                pygame.scrap.put_text(self.line.selected)
                if key == pygame.K_x:
                    self.insert("")
        return True

    def draw(self, paint: Paint) -> None:
        theme, colours, canvas = paint.theme, paint.theme.colours, paint.canvas
        edge = colours.accent if self.is_editing else colours.brass
        canvas.box(self.rect, colours.control_hover, theme.px(6), edge, theme.px(1))
        inner, type_ = self.rect.inflate(-theme.px(20), -theme.px(10)), Type.of(theme, Style.BODY)
        text, caret, (start, stop) = self.text, self.line.caret, self.line.selection
        if self.composing:
            text, stop = text[:start] + self.composing + text[stop:], start + len(self.composing)
            caret = min(stop, start + self._composing_caret)
        caret_x = type_.caret_x(text, caret)
        left = inner.x - max(0, caret_x + theme.px(3) - inner.width) * self.is_editing
        shown = text or self._placeholder
        if not (self.is_editing and text):
            type_ = type_.fitted(shown, inner.width)
            shown = type_.shortened(shown, inner.width)
        image = type_.render(shown, colours.text if text else colours.quiet)
        with canvas.clipped(inner):
            for ends in type_.spans(text, start, stop) if self.is_editing and start < stop else ():
                span = Rect(left + min(ends), inner.y, max(ends) - min(ends), inner.height)
                if self.composing:
                    span.top, span.height = span.bottom - theme.px(2), theme.px(2)
                canvas.fill(span, colours.text if self.composing else colours.selection)
            canvas.image(image, (left, inner.centery - image.height / 2))
            if self.is_editing:
                canvas.fill(
                    Rect(left + caret_x, inner.y, theme.px(2), inner.height), colours.accent
                )
        draw_focus(paint, self)

    def _set(self, line: EditedLine) -> None:
        before, self.line = self.text, line
        if line.text != before:
            self._changed(line.text)


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
