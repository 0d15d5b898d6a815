"""Work that must end before the player can go on, with a sign only if it takes a while."""

from collections.abc import Callable
from typing import TypeVar

from game.controller.background import IsCancelled, Report, Work
from game.i18n.language import _
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Padded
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
