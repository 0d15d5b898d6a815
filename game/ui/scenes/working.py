"""A page that waits for long work in the background."""

from typing import Generic, TypeVar

from game.controller.background import Job
from game.ui.scenes.scene import Page
from game.ui.widgets.base import Widget
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column
from game.ui.widgets.pictures import progress_bar

T = TypeVar("T")


class WorkingPage(Page, Generic[T]):
    job: Job[T] | None = None

    def finished(self, result: T) -> None:
        raise NotImplementedError

    def progress(self, text: str) -> Widget:
        bar = progress_bar(lambda: self.job.progress if self.job else 1)
        return Column([Label(text, align=CENTRE), bar])

    @property
    def is_busy(self) -> bool:
        return self.job is not None

    def update(self, seconds: float) -> None:
        if self.job and self.job.future.done():
            job, self.job = self.job, None
            self.finished(job.future.result())
            self.refresh()
            self.app.speech.say(self.layer.root.spoken(), interrupt=True)

    def close(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None
