"""One line of typed text. It comes from the system's text input, so dead keys and IMEs work."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import Rect
from pygame.event import Event

from game.i18n.language import _
from game.model.names import LONGEST_NAME
from game.ui.draw.font_files import can_draw
from game.ui.draw.runs import has_right_to_left
from game.ui.draw.text import Type
from game.ui.draw.theme import Style, Theme
from game.ui.platform.devices import COMMAND_KEYS
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import draw_focus

_NON_JOINER = "\u200c"  # part of the spelling of Persian names
_MEASURE = Type("text", 40)  # any size puts the caret's places in the same order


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
        self.text = text
        self.caret = len(text)
        self.is_editing = False
        self.all_selected = False
        self.complaint = ""  # why the last letter was refused, shown until the next key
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
        typed = unicodedata.normalize("NFC", typed[:4096])
        letters = [c if c.isprintable() or c == _NON_JOINER else " " * c.isspace() for c in typed]
        kept = [c for c in letters if c in ("", _NON_JOINER) or can_draw(c)]
        is_refused = len(kept) < len(letters)
        self.complaint = _("This computer has no font for that letter.") if is_refused else ""
        if is_refused and not kept:
            return
        before, after = self._around_caret()
        before = unicodedata.normalize("NFC", before + "".join(kept))
        self._set(before[: max(0, self._longest - len(after))], after)

    def press(self, event: Event) -> bool:
        """Handle an editing key, and say whether the key is the field's."""
        key, self.complaint = event.key, ""
        if getattr(event, "mod", 0) & COMMAND_KEYS:
            if key == pygame.K_v:
                self.insert(_clipboard().strip())
            self.all_selected |= key == pygame.K_a
            return key in (pygame.K_v, pygame.K_a)
        ends = {pygame.K_HOME: 0, pygame.K_END: len(self.text)}
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
        before, after = self._around_caret()
        if key in ends:
            self.caret, self.all_selected = ends[key], False
        elif key in steps:
            self.caret, self.all_selected = self._beside_caret(steps[key]), False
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
        caret_x = type_.caret_x(self.text, self.caret)
        left = inner.x - max(0, caret_x + theme.px(3) - inner.width) * self.is_editing
        shown = self.text or self._placeholder
        if not (self.is_editing and self.text):
            type_ = type_.fitted(shown, inner.width)
            shown = type_.shortened(shown, inner.width)
        image = type_.render(shown, colours.text if self.text else colours.quiet)
        with canvas.clipped(inner):
            if self.all_selected and self.is_editing and self.text:
                canvas.fill(Rect(left, inner.y, image.width, inner.height), colours.selection)
            canvas.image(image, (left, inner.centery - image.height / 2))
            if self.is_editing:
                canvas.fill(
                    Rect(left + caret_x, inner.y, theme.px(2), inner.height), colours.accent
                )
        draw_focus(paint, self)

    def _beside_caret(self, step: int) -> int:
        """The arrows move the way that they point, which in Arabic is against the typing."""
        places = list(range(len(self.text) + 1))
        if has_right_to_left(self.text):
            places.sort(key=lambda place: _MEASURE.caret_x(self.text, place))
        return places[max(0, min(len(self.text), places.index(self.caret) + step))]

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
