"""Another running copy of the game, for tests to race against and to kill."""

import os
import random
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from game.controller.services import Services
from game.model.home import Home
from game.storage.matches.archive import Archive
from game.storage.matches.store import MatchStore
from tests.storage.samples import advanced, new_match, whole

MOVES_IN_A_MATCH = 36


def play_forever(home: Home, report: int) -> None:
    """Play one-round matches, writing the total of moves to `report` after each save."""
    store = MatchStore(home)
    while True:
        number = len(Archive(home).files())
        saved = store.claim(next(iter(whole(store.unfinished())), new_match(number, "scopa")))
        while not saved.match.is_over:
            saved = advanced(saved)
            store.save(saved)
            total = int(saved.id, 16) * MOVES_IN_A_MATCH + saved.match.record.move_count
            os.write(report, b"%d\n" % total)
        store.finish(saved)


def hold_the_match(home: Home) -> None:
    store = MatchStore(home)
    store.save(advanced(store.claim(whole(store.unfinished())[0])))
    print("holding", flush=True)
    sys.stdin.read()


def turn_the_volume_up(home: Home) -> None:
    services = Services(home)
    print("ready", flush=True)
    for volume in range(41):
        services.preferences.change(volume=volume)
        assert services.disk_problem is None


@contextmanager
def running(job: str, home: Home) -> Iterator[subprocess.Popen]:
    command = [sys.executable, "-m", "tests.storage.other_copy", job, str(home.root)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def kill_forked_players(home: Home, kills: int) -> None:
    """Forking makes 200 kills quick, but is safe only in a process with no other threads."""
    moments = random.Random(6)
    new_match()  # loads the catalogue once for every child
    for _ in range(kills):
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            try:
                play_forever(home, writer)
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader, "rb") as reports:
            first = reports.readline()
            time.sleep(moments.uniform(0, 0.02))
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            check_nothing_is_lost(home, int((first + reports.read()).split()[-1]))
    print(kills, flush=True)


def rename_forever(home: Home) -> None:
    household = Services(home).household
    tom = household.people[1] if household.people[1:] else household.add("Tom 0")
    for number in count(int(tom.name.split()[1]) + 1):
        household.rename(tom.id, f"Tom {number}")
        household.switch(tom.id)
        os.write(1, b"%d\n" % number)


def kill_renamers_when_told(home: Home) -> None:
    """A line on standard input starts a renamer, and the next kills it."""
    while sys.stdin.readline():
        if (child := os.fork()) == 0:
            try:
                rename_forever(home)
            finally:
                os._exit(1)
        sys.stdin.readline()
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.write(1, b"dead\n")


def check_nothing_is_lost(home: Home, reported: int) -> None:
    store = MatchStore(home)
    archived = [int(path.stem[-32:], 16) for path in Archive(home).files()]
    assert sorted(archived) == list(range(len(archived))), "a match is missing, or there twice"
    on_disk = len(archived) * MOVES_IN_A_MATCH
    for saved in whole(store.unfinished()):
        number, moves = int(saved.id, 16), saved.match.record.move_count
        assert saved == advanced(new_match(number, "scopa"), moves)
        on_disk = max(on_disk, number * MOVES_IN_A_MATCH + moves)
    assert on_disk in (reported, reported + 1), f"{reported} moves were saved, {on_disk} are left"
    assert store.take_notices() == []


if __name__ == "__main__":
    jobs = {
        "play": lambda home: play_forever(home, sys.stdout.fileno()),
        "kill": lambda home: kill_forked_players(home, 200),
        "people": kill_renamers_when_told,
        "hold": hold_the_match,
        "volume": turn_the_volume_up,
    }
    jobs[sys.argv[1]](Home.at(sys.argv[2]))
