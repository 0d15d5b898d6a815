"""The controls on the table's two rails."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.i18n.language import _
from game.ui.draw.backdrop import draw_rail
from game.ui.draw.theme import Style, Theme
from game.ui.table.layout import BOTTOM_RAIL, TOP_RAIL, Box
from game.ui.table.seats import rect_of
from game.ui.table.turn import Turn
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Panel, Row

_STEPPING = ("undo", "redo", "previous", "next")


class Bars(Widget):
    """Rails of a fixed height, since the cards are laid out between them."""

    def __init__(
        self,
        top: Sequence[Widget | None],
        bottom: Sequence[Widget | None],
        comment: tuple[str, Box] | None = None,
    ) -> None:
        """A `comment` is shown on the felt, in the layout's caption strip."""
        self._rows = [Row(top, 8), Row(bottom, 10)]
        self._comment = comment
        super().__init__(self._rows)
        self._rails: list[Rect] = []

    def place(self, theme: Theme, rect: Rect) -> None:
        self.rect, below = rect, theme.px(BOTTOM_RAIL)
        self._rails = [
            Rect(0, 0, rect.width, theme.px(TOP_RAIL)),
            Rect(0, rect.height - below, rect.width, below),
        ]
        for row, rail in zip(self._rows, self._rails, strict=True):
            row.place(theme, rail.inflate(-theme.px(20), 0))
        if self._comment and self._comment[0]:
            self.children = [*self._rows, _placed_comment(theme, *self._comment)]

    def overflows(self, theme: Theme) -> bool:
        return any(row.height(theme, row.rect.width) > row.rect.height for row in self._rows)

    def draw(self, paint: Paint) -> None:
        for rail in self._rails:
            draw_rail(paint.canvas, paint.theme, rail)
        super().draw(paint)


def _placed_comment(theme: Theme, text: str, strip: Box) -> Widget:
    area = rect_of(strip)
    for style in (Style.BODY, Style.SMALL, Style.TINY_BOLD):
        panel = Panel(Label(text, style, align=CENTRE), 11, marked=True)
        width = min(area.width, panel.width(theme), theme.px(860))
        height = panel.height(theme, width)
        if height <= area.height:
            break
    panel.place(theme, Rect(area.centerx - width // 2, area.centery - height // 2, width, height))
    return panel


def rail_button(
    text: str,
    action: Callable[[], object] | None,
    key: str,
    symbol: str = "",
    *,
    bare: bool = False,
) -> Button:
    """A `bare` button shows only its symbol."""
    button = Button(
        text, action, key, symbol=symbol, style=Style.SMALL_BOLD, padding=(10, 6), only_symbol=bare
    )
    return button.repeating() if key in _STEPPING else button


def caption(text: str) -> Widget:
    return Label(text, Style.BOLD, align=CENTRE, one_line=True).growing()


class _Words(Widget):
    """What happened and what to do. If there is no room for both, what to do gets both lines."""

    def __init__(self, happened: str, prompt: str, tone: str) -> None:
        super().__init__()
        above = Label(happened, Style.SMALL, align=CENTRE, one_line=True) if happened else None
        self._options = [
            Column([above, Label(prompt, Style.BOLD, tone, CENTRE, one_line=True)], 0),
            Label(prompt, Style.BOLD, tone, CENTRE),
            Label(prompt, Style.SMALL_BOLD, tone, CENTRE),
            Label(prompt, Style.TINY_BOLD, tone, CENTRE),
        ]
        self._prompt = prompt

    def height(self, theme: Theme, width: int) -> int:
        return self._fitting(theme, width).height(theme, width)

    def place(self, theme: Theme, rect: Rect) -> None:
        self.children = [self._fitting(theme, rect.width)]
        super().place(theme, rect)

    def _fitting(self, theme: Theme, width: int) -> Widget:
        both, *alone = self._options
        if Label(self._prompt, Style.BOLD).width(theme) * 0.85 <= width:
            return both
        room = theme.px(BOTTOM_RAIL - 4)
        return next((each for each in alone if each.height(theme, width) <= room), alone[-1])


def words(happened: str, prompt: str, tone: str = "accent") -> Widget:
    return _Words(happened, prompt, tone).growing()


def turn_bar(
    turn: Turn, happened: str, advice: str, done: Callable[[], None]
) -> list[Widget | None]:
    """The bottom rail on a person's turn. `done` is called after each of its buttons."""
    selection = turn.selection

    def then_done(action: Callable[[], None]) -> Callable[[], None]:
        def act() -> None:
            action()
            done()

        return act

    if turn.complaint:
        text = words("", turn.complaint, "warning")
    elif selection.card:
        text = words("", turn.prompt())
    else:
        text = (
            words("", advice)
            if advice and turn.shows_suggestion
            else words(happened, turn.prompt())
        )
    if selection.card is None:
        return [text]
    submit = None
    if selection.ready or not selection.helps:
        name = _("Take") if selection.picked else _("Lay down")
        submit = Button(name, then_done(turn.submit), "take", primary=True, padding=(20, 7))
    return [text, submit, rail_button(_("Put back"), then_done(turn.put_back), "put-back")]
