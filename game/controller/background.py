"""Work done off the window's thread, polled once a frame."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, this thread never holds up the program's exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


class Job(Generic[T]):
    """Long work that reports its progress and can be called off."""

    def __init__(self, work: Callable[[Callable[[float], None], Callable[[], bool]], T]) -> None:
        self.progress = 0.0
        self._cancelled = threading.Event()
        self.future = in_background(lambda: work(self._report, self._cancelled.is_set))

    def cancel(self) -> None:
        self._cancelled.set()

    def _report(self, share: float) -> None:
        self.progress = share
