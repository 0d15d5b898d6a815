"""Buttons, and the choices built from them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.i18n.language import _
from game.ui.draw.icons import icon
from game.ui.draw.paper import draw_paper, draw_shadow
from game.ui.draw.theme import Style, Theme
from game.ui.platform.actions import Action
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Padded, Row, Rule

T = TypeVar("T")
_RADIUS = 6


class Icon(Widget):
    def __init__(self, name: str, size: float = 20, tone: str = "text") -> None:
        super().__init__()
        self.tone = tone
        self._name = name
        self._size = size

    def width(self, theme: Theme) -> int:
        return theme.px(self._size)

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(self._size)

    def draw(self, paint: Paint) -> None:
        colour = getattr(paint.theme.colours, self.tone)
        paint.canvas.centred(icon(self._name, self.width(paint.theme), colour), self.rect.center)


def draw_focus(paint: Paint, widget: Widget) -> None:
    """A ring edged with paper, so that it shows on cloth too."""
    if paint.focused is widget:
        theme, colours = paint.theme, paint.theme.colours
        halo, line = theme.px(1.5), theme.px(3)
        for gap, colour, width in (
            (2 * halo + line, colours.panel, 2 * halo + line),
            (halo + line, colours.focus, line),
        ):
            ring = widget.rect.inflate(2 * gap, 2 * gap)
            paint.canvas.box(ring, None, theme.px(_RADIUS) + gap, colour, width)


class Tile(Padded):
    """Anything that can be pressed. With no `action` it is disabled."""

    def __init__(
        self,
        content: Widget,
        action: Callable[[], object] | None,
        key: str,
        *,
        selected: bool = False,
        primary: bool = False,
        padding: tuple[float, float] = (16, 12),
        name: str = "",
    ) -> None:
        """`name` is spoken in place of the content, for a picture."""
        super().__init__(content, *padding, key=key if action else "")
        self.action = action
        self.selected = selected
        self._spoken_name = name
        self._primary = primary and action is not None
        for part in content.walk():
            if isinstance(part, Label | Icon) and (self._primary or not action):
                part.tone = "on_accent" if action else "disabled"

    def activate(self, position: tuple[int, int] | None = None) -> None:
        if self.action:
            self.action()

    def spoken(self) -> str:
        text = self._spoken_name or super().spoken()
        return _("{option} Selected.").format(option=text) if self.selected else text

    def draw(self, paint: Paint) -> None:
        self.draw_ground(paint)
        super().draw(paint)
        if self.selected:
            self._draw_tick(paint)
        draw_focus(paint, self)

    def draw_ground(self, paint: Paint) -> None:
        theme, colours, canvas = paint.theme, paint.theme.colours, paint.canvas
        hovered, radius = paint.hovered is self, theme.px(_RADIUS)
        if not self.action:
            canvas.box(self.rect, colours.well, radius, colours.disabled_edge, theme.px(1))
            return
        draw_shadow(canvas, theme, self.rect, 5 if hovered or self._primary else 3)
        if self._primary:
            canvas.box(self.rect, colours.accent_hover if hovered else colours.accent, radius)
            frame = self.rect.inflate(-2 * theme.px(3), -2 * theme.px(3))
            canvas.box(frame, None, theme.px(4), colours.on_accent, theme.px(1))
            return
        fill = colours.control_hover if hovered or self.selected else colours.control
        edge = colours.chosen if self.selected else colours.text if hovered else colours.brass
        if self.selected:  # a gilt rim, since the dark edge is lost on cloth
            rim = theme.px(3)
            canvas.box(self.rect.inflate(2 * rim, 2 * rim), colours.selection, radius + rim)
        canvas.box(self.rect, fill, radius, edge, theme.px(3 if self.selected else 1))

    def _draw_tick(self, paint: Paint) -> None:
        theme, colours = paint.theme, paint.theme.colours
        seal = self.seal(theme)
        paint.canvas.box(seal, colours.chosen, seal.width, colours.panel, theme.px(2))
        paint.canvas.centred(icon("check", seal.width * 8 // 13, colours.on_accent), seal.center)

    def seal(self, theme: Theme) -> Rect:
        """Where the tick of a selected tile goes."""
        seal = Rect(0, 0, 2 * theme.px(13), 2 * theme.px(13))
        seal.center = (self.rect.right - theme.px(8), self.rect.top + theme.px(8))
        return seal


class PaperTile(Tile):
    """A printed card that lies on the cloth."""

    def draw_ground(self, paint: Paint) -> None:
        theme, colours, is_hovered = paint.theme, paint.theme.colours, paint.hovered is self
        if self.selected:
            rim = theme.px(4)
            gilt = self.rect.inflate(2 * rim, 2 * rim)
            paint.canvas.box(gilt, colours.selection, theme.px(5) + rim, colours.text, theme.px(1))
        draw_paper(paint.canvas, theme, self.rect, 0 if self.selected else 5)
        frame = self.rect.inflate(-2 * theme.px(4), -2 * theme.px(4))
        ink = colours.chosen if self.selected else colours.accent if is_hovered else colours.edge
        paint.canvas.box(frame, None, theme.px(3), ink, theme.px(2 if self.selected else 1))


class Button(Tile):
    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None,
        key: str,
        *,
        primary: bool = False,
        symbol: str = "",
        style: Style = Style.BOLD,
        padding: tuple[float, float] = (18, 9),
        only_symbol: bool = False,
    ) -> None:
        self.text = text
        self.tip = text if only_symbol else ""
        content: Widget = Label(text, style, align=CENTRE)
        if symbol:
            content = Flow([Icon(symbol), None if only_symbol else content], 7, CENTRE)
        super().__init__(content, action, key, primary=primary, padding=padding)

    def spoken(self) -> str:
        return self.text


def small_button(text: str, action: Callable[[], object] | None, key: str) -> Button:
    return Button(text, action, key, style=Style.SMALL_BOLD, padding=(12, 8))


class Option(Tile):
    def __init__(
        self,
        title: str,
        text: str,
        action: Callable[[], object],
        key: str,
        selected: bool,
        *,
        content: Widget | None = None,
        padding: tuple[float, float] = (12, 8),
    ) -> None:
        label = content or Label(text, Style.SMALL_BOLD, align=CENTRE)
        super().__init__(label, action, key, primary=selected, padding=padding)
        self._words = _("{name}: {value}").format(name=title, value=text)
        self.is_chosen = selected

    def draw_ground(self, paint: Paint) -> None:
        theme, colours = paint.theme, paint.theme.colours
        fill, edge = colours.control, colours.edge
        if self.is_chosen:
            fill = edge = colours.chosen
        elif paint.hovered is self:
            fill, edge = colours.control_hover, colours.text
        paint.canvas.box(self.rect, fill, theme.px(_RADIUS), edge, theme.px(1))

    def spoken(self) -> str:
        return (
            _("{option} Selected.").format(option=f"{self._words}.")
            if self.is_chosen
            else self._words
        )


def choice(
    key: str, title: str, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> Flow:
    """One button an option, keyed `key:value`. The chosen one has light and dark reversed."""
    return Flow(
        [
            Option(title, text, partial(choose, value), f"{key}:{value}", value == chosen)
            for value, text in options.items()
        ],
        gap=6,
    )


class _Tab(Option):
    def __init__(
        self, title: str, text: str, action: Callable[[], object], key: str, selected: bool
    ) -> None:
        label = Label(text, Style.SMALL_BOLD, align=CENTRE)
        super().__init__(title, text, action, key, selected, content=label, padding=(16, 8))
        label.tone = "accent" if selected else "text"

    def draw_ground(self, paint: Paint) -> None:
        """The open tab is taller, ribboned, and of a piece with the sheet."""
        theme, colours, canvas = paint.theme, paint.theme.colours, paint.canvas
        is_lit = self.is_chosen or paint.hovered is self
        area, radius = self.rect.copy(), theme.px(9)
        shape = Rect(area.x, area.y + theme.px(-4 if self.is_chosen else 1), area.w, 2 * area.h)
        bottom = area.bottom + theme.px(2) * self.is_chosen
        with canvas.clipped(Rect(shape.topleft, (shape.width, bottom - shape.y))):
            fill = colours.panel if is_lit else colours.shaded
            canvas.box(shape, fill, radius, colours.edge, theme.px(1))
        if self.is_chosen:
            with canvas.clipped(Rect(shape.topleft, (shape.width, theme.px(6)))):
                canvas.box(shape, colours.accent, radius)


def index_tabs(
    title: str, options: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> Flow:
    """The tabs along a booklet's top edge, keyed `tab:value`."""
    return Flow(
        [
            _Tab(title, text, partial(choose, value), f"tab:{value}", value == chosen)
            for value, text in options.items()
        ],
        gap=4,
    )


