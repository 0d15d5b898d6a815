"""Gets the scenes onto the window, and keeps frames short while the window changes size."""

import math
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from game.i18n.language import _
from game.ui.app import App
from game.ui.draw.canvas import Canvas, Compositor
from game.ui.draw.surface_cache import OutOfTime, making_pictures_for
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


_SETTLE_SECONDS = 0.1  # with no further change of size, before pictures are made for it
_MAKING_SECONDS = 0.006  # of each frame, until they are all there
_MOST_STRETCHED_FRAMES = 90  # should the caches be too small for all of them at once


class Screen:
    """After a resize the last picture is stretched, while the new one is made bit by bit."""

    def __init__(self, app: App) -> None:
        self.compositor = Compositor()
        self._app = app
        self._size = app.display.theme.size
        self._stand_in: Surface | None = None
        self._stretched_to = self._size
        self._settled_for = 0.0
        self._frames_left = 0
        self._unpressed = Canvas(self._size)

    @property
    def is_catching_up(self) -> bool:
        return self._stand_in is not None

    def follow_window(self, seconds: float, *, at_once: bool) -> None:
        """Input needs the new layout `at_once`."""
        app, size = self._app, self._app.window.surface.size
        self._settled_for += seconds
        if size != self._size:
            self._stand_in = self._stand_in or self.compositor.picture(self._size)
            self._size, self._settled_for, self._frames_left = size, 0.0, _MOST_STRETCHED_FRAMES
        if size != app.display.theme.size and (at_once or self._settled_for >= _SETTLE_SECONDS):
            app.fit_window()

    def forget(self) -> None:
        """The window's pixels can no longer be trusted."""
        self.compositor.forget()
        self._stretched_to = (0, 0)

    def draw(self, *, at_once: bool) -> None:
        window = self._app.window
        if self._stand_in is None or at_once:
            self.follow_window(0, at_once=True)
            self._show(self._canvas())
            return
        if self._stretched_to != self._size:
            self._stretched_to = self._size
            pygame.transform.scale(self._stand_in, window.surface.size, window.surface)
            window.show()
        elif self._app.display.theme.size == self._size:
            self._frames_left -= 1
            seconds = _MAKING_SECONDS if self._frames_left > 0 else math.inf
            with suppress(OutOfTime), making_pictures_for(seconds) as allowance:
                canvas = self._canvas()
                # Painting the whole window gets a frame of its own.
                if allowance.is_untouched or self._frames_left <= 0:
                    self._show(canvas)

    def show_press(self) -> None:
        """At once, on the last picture: what the press leads to may take a while to draw."""
        if self._stand_in is None:
            self._show(self._unpressed)

    def _canvas(self) -> Canvas:
        canvas = Canvas(self._app.display.theme.size)
        for scene in self._app.stack.visible():
            scene.draw(canvas)
        draw_notices(canvas, self._app)
        return canvas

    def _show(self, canvas: Canvas) -> None:
        if self._stand_in:
            self._stand_in = None
            self.compositor.forget()
        self._unpressed, canvas = canvas, Canvas(self._size)
        canvas.items += self._unpressed.items
        self._app.stack.top.layer.draw_press(canvas)
        if self.compositor.paint(canvas, self._app.window.surface):
            self._app.window.show()
