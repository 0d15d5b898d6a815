"""The kinds of scene: any tree of widgets, a page between two rails, and a dialog."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pygame import Rect
from pygame.event import Event

from game.i18n.language import _
from game.ui.draw.backdrop import draw_felt, draw_rail
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Style, Theme
from game.ui.platform.actions import DIRECTIONS, Action, Pointer
from game.ui.platform.presses import Presses
from game.ui.shell.display import Display
from game.ui.shell.routes import Routes
from game.ui.shell.stack import Stack
from game.ui.shell.voice import Voice
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layer import Layer
from game.ui.widgets.layout import Column, Flow, Padded, Row, Scroll
from game.ui.widgets.text_field import TextField

_DIMMING = 110  # of 255


@dataclass(slots=True)
class Shell:
    """What any scene needs to be seen, heard and left. It leads to nothing that is stored."""

    stack: "Stack[Scene]"
    display: Display
    voice: Voice
    routes: Routes
    presses: Presses = field(default_factory=Presses)
    last_folder: Path | None = None  # where the file chooser opens


class Scene:
    """`build` describes the widgets for the present state; `refresh` calls it after any change."""

    is_dialog = False
    is_at_table = False
    first_focus = ""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.stack = shell.stack
        self.display = shell.display
        self.voice = shell.voice
        self.routes = shell.routes
        self.layer = Layer(
            self.display.theme,
            lambda text: self.voice.speech.say(text, interrupt=True),
            shell.presses.allow_repeat,
        )

    def build(self) -> Widget:
        raise NotImplementedError

    def refresh(self) -> None:
        theme = self.display.theme
        self.layer.show(theme, self.build(), Rect((0, 0), theme.size), self.first_focus)

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""
        self.refresh()
        if self.voice.speech.enabled:
            focused = self.layer.focused
            self.voice.speech.say(self.introduction())
            self.voice.speech.say(focused.spoken() if focused else "")

    def introduction(self) -> str:
        return ""

    def close(self) -> None:
        """The scene has left the stack."""

    @property
    def is_busy(self) -> bool:
        """Whether it changes without input, and so needs drawing."""
        return False

    def update(self, seconds: float) -> None:
        """Time has passed. Only the top scene is told."""

    def animate(self, seconds: float) -> bool:
        """Time has passed in view, on top or under a dialog. Says whether to draw again."""
        return False

    @property
    def rules_id(self) -> str | None:
        """The game that it is about, which decides its place. None for the last one played."""
        return None

    def back(self) -> None:
        self.stack.pop()

    def come_back(self) -> None:
        """This scene as a destination."""
        self.stack.return_to(self)

    def changing(self, change: Callable[[], object]) -> Callable[[], None]:
        """An action that makes a change and then shows it."""

        def act() -> None:
            change()
            self.refresh()

        return act

    def draw(self, canvas: Canvas) -> None:
        self.layer.root.draw(self.paint(canvas))

    def paint(self, canvas: Canvas) -> Paint:
        layer = self.layer
        if self.stack.top is not self:
            return Paint(canvas, self.display.theme, self.display.art())
        return Paint(
            canvas,
            self.display.theme,
            self.display.art(),
            layer.focused if self.display.uses_keys else None,
            layer.hovered,
        )

    def on_pointer(self, pointer: Pointer) -> None:
        self.layer.on_pointer(pointer)

    def on_action(self, action: Action) -> None:
        if (
            action is Action.BACK
            and isinstance(self.layer.focused, TextField)
            and not self.is_dialog
        ):
            self.layer.focus(self.layer.find(self.first_focus))
        elif action in (Action.BACK, Action.MENU):
            self.back()
        elif action in (Action.READ_HAND, Action.READ_TABLE, Action.READ_SCORE):
            self.voice.speech.say(self.layer.root.spoken(), interrupt=True)
        elif self.layer.focused is None and action is Action.ACCEPT:
            self.layer.on_action(Action.NEXT)
        elif self.display.uses_keys or action not in DIRECTIONS or self.layer.scroll:
            self.layer.on_action(action)

    def on_number(self, number: int) -> None:
        """A key of the number row, counted from 0."""

    def on_editing_key(self, event: Event) -> bool:
        field = self.layer.focused
        return isinstance(field, TextField) and field.press(event)

    def on_text(self, text: str) -> None:
        if isinstance(self.layer.focused, TextField):
            self.layer.focused.insert(text)
            self.shell.presses.allow_repeat()


class Rails(Widget):
    """A bar on the top rail, an optional one on the bottom rail, and the felt between."""

    def __init__(self, top: Widget, middle: Widget, bottom: Widget | None) -> None:
        self._top = Padded(top, 14, 7)
        self._bottom = Padded(bottom, 14, 9) if bottom else None
        self._middle = middle
        super().__init__([middle, self._bottom, self._top])

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        above = self._top.height(theme, rect.width)
        below = self._bottom.height(theme, rect.width) if self._bottom else 0
        self._top.place(theme, Rect(0, 0, rect.width, above))
        self._middle.place(theme, Rect(0, above, rect.width, rect.height - above - below))
        if self._bottom:
            self._bottom.place(theme, Rect(0, rect.height - below, rect.width, below))

    def draw(self, paint: Paint) -> None:
        self._middle.draw(paint)
        for bar in filter(None, (self._top, self._bottom)):
            draw_rail(paint.canvas, paint.theme, bar.rect)
            bar.draw(paint)


class Page(Scene):
    widest = 1000.0

    def title(self) -> str:
        raise NotImplementedError

    def body(self) -> Widget:
        raise NotImplementedError

    def footer(self) -> Widget | None:
        return None

    def introduction(self) -> str:
        return self.title()

    def build(self) -> Widget:
        back = Button(
            _("Back"), self.back, "back", symbol="back", style=Style.SMALL_BOLD, padding=(12, 7)
        )
        title = Label(self.title(), Style.TITLE, one_line=True).growing()
        return Rails(Row([back, title], 18), Scroll(self.body(), self.widest), self.footer())

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas, self.display.theme, self.display.settings.felt)
        super().draw(canvas)


class _Sheet(Widget):
    """A centred box whose middle scrolls when the window is too low for it."""

    def __init__(self, title: Widget, body: Widget, buttons: Widget, width: float) -> None:
        self._title = Padded(title, 22, 10)
        self._body = Scroll(body, width)
        self._buttons = Padded(buttons, 22, 12)
        self._width = width
        super().__init__([self._title, self._body, self._buttons])

    def place(self, theme: Theme, rect: Rect) -> None:
        room = rect.inflate(-theme.px(20), -theme.px(16))
        width = min(room.width, theme.px(self._width))
        above, middle, below = (child.height(theme, width) for child in self.children)
        self.rect = Rect(0, 0, width, min(room.height, above + middle + below))
        self.rect.center = room.center
        x, y = self.rect.topleft
        self._title.place(theme, Rect(x, y, width, above))
        self._body.place(theme, Rect(x, y + above, width, self.rect.height - above - below))
        self._buttons.place(theme, Rect(x, self.rect.bottom - below, width, below))

    def draw(self, paint: Paint) -> None:
        theme, colours, canvas = paint.theme, paint.theme.colours, paint.canvas
        canvas.box(self.rect, colours.panel, theme.px(16), colours.brass, theme.px(2))
        body = self._body.rect.inflate(-theme.px(44), 0)
        super().draw(paint)
        canvas.fill(Rect(body.topleft, (body.width, theme.px(1))), colours.brass)
        if self._body.hidden:
            canvas.fill(Rect(body.bottomleft, (body.width, theme.px(1))), colours.edge)


class Dialog(Scene):
    is_dialog = True
    widest = 560.0

    def title(self) -> str:
        raise NotImplementedError

    def body(self) -> Widget:
        raise NotImplementedError

    def buttons(self) -> list[Widget | None]:
        raise NotImplementedError

    def header(self) -> Widget | None:
        """What stays under the title while the body scrolls."""
        return None

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.darken(_DIMMING)

    def introduction(self) -> str:
        return f"{self.title()}. {self.layer.scroll.spoken() if self.layer.scroll else ''}"

    def then(self, action: Callable[[], object] | None) -> Callable[[], None]:
        """An action that first closes the dialog."""

        def act() -> None:
            self.stack.pop()
            if action:
                action()

        return act

    def build(self) -> Widget:
        title = Column([Label(self.title(), Style.TITLE, "accent", CENTRE), self.header()], 2)
        return _Sheet(title, self.body(), Flow(self.buttons(), 12, CENTRE), self.widest)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        super().draw(canvas)
