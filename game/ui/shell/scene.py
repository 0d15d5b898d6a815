"""The kinds of scene: any tree of widgets, a page on the table, and a dialog."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pygame import Rect
from pygame.event import Event

from game.i18n.figures import either
from game.i18n.language import _, current_language
from game.rulesets.catalogue import offered_in
from game.ui.draw.canvas import Canvas
from game.ui.draw.scenery import draw_scenery
from game.ui.draw.theme import Style
from game.ui.platform.actions import DIRECTIONS, Action, Pointer, Touch
from game.ui.platform.presses import Presses
from game.ui.shell.display import Display
from game.ui.shell.routes import Routes
from game.ui.shell.stack import Stack
from game.ui.shell.voice import Voice
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, Icon, Option, Tile, yes_or_no
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layer import Layer
from game.ui.widgets.layout import Column, Flow, Scroll
from game.ui.widgets.sheets import Sheet, Spread, table_edge
from game.ui.widgets.text_field import TextField

_DIMMING = 135  # of 255


@dataclass(slots=True)
class Shell:
    """What any scene needs to be seen, heard and left. It leads to nothing that is stored."""

    stack: "Stack[Scene]"
    display: Display
    voice: Voice
    routes: Routes
    presses: Presses = field(default_factory=Presses)
    last_folder: Path | None = None  # where the file chooser opens
    show_press: Callable[[], None] = lambda: None  # puts a pressed control on the screen


class Scene:
    """`build` describes the widgets for the present state; `refresh` calls it after any change."""

    is_dialog = False
    is_at_table = False
    shows_toasts = False  # in a place of its own
    asks_for_figures = False  # they are shown for as long as it is open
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
            lambda: setattr(self.display, "uses_keys", False),
            lambda: shell.show_press(),
        )

    def build(self) -> Widget:
        raise NotImplementedError

    def refresh(self) -> None:
        theme = self.display.theme
        self.layer.show(theme, self.build(), Rect((0, 0), theme.size), self.first_focus)

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""
        # The pointer has moved, and may have let go, while the scene was covered.
        self.layer.on_pointer(Pointer(Touch.CANCEL, (0, 0)))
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
        """The game that it is about, which decides its place. By default, the scene's under it."""
        scenes = self.stack.scenes
        if under := scenes[: scenes.index(self)] if self in scenes else scenes:
            return under[-1].rules_id
        return self.display.settings.last_game.rules or offered_in(current_language())[0].id

    @property
    def place_id(self) -> str | None:
        """Where it must be, whatever its game and the settings. By default, as the one under it."""
        scenes = self.stack.scenes
        under = scenes[: scenes.index(self)] if self in scenes else scenes
        return under[-1].place_id if under else None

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

    def figures_button(self, *, bare: bool = False) -> Widget | None:
        """For someone who is told things in plain words. A `bare` one has only its symbol."""
        if self.display.settings.shows_figures:
            return None
        title, is_on = _("Figures"), either(True, False)
        content = Flow([Icon("figures"), None if bare else Label(title, Style.SMALL_BOLD)], 6)
        turn = partial(self._turn_figures, not is_on)
        padding = (7, 7) if bare else (12, 8)
        button = Option(
            title, yes_or_no()[is_on], turn, "figures", is_on, content=content, padding=padding
        )
        button.tip = title if bare else ""
        return button

    def _turn_figures(self, is_on: bool) -> None:
        for scene in self.stack.scenes:
            scene.asks_for_figures = is_on and scene is self
        self.refresh()
        self.voice.speech.say((self.layer.scroll or self.layer.root).spoken(), interrupt=True)

    def draw(self, canvas: Canvas) -> None:
        self.layer.root.draw(self.paint(canvas))

    def paint(self, canvas: Canvas) -> Paint:
        layer = self.layer
        art = self.display.art(self.rules_id)
        if self.stack.top is not self:
            return Paint(canvas, self.display.theme, art)
        focused, hovered = None, layer.hovered
        if self.display.uses_keys:  # a pointer left lying on a button asks for no tip
            focused, hovered = layer.focused, None if hovered and hovered.tip else hovered
        return Paint(canvas, self.display.theme, art, focused, hovered)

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
            tiles = (each for each in self.layer.root.walk() if isinstance(each, Tile))
            self.layer.press(next((e for e in tiles if e.action == self.back), None), self.back)
        elif action in (Action.READ_HAND, Action.READ_TABLE, Action.READ_SCORE):
            self.voice.speech.say(self.layer.root.spoken(), interrupt=True)
        elif self.layer.focused is None and action is Action.ACCEPT:
            self.layer.on_action(Action.NEXT)
        elif self.display.uses_keys or action not in DIRECTIONS or self.layer.scroll:
            self.layer.on_action(action)

    def on_number(self, number: int) -> None:
        """A key of the number row, counted from 0."""

    def on_letter(self, number: int, usual: Action | None) -> bool:
        """A letter, counted from A. Says whether it was taken in place of its `usual` action."""
        return False

    def on_editing_key(self, event: Event) -> bool:
        """Every key is offered here first."""
        self.layer.forget_pointer()
        field = self.layer.focused
        is_taken = isinstance(field, TextField) and field.press(event)
        self._say_complaint()
        return is_taken

    @property
    def typing_field(self) -> TextField | None:
        """Where typed text would go."""
        return self.layer.focused if isinstance(self.layer.focused, TextField) else None

    def on_text(self, text: str) -> None:
        if isinstance(self.layer.focused, TextField):
            self.layer.focused.insert(text)
            self.shell.presses.allow_repeat()
            self._say_complaint()

    def _say_complaint(self) -> None:
        if isinstance(field := self.layer.focused, TextField) and field.complaint:
            self.voice.speech.say(field.complaint, interrupt=True)


class Page(Scene):
    """A booklet on the table, in its place. Without `on_sheet`, its parts bring their own paper."""

    widest = 1000.0
    on_sheet = True

    def title(self) -> str:
        raise NotImplementedError

    def body(self) -> Widget:
        raise NotImplementedError

    def tabs(self) -> Widget | None:
        return None

    def footer(self) -> Widget | None:
        return None

    def corner(self) -> Widget | None:
        """Small buttons that lead elsewhere, across from Back."""
        return None

    def introduction(self) -> str:
        return self.title()

    def build(self) -> Widget:
        back = Button(
            _("Back"), self.back, "back", symbol="back", style=Style.SMALL_BOLD, padding=(12, 8)
        )
        return Spread(
            back,
            Label(self.title(), Style.TITLE, align=CENTRE, one_line=True),
            Scroll(self.body(), self.widest),
            self.tabs(),
            self.footer(),
            self.corner(),
            width=self.widest,
            on_sheet=self.on_sheet,
        )

    def draw(self, canvas: Canvas) -> None:
        theme = self.display.theme
        draw_scenery(
            canvas, theme, self.display.scenery(self.rules_id, self.place_id), table_edge(theme)
        )
        super().draw(canvas)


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
        return Sheet(title, self.body(), Flow(self.buttons(), 12, CENTRE), self.widest)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        super().draw(canvas)
