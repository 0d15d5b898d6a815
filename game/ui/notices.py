"""What floats over every scene: the lasting warning about saving, and passing messages."""

from pygame import Rect

from game.i18n.language import _
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Style
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Icon
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Panel, Row


def draw_notices(canvas: Canvas, app: App) -> None:
    theme, toast = app.display.theme, app.voice.toast
    notices: list[Widget] = []
    if problem := app.services.disk_problem:
        from game.i18n.phrases import describe_problem

        text = _("{problem} You can play on: saving resumes when it can.").format(
            problem=describe_problem(problem)
        )
        words = Label(text, Style.SMALL_BOLD, "warning").growing()
        notices.append(Panel(Row([Icon("warning", tone="warning"), words]), 8, marked=True))
    if toast and not app.stack.top.shows_toasts:
        notices.append(Panel(Label(toast, Style.BOLD, align=CENTRE), 14, marked=True))
    is_at_table = app.stack.visible()[0].is_at_table  # then over the scenery, and no card
    top = theme.px(3 if is_at_table else 52)
    for notice in notices:
        width = min(notice.width(theme), theme.size[0] - theme.px(110))
        area = Rect((theme.size[0] - width) // 2, top, width, notice.height(theme, width))
        notice.place(theme, area)
        notice.draw(Paint(canvas, theme, app.display.art()))
        top = area.bottom + theme.px(6)
