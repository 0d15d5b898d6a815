"""A tree of widgets on screen: it routes the pointer and moves the focus."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Style, Theme
from game.ui.platform.actions import DIRECTIONS, Action, Pointer, Touch
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import Label
from game.ui.widgets.layout import Panel, Scroll
from game.ui.widgets.text_field import TextField


class _Tipped(Widget):
    def __init__(self, root: Widget) -> None:
        super().__init__([root])
        self._fields = [each for each in root.walk() if isinstance(each, TextField)]

    def place(self, theme: Theme, rect: Rect) -> None:
        super().place(theme, rect)
        self.rect = self.children[0].rect

    def draw(self, paint: Paint) -> None:
        self.children[0].draw(paint)
        owner = next((each for each in (paint.hovered, paint.focused) if each and each.tip), None)
        if field := next((e for e in self._fields if e.is_editing and e.complaint), None):
            _draw_tip(paint, field, Label(field.complaint, Style.SMALL_BOLD, "warning"))
        elif owner:
            _draw_tip(paint, owner, Label(owner.tip, Style.SMALL_BOLD))


def _draw_tip(paint: Paint, owner: Widget, words: Label) -> None:
    theme, tip = paint.theme, Panel(words, 8)
    area = Rect(0, 0, tip.width(theme), tip.height(theme, tip.width(theme)))
    below = 1 if owner.rect.centery < theme.size[1] / 2 else -1
    area.center = (owner.rect.centerx, owner.rect.centery + below * theme.px(44))
    tip.place(theme, area.clamp((0, 0), theme.size))
    tip.draw(paint)


def with_tips(root: Widget) -> Widget:
    needed = any(each.tip or isinstance(each, TextField) for each in root.walk())
    return _Tipped(root) if needed else root


_DRAG_START = 10  # design units
_SCROLL_STEP = 70
_PRESSED_SHADE = 205  # of 255


class Layer:
    def __init__(
        self,
        theme: Theme,
        say: Callable[[str], None],
        allow_repeat: Callable[[], None],
        asks_for_tip: Callable[[], None],
        show_press: Callable[[], None],
    ) -> None:
        self.theme = theme
        self.root = Widget()
        self.focused: Widget | None = None
        self.scroll: Scroll | None = None
        self._say = say
        self._allow_repeat = allow_repeat
        self._asks_for_tip = asks_for_tip
        self._show_press = show_press
        self._acting: Widget | None = None
        self._clicked = ""  # its tip stays away until the pointer has left it
        self._stops: list[Widget] = []
        self._scrolled: list[Widget] = []
        self._pointer: tuple[int, int] | None = None
        self._press: tuple[tuple[int, int], str] | None = None
        self._is_dragging = False
        self._sliding: Widget | None = None

    @property
    def hovered(self) -> Widget | None:
        under = self.at(self._pointer) if self._pointer and not self._is_dragging else None
        return None if under and under.tip and under.key == self._clicked else under

    @property
    def pressed(self) -> Widget | None:
        """The control that is about to act, or that would if the pointer let go."""
        under = self.at(self._pointer) if self._pointer and not self._is_dragging else None
        is_held = under and self._press and self._press[1] == under.key
        widget = self._acting or (under if is_held else None)
        return widget if widget and widget.looks_pressed else None

    def press(self, widget: Widget | None, act: Callable[[], object]) -> None:
        """Show `widget` as pressed, and only then act, so that no wait is without a sign."""
        self._acting = widget
        self._show_press()
        self._acting = None
        act()

    def draw_press(self, canvas: Canvas) -> None:
        if (widget := self.pressed) is None:
            return
        px, colours, area = self.theme.px, self.theme.colours, widget.rect
        rim = area.inflate(2 * px(2), 2 * px(2))  # of paper, so that it shows on cloth too
        with canvas.clipped(self.scroll.rect if self.scroll and widget in self._scrolled else rim):
            with canvas.clipped(area.inflate(-px(2), -px(2))):
                canvas.darken(_PRESSED_SHADE)
            canvas.box(rim, None, px(8), colours.panel, px(2) + 1)
            canvas.box(area, None, px(6), colours.text, px(2))

    def forget_pointer(self) -> None:
        """Nothing is hovered until it moves again."""
        self._pointer = None

    def show(self, theme: Theme, root: Widget, area: Rect, first_focus: str = "") -> None:
        """Replace the tree, keeping the scroll position, the focus and the caret."""
        old, offset = self.focused, self.scroll.offset if self.scroll else 0
        place = self._stops.index(old) if old in self._stops else None
        self.theme, self.root = theme, with_tips(root)
        self.scroll = next((each for each in root.walk() if isinstance(each, Scroll)), None)
        if self.scroll:
            self.scroll.offset = offset
        self.root.place(theme, area)
        self._stops = [each for each in root.walk() if each.key]
        self._scrolled = list(self.scroll.walk()) if self.scroll else []
        kept = self.find(old.key if old else first_focus)
        if kept is None and place is not None and self._stops:
            kept = self._stops[min(place, len(self._stops) - 1)]
        if isinstance(old, TextField) and isinstance(kept, TextField):
            kept.carry_on_from(old)
        self.focus(kept)

    def find(self, key: str) -> Widget | None:
        return next((each for each in self._stops if each.key == key), None)

    def at(self, position: tuple[int, int]) -> Widget | None:
        outside = self.scroll is not None and not self.scroll.rect.collidepoint(position)
        for each in reversed(self._stops):
            if each.rect.collidepoint(position) and not (outside and each in self._scrolled):
                return each
        return None

    def focus(self, widget: Widget | None) -> None:
        for each, editing in ((self.focused, False), (widget, True)):
            if isinstance(each, TextField):
                each.is_editing = editing
        self.focused = widget

    def rewind(self) -> None:
        """The next tree is shown from its top."""
        if self.scroll:
            self.scroll.offset = 0

    def reveal(self, widget: Widget) -> None:
        if self.scroll and widget in self._scrolled:
            self.scroll.reveal(self.theme, widget.rect)

    def on_pointer(self, pointer: Pointer) -> bool:
        """Says whether a widget took it. Buttons act on release, so that a drag can scroll."""
        if self._slide(pointer):
            return True
        if pointer.touch is Touch.CANCEL:
            self._pointer, self._press, self._is_dragging = None, None, False
            return False
        previous, self._pointer = self._pointer, pointer.position
        target = self.at(pointer.position)
        self._follow_tip(pointer, target)
        if pointer.touch is Touch.WHEEL and self.scroll:
            self.scroll.scroll_by(-pointer.wheel * self.theme.px(_SCROLL_STEP))
        elif pointer.touch is Touch.PRESS:
            self._press, self._is_dragging = (pointer.position, target.key if target else ""), False
        elif pointer.touch is Touch.MOVE and self._press and previous:
            self._drag(self._press[0], previous, pointer.position)
        elif pointer.touch is Touch.RELEASE:
            press, dragged = self._press, self._is_dragging
            self._press, self._is_dragging = None, False
            if target is None or press is None or dragged or press[1] != target.key:
                return False
            self.focus(target)
            self.press(target, partial(target.activate, pointer.position))
            self._offer_again(self.at(pointer.position), target.key)
        return target is not None

    def on_action(self, action: Action) -> bool:
        self.forget_pointer()
        before = self.focused.spoken() if self.focused else ""
        if self.focused and action in (Action.ACCEPT, Action.PICK):
            key = self.focused.key
            self.press(self.focused, self.focused.activate)
            self._offer_again(self.focused, key)
            if self.focused and self.focused.key == key and self.focused.spoken() != before:
                self._say(self.focused.spoken())
        elif self.focused and self.focused.take(action):
            self._say(self.focused.spoken())
        elif action in (Action.NEXT, Action.PREVIOUS) and self._stops:
            step = 1 if action is Action.NEXT else -1
            place = self._stops.index(self.focused) + step if self.focused else min(step, 0)
            self._move_to(self._stops[place % len(self._stops)])
        elif action in DIRECTIONS:
            self._steer(*DIRECTIONS[action])
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN) and self.scroll:
            self.scroll.scroll_by(
                self.scroll.rect.height * (-0.8 if action is Action.PAGE_UP else 0.8)
            )
        else:
            return False
        return True

    def _follow_tip(self, pointer: Pointer, target: Widget | None) -> None:
        if target and pointer.touch is Touch.PRESS:
            self._clicked = target.key
        elif target is None or target.key != self._clicked:
            self._clicked = ""
            if target and target.tip:
                self._asks_for_tip()

    def _slide(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.PRESS and (target := self.at(pointer.position)) and target.slides:
            self._sliding = target
            self.focus(target)
        if (held := self._sliding) is None:
            return False
        if pointer.touch in (Touch.PRESS, Touch.MOVE):
            held.slide(pointer.position)
        elif pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            self._sliding = None
            held.settle()
            self._allow_repeat()
        return True

    def _offer_again(self, now_there: Widget | None, key: str) -> None:
        """Only while the same button is still there: another may have taken its place."""
        if now_there and now_there.key == key and now_there.repeats:
            self._allow_repeat()

    def _drag(
        self, start: tuple[int, int], previous: tuple[int, int], now: tuple[int, int]
    ) -> None:
        scroll = self.scroll
        if scroll is None or not scroll.hidden or not scroll.rect.collidepoint(start):
            return
        self._is_dragging |= math.dist(start, now) > self.theme.px(_DRAG_START)
        if scroll.track(self.theme).collidepoint(start):
            whole = scroll.rect.height + scroll.hidden
            scroll.scroll_by((now[1] - previous[1]) * whole / scroll.rect.height)
        elif self._is_dragging:
            scroll.scroll_by(previous[1] - now[1])

    def _move_to(self, widget: Widget) -> None:
        self.focus(widget)
        self.reveal(widget)
        self._say(widget.spoken())

    def _steer(self, across: int, down: int) -> None:
        if self.focused is None:
            self.on_action(Action.NEXT)
            return
        scroll, inside = self.scroll, self.focused in self._scrolled
        near = [each for each in self._stops if (each in self._scrolled) == inside]
        target = _nearest(self.focused.rect, near, across, down)
        if scroll and down:
            if not inside:
                shown = [e for e in self._stops if e not in near and scroll.rect.contains(e.rect)]
                target = _nearest(self.focused.rect, near + shown, across, down)
            # Long stretches of text between two stops are read on the way, not jumped over.
            reach = scroll.rect.inflate(0, scroll.rect.height)
            is_next = target in self._scrolled and target and reach.colliderect(target.rect)
            if not is_next and scroll.scroll_by(down * self.theme.px(_SCROLL_STEP * 1.5)):
                return
        if target is None and inside and scroll and down:
            edge = self.focused.rect.clamp(scroll.rect)
            target = _nearest(edge, [e for e in self._stops if e not in near], across, down)
        if target:
            self._move_to(target)


def _nearest(origin: Rect, widgets: list[Widget], across: int, down: int) -> Widget | None:
    best: tuple[float, Widget] | None = None
    for widget in widgets:
        area = widget.rect
        gap_x = max(area.left - origin.right, origin.left - area.right)
        gap_y = max(area.top - origin.bottom, origin.top - area.bottom)
        ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
        heading = (area.centerx - origin.centerx) * across + (area.centery - origin.centery) * down
        if heading <= 0 or ahead < 0:
            continue
        # Going up or down, the next line wins however far to the side it is.
        cost = (
            ahead
            + max(0, aside) * (4 if across else 0.04)
            + math.dist(area.center, origin.center) / 1000
        )
        if best is None or cost < best[0]:
            best = (cost, widget)
    return best[1] if best else None
