import threading
import time

import pytest

from game.controller.background import Work


def finish(work):
    while work.is_running:
        work.poll()
        time.sleep(0.001)


def test_a_result_is_handed_over_once_on_the_polling_thread():
    work, got = Work(), []
    work.start(threading.get_ident, lambda worker: got.append((worker, threading.get_ident())))
    finish(work)
    work.poll()
    ((worker, receiver),) = got
    assert worker != receiver == threading.get_ident()


def test_a_new_task_calls_off_the_last():
    work, got, stopped = Work(), [], threading.Event()

    def endless(report, is_cancelled):
        while not is_cancelled():
            time.sleep(0.001)
        report(0.7)
        stopped.set()

    work.start_long(endless, got.append)
    work.start(lambda: "second", got.append)
    finish(work)
    assert stopped.wait(10)
    assert (got, work.progress) == (["second"], 0)


def test_a_failure_is_raised_unless_it_is_asked_for():
    work, got = Work(), []
    work.start(lambda: 1 / 0, got.append)
    with pytest.raises(ZeroDivisionError):
        finish(work)
    work.start(lambda: 1 / 0, print, got.append)
    finish(work)
    assert [type(each) for each in got] == [ZeroDivisionError]
