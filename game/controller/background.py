"""Work done off the window's thread, whose result is handed over on it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
Report = Callable[[float], None]  # is told the share that is done
IsCancelled = Callable[[], bool]


def in_background(task: Callable[[], T]) -> Future[T]:
    """Run a task in a daemon thread, which never holds up the program's exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(task())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


class _Running(NamedTuple):
    future: Future[Any]
    cancelled: threading.Event
    then: Callable[[Any], object]
    failed: Callable[[Exception], object] | None


class Work:
    """One task at a time. Starting another, or cancelling, drops the result of the last."""

    def __init__(self) -> None:
        self.progress = 0.0
        self._running: _Running | None = None

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def start(
        self,
        task: Callable[[], T],
        then: Callable[[T], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Run the task. `poll` gives the result to `then`; an error goes to `failed`, or up."""
        self.start_long(lambda report, is_cancelled: task(), then, failed)

    def start_long(
        self,
        task: Callable[[Report, IsCancelled], T],
        then: Callable[[T], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        self.cancel()
        cancelled, self.progress = threading.Event(), 0.0

        def report(share: float) -> None:
            if not cancelled.is_set():
                self.progress = share

        future = in_background(lambda: task(report, cancelled.is_set))
        self._running = _Running(future, cancelled, then, failed)

    def ends_within(self, seconds: float) -> bool:
        """Return whether the task ends in that time. `poll` still hands over the result."""
        return self._running is None or bool(wait([self._running.future], seconds).done)

    def poll(self) -> None:
        if (running := self._running) is None or not running.future.done():
            return
        self._running = None
        error = running.future.exception()
        if isinstance(error, Exception) and running.failed:
            running.failed(error)
        else:
            running.then(running.future.result())

    def cancel(self) -> None:
        if self._running:
            self._running.cancelled.set()
            self._running = None
