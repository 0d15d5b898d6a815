"""Times start-up, each screen's slowest frame, or each command. See `docs/measurements.md`.

uv run python -m scripts.timings start [OLDER_CHECKOUT] [--home FOLDER]
uv run python -m scripts.timings screens [--home FOLDER]
uv run python -m scripts.timings commands [--home FOLDER]
"""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median

import pygame

from game.model.home import Home
from game.ui.app import Options
from game.ui.harness.pilot import FRAME, Pilot, go_headless
from game.ui.run import load_the_rest
from game.ui.shell.routes import Routes
from game.ui.shell.waiting import Waiting
from scripts.screenshots import tour

_STARTS = 21
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
_TO_THE_FIRST_FRAME = """
import os, time, game.launch
def stop(*_):
    print(time.process_time(), time.time(), flush=True)
    os._exit(0)
import pygame
pygame.Window = type("Window", (pygame.Window,), {"flip": stop})
game.launch.main(["--size", "1366x768", "--lang", os.environ["LANGUAGE"]])
"""
_FROM_THE_TITLE = ("new_game", "tour", "today", "lessons", "puzzles", "album", "saved_matches")
_COMMANDS = (
    *("--version", "serve", "stats", "puzzles", "tour", "backup {scratch}/backup.zip"),
    "restore {scratch}/backup.zip",
)


def _home_in_use(folder: Path) -> Path:
    """With settings that every release reads, so that the title opens with nothing over it."""
    if not folder.exists():
        folder.mkdir()
        (folder / "settings.json").write_text('{"version": 1, "tutorial_offered": true}')
    return folder


def time_start(checkouts: list[Path], scratch: Path, home: Path | None, language: str) -> None:
    """The checkouts take turns, so that a change in the machine's load falls on them all."""
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "LANGUAGE": language}
    runs: dict[Path, list[tuple[float, float]]] = defaultdict(list)
    for _ in range(_STARTS + 1):
        for number, checkout in enumerate(checkouts):
            environment["SCOPA_HOME"] = str(home or _home_in_use(scratch / str(number)))
            python = checkout.resolve() / Path(sys.executable).relative_to(Path.cwd())
            command, launched = [str(python), "-c", _TO_THE_FIRST_FRAME], time.time()
            answer = subprocess.check_output(command, cwd=checkout, env=environment)
            processor, shown = map(float, answer.split()[-2:])
            runs[checkout].append((processor, shown - launched))
    for checkout, times in runs.items():
        processor, wall = map(median, zip(*times[1:], strict=True))  # the first caches bytecode
        print(f"{checkout}: {processor * 1000:.0f} ms of processor, {wall * 1000:.0f} ms in all")


class Stopwatch:
    """Keeps each scene's slowest frames, by their cause, in the window's processor time."""

    def __init__(self, pilot: Pilot) -> None:
        self.slowest: dict[tuple[str, str], float] = defaultdict(float)
        self._pilot = pilot
        self._seconds = 0.0
        self._is_running = False
        self._cause = ""
        self._show_press, pilot.app.shell.show_press = pilot.app.shell.show_press, self._pressed
        # The tour calls some routes itself. Their time goes to the next frame, as a click's does.
        for name in [name for name in vars(Routes) if not name.startswith("_")]:
            self._watch(pilot.app.routes, name, ends_frame=False)
        self._watch(pilot, "pass_time", ends_frame=True)

    def _pressed(self) -> None:
        self._show_press()
        if self._pilot.scene.layer.pressed:
            self._cause = "after a pressed control was shown"

    def _cause_of(self, *, ends_frame: bool) -> str:
        if not ends_frame:
            return "opened by this script"
        if isinstance(self._pilot.scene, Waiting):
            return "behind a progress bar"
        return "after a press WITH NO SIGN" if pygame.event.peek(_PRESSES) else "with no press"

    def _watch(self, owner: object, name: str, *, ends_frame: bool) -> None:
        work: Callable[..., object] = getattr(owner, name)

        def timed(*values: object, **named: object) -> object:
            if self._is_running:
                return work(*values, **named)
            self._cause = self._cause or self._cause_of(ends_frame=ends_frame)
            self._is_running, start = True, time.thread_time()
            try:
                return work(*values, **named)
            finally:
                self._is_running = False
                self._seconds += time.thread_time() - start
                if ends_frame:
                    key = (type(self._pilot.scene).__name__, self._cause)
                    self.slowest[key] = max(self.slowest[key], self._seconds)
                    self._seconds, self._cause = 0, ""

        setattr(owner, name, timed)


def time_screens(scratch: Path, home: Path | None) -> None:
    """Every scene in a new home; in a given one, those that the title leads to."""
    pilot = Pilot(Home.at(home or scratch), Options(language="en", size=(1920, 1080), seed=7))
    load_the_rest()
    gc.freeze()
    pilot.app.services.histories.catch_up()
    pilot.app.display.prepare_cards()
    pilot.app.display.masters.wait()
    stopwatch = Stopwatch(pilot)
    if home:
        for route in _FROM_THE_TITLE:
            getattr(pilot.app.routes, route)()
            pilot.pass_time(FRAME)
            pilot.wait_for_input()
            pilot.app.routes.menu()
            pilot.pass_time(FRAME)
    else:
        for _name in tour(pilot):
            pilot.pass_time(0)
    pilot.quit()
    for (scene, cause), seconds in sorted(stopwatch.slowest.items(), key=lambda each: -each[1]):
        print(f"{seconds * 1000:6.0f} ms  {scene}, {cause}")


def _children_seconds() -> float:
    """Their processor time so far, which Windows does not report."""
    return os.times().children_user + os.times().children_system


def time_commands(scratch: Path, home: Path | None) -> None:
    environment = {**os.environ, "SCOPA_HOME": str(home or scratch / "home")}
    for line in _COMMANDS:
        words = [word.format(scratch=scratch) for word in line.split()]
        command, start = [sys.executable, "-m", "game.cli", *words], _children_seconds()
        subprocess.run(command, env=environment, input=b"", stdout=subprocess.DEVNULL, check=True)
        print(f"{(_children_seconds() - start) * 1000:6.0f} ms  {words[0]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("start", "screens", "commands"))
    parser.add_argument("older", nargs="*", type=Path, help="other checkouts, after `uv sync`")
    parser.add_argument("--home", type=Path, help="a copy of a home, which will be changed")
    parser.add_argument("--lang", default="en", help="of the starts")
    flags = parser.parse_args()
    go_headless()
    with tempfile.TemporaryDirectory() as folder:
        if flags.what == "start":
            time_start([Path.cwd(), *flags.older], Path(folder), flags.home, flags.lang)
        else:
            timer = time_screens if flags.what == "screens" else time_commands
            timer(Path(folder), flags.home)


if __name__ == "__main__":
    main()