def setting(title: str, control: Widget, explanation: str = "") -> Row:
    """A line of a form."""
    words = Column([Label(title, Style.BOLD), note(explanation) if explanation else None], gap=0)
    return Row([words.growing(4), control.growing(5)], gap=16)


def form(lines: Sequence[Widget | None]) -> Column:
    """Lines on ruled paper."""
    return Column([part for line in lines if line for part in (Rule(), line)][1:], 8)


def yes_or_no() -> dict[bool, str]:
    return {False: _("No"), True: _("Yes")}


class Spinner(Tile, Generic[T]):
    """Steps through many options in little room."""

    repeats = True

    def __init__(
        self,
        key: str,
        title: str,
        options: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], object],
        content: Widget | None = None,
    ) -> None:
        label = Label(options[chosen], Style.SMALL_BOLD, align=CENTRE, one_line=True)
        content = content or Row([Icon("back", 16), label.growing(), Icon("forward", 16)], gap=4)
        super().__init__(content, partial(self._step, 1), key, padding=(8, 8))
        self._values = list(options)
        self._chosen = chosen
        self._choose = choose
        self._words = _("{name}: {value}").format(name=title, value=options[chosen])

    def activate(self, position: tuple[int, int] | None = None) -> None:
        self._step(-1 if position and position[0] < self.rect.x + self.rect.width / 3 else 1)

    def take(self, action: Action) -> bool:
        if action in (Action.LEFT, Action.RIGHT):
            self._step(-1 if action is Action.LEFT else 1)
        return action in (Action.LEFT, Action.RIGHT)

    def spoken(self) -> str:
        return self._words

    def _step(self, by: int) -> None:
        self._choose(self._values[(self._values.index(self._chosen) + by) % len(self._values)])


def pager(page: int, count: int, page_size: int, turn_to: Callable[[int], object]) -> Flow | None:
    pages = -(-count // page_size)
    if pages < 2:
        return None
    earlier = partial(turn_to, page - 1) if page > 0 else None
    later = partial(turn_to, page + 1) if page + 1 < pages else None
    place = Label(_("Page {page} of {pages}").format(page=page + 1, pages=pages), Style.SMALL_BOLD)
    parts = [
        small_button(_("Previous"), earlier, "previous").repeating(),
        place,
        small_button(_("Next"), later, "next").repeating(),
    ]
    return Flow(parts, 14, CENTRE)


def panel_tabs(
    title: str, names: Mapping[str, str], chosen: str, choose: Callable[[str], Callable[[], object]]
) -> Widget:
    """A row of narrow tabs, for a panel beside the table. `choose` gives a tab's action."""
    tabs = [
        Option(
            title,
            name,
            choose(tab),
            f"tab:{tab}",
            tab == chosen,
            content=Label(name, Style.SMALL_BOLD, align=CENTRE, one_line=True),
            padding=(4, 6),
        ).growing()
        for tab, name in names.items()
    ]
    return Row(tabs, 4)
