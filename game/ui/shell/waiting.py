"""Waiting for work in the background: behind a progress bar, or on a page."""

from collections.abc import Callable
from typing import TypeVar

from game.controller.background import IsCancelled, Report, Work
from game.i18n.language import _
from game.ui.shell.scene import Dialog, Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Padded
from game.ui.widgets.pictures import progress_bar

T = TypeVar("T")
_UNNOTICED = 0.07  # seconds


def wait_for(
    shell: Shell,
    title: str,
    task: Callable[[Report, IsCancelled], T],
    then: Callable[[T], object],
    *,
    may_cancel: bool = True,
) -> None:
    """Run `task` in a thread, and call `then` with its result."""
    work = Work()
    work.start_long(task, then)
    if work.ends_within(_UNNOTICED):
        work.poll()
    else:
        shell.stack.push(Waiting(shell, title, work, may_cancel=may_cancel))


class Waiting(Dialog):
    first_focus = "cancel"

    def __init__(self, shell: Shell, title: str, work: Work, *, may_cancel: bool) -> None:
        super().__init__(shell)
        self._title = title
        self._work = work
        self._may_cancel = may_cancel

    def title(self) -> str:
        return self._title

    def body(self) -> Widget:
        return Padded(progress_bar(lambda: self._work.progress), 20, 12)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("Cancel"), self.back, "cancel")] if self._may_cancel else []

    @property
    def is_busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        if self._work.ends_within(0):
            work, self._work = self._work, Work()
            self.stack.pop()
            work.poll()

    def back(self) -> None:
        if self._may_cancel:
            super().back()

    def close(self) -> None:
        self._work.cancel()


class WorkingPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.work = Work()

    def progress(self, text: str) -> Widget:
        bar = progress_bar(lambda: self.work.progress if self.work.is_running else 1)
        return Column([Label(text, align=CENTRE), bar])

    def show_findings(self) -> None:
        self.refresh()
        page = self.layer.scroll or self.layer.root  # without the tabs, at every turn of a page
        self.voice.speech.say(f"{self.title()}. {page.spoken()}", interrupt=True)

    @property
    def is_busy(self) -> bool:
        return self.work.is_running

    def update(self, seconds: float) -> None:
        self.work.poll()

    def close(self) -> None:
        self.work.cancel()
