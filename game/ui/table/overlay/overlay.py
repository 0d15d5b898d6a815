"""The widgets that lie over the table: its few controls, the prompt and a lesson's words."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.controller.activities.controls import Act
from game.i18n.language import _
from game.ui.cards.faces import rounded
from game.ui.draw.theme import SHADOW, Style, Theme
from game.ui.table.furniture.lettering import rect_of
from game.ui.table.layout.areas import Layout
from game.ui.table.layout.geometry import Box
from game.ui.table.overlay.slip import HintSlip
from game.ui.table.turn.turn import Turn
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button, draw_focus
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Flow, Panel, Row

_STEPPING = ("undo", "redo", "previous", "next")
_INSET = 7  # design units from the window's corner
_SHADE = 22  # design units by which a prompt's shade is wider than its words


class Overlay(Widget):
    """Each child has a box of the table's layout."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self._theme = layout.theme
        self._boxes: list[tuple[Rect, float | None]] = []

    def add(self, child: Widget, box: Box, align: float | None = None) -> None:
        """It fills the box, or keeps its own height at `align`: 0 is the top, 1 the bottom."""
        self.children.append(child)
        self._boxes.append((rect_of(box), align))

    def add_corner(self, buttons: Sequence[Widget]) -> None:
        theme, inset = self._theme, self._theme.px(_INSET)
        stack = Column([Flow([each]) for each in buttons], 6)
        self.add(stack, Box(inset, inset, min(stack.width(theme), theme.size[0] // 3), 0), align=0)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        for child, (box, align) in zip(self.children, self._boxes, strict=True):
            if align is not None:
                height = child.height(theme, box.width)
                box = Rect(box.x, box.y + round((box.height - height) * align), box.width, height)
            child.place(theme, box.copy())


class Prompt(Widget):
    """What to do next, under a smaller line if both fit. On paper, it is something to read."""

    def __init__(self, text: str, above: str = "", *, paper_tone: str = "") -> None:
        super().__init__()
        self._options = [self._set(text, style, paper_tone) for style in _SHRINKING]
        if above and not paper_tone:
            small = Label(above, Style.SMALL, "on_cloth", CENTRE)
            self._options.insert(0, Column([small, self._set(text, Style.SMALL_BOLD, "")], 0))
        self._is_shaded = bool(text) and not paper_tone

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, slack = rect, theme.px(3)
        for option in self._options:
            width = min(rect.width - theme.px(_SHADE * self._is_shaded), option.width(theme))
            area = Rect(0, 0, width, option.height(theme, width))
            if area.height <= rect.height + slack:
                break
        option.place(theme, area.move_to(center=rect.center))
        self.children = [option]

    def draw(self, paint: Paint) -> None:
        if self._is_shaded:
            # A lifted card may reach up behind the words.
            area = self.children[0].rect.inflate(paint.theme.px(_SHADE), paint.theme.px(5))
            paint.canvas.image(rounded(area.size, paint.theme.px(12), SHADOW), area.topleft, 0.62)
        super().draw(paint)

    def overflows(self, theme: Theme) -> bool:
        return self.children[0].rect.height > self.rect.height + theme.px(16)

    @staticmethod
    def _set(text: str, style: Style, paper_tone: str) -> Widget:
        if paper_tone:
            return _Slip(Label(text, style, paper_tone, CENTRE))
        return Label(text, style, "on_cloth", CENTRE)


_SHRINKING = (Style.BOLD, Style.SMALL_BOLD, Style.TINY_BOLD)


class _Slip(Panel):
    def __init__(self, words: Widget) -> None:
        super().__init__(words, 0)
        self._padding = (12, 3)


class Comment(Widget):
    """A lesson's or a puzzle's words, on paper, as large as their box allows."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect = rect
        for style in (Style.BODY, Style.SMALL, Style.TINY_BOLD):
            panel = Panel(Label(self._text, style, align=CENTRE), 11, marked=True)
            width = min(rect.width, panel.width(theme), theme.px(860))
            if (height := panel.height(theme, width)) <= rect.height:
                break
        panel.place(theme, Rect(0, 0, width, height).move_to(center=rect.center))
        self.children = [panel]


class Unseen(Widget):
    """Stands for something that the stage draws, to be read out, focused and pressed."""

    def __init__(
        self, text: str, action: Callable[[], object] | None = None, key: str = ""
    ) -> None:
        super().__init__(key=key)
        self.text = text
        self._action = action

    def spoken(self) -> str:
        return self.text

    def activate(self, position: tuple[int, int] | None = None) -> None:
        if self._action:
            self._action()

    def draw(self, paint: Paint) -> None:
        draw_focus(paint, self)


def corner_button(
    text: str,
    action: Callable[[], object] | None,
    key: str,
    symbol: str = "",
    *,
    bare: bool = False,
) -> Button:
    """A `bare` button shows only its symbol."""
    button = Button(
        text, action, key, symbol=symbol, style=Style.SMALL_BOLD, padding=(7, 7), only_symbol=bare
    )
    return button.repeating() if key in _STEPPING else button


def turn_prompt(
    turn: Turn, news: str, advice: str, why: Act | None = None, goal: str = ""
) -> Widget:
    """The line on a person's turn, with the buttons that finish or undo a choice."""
    selection = turn.selection
    if turn.complaint:
        text = Prompt(turn.complaint, paper_tone="warning")
    elif advice and turn.suggestion and turn.shows_suggestion and not selection.card:
        more = corner_button(_("Why?"), why, "why") if why else None
        return HintSlip(advice, turn.poses()[turn.suggestion.card].x, more)
    elif goal and not (turn.focus or selection.card):
        text = Prompt(goal, turn.prompt())  # where only one line fits, it is the goal
    else:
        text = Prompt(turn.prompt(), "" if selection.card else goal or news)
    if selection.card is None:
        return text
    submit = None
    if selection.ready or not selection.helps:
        name = _("Take") if selection.picked else _("Lay down")
        is_urged = selection.helps or bool(selection.picked)  # unhelped, laying may be refused
        submit = Button(name, turn.submit, "take", primary=is_urged, padding=(16, 6))
    return Row(
        [text.growing(), submit, corner_button(_("Put back"), turn.put_back, "put-back")],
        8,
        stretch=True,
    )
