"""Prints the timings in `docs/measurements.md`: `python -m tests.storage.measure [FOLDER]`.

A FOLDER keeps the large home, which takes a minute to make, for another run.
"""

import gc
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import count
from pathlib import Path

import msgspec
import pygame

from game.ai.players import LEVELS
from game.controller.matches.history import COACH_VERSION
from game.controller.services import Services
from game.engine.seating import Seating
from game.model.faces import cast_for
from game.model.home import Home
from game.model.saved import Player
from game.model.tour import tables
from game.rulesets.catalogue import catalogue
from game.storage.files.reading import digest_of
from game.storage.matches.archive_rows import (
    ArchiveRow,
    Review,
    add_endings,
    add_reviews,
    microseconds,
)
from game.storage.matches.save_file import encode
from game.storage.matches.summarise import summarise
from game.ui.app import Options
from game.ui.harness.pilot import Pilot, go_headless
from game.ui.platform.presses import DOUBLE_CLICK
from tests.storage.samples import advanced, new_match

MATCHES, DIFFERENT = 50_000, 3000


def report(what: str, action: Callable[[], object], setup: Callable[[], object] = gc.enable):
    times = []
    for _ in range(7):
        setup()
        start = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - start))
    print(f"{what}: first {times[0]:.0f} ms, median {statistics.median(times):.0f} ms", flush=True)


def fill(home: Home) -> None:
    """One person has nearly all: every game and level, 1,000 days and 1,000 tour matches."""
    services, chance = Services(home), random.Random(1)
    household = services.household
    household.rename(household.current.id, "Ana")
    ana, tom = household.current.player, household.add("Tom").player
    services.preferences.change(tutorial_offered=True)
    samples = []
    for seed in range(DIFFERENT):
        game = chance.choice(list(catalogue().values()))
        saved = advanced(new_match(seed, game.id, target=6), 10_000)
        players = [ana, *[Player(level=chance.choice(LEVELS))] * (len(saved.players) - 1)]
        players[1] = tom if seed % 10 == 0 else players[1]
        saved = replace(saved, players=cast_for(players, game.home), aided=seed % 5 == 0)
        samples.append((saved, summarise(saved)))
    days = [f"day:{date.today() - timedelta(back)}" for back in range(1000)]
    occasions = days + [each.occasion for each in chance.choices(list(tables().values()), k=1000)]
    home.archive.mkdir()
    endings, reviews = [], []
    for number in range(MATCHES):
        saved, summary = samples[number % DIFFERENT]
        when = saved.updated + timedelta(minutes=5 * number)
        occasion = "" if number % 25 else occasions[number // 25]
        saved = replace(saved, id=f"{number:032x}", thinker_seed=number, updated=when)
        path = home.archive / f"{when:%Y%m%d-%H%M%S-%f}-{saved.id}.scopa"
        path.write_bytes(data := encode(replace(saved, occasion=occasion)))
        code = str(chance.getrandbits(60))
        summary = msgspec.structs.replace(
            summary, origin=saved.origin, finished=when, deal_code=code, occasion=occasion
        )
        stamp = f"{path.stat().st_size}/{path.stat().st_mtime_ns}"
        endings.append(ArchiveRow(f"archive/{path.name}", stamp, digest_of(data), summary))
        reviews.append(Review(saved.origin, microseconds(when), 0, COACH_VERSION, (0.5,)))
        if occasion.startswith("day:"):
            services.par._keep(saved.origin, 0.0)
    index = services.library.store.archive.index
    index.write(lambda db: (add_endings(db, endings), add_reviews(db, reviews)))
    report("first sharing out", services.histories.catch_up)
    long = new_match(1, "scopa-italiana", Seating(6), target=301)
    long = advanced(replace(long, players=(tom, *long.players[1:])), 36 * 480 + 5)
    services.library.close(services.library.open(long))
    print(f"the long match has {len(long.match.record.rounds)} rounds")


def opening(pilot: Pilot, *keys: str) -> None:
    """From the last click until the page is complete, in real time at 60 frames a second."""
    pilot.click(*keys)
    clock = pygame.Clock()
    scene = pilot.scene
    # Today is complete while the coach goes on looking for mistakes in the background.
    while scene.work.is_running if keys == ("today",) else scene.is_busy:
        pilot.loop.frame(clock.tick(60) / 1000)


def measure(home: Home) -> None:
    go_headless()
    report("services, as at launch", lambda: Services(home).match_lists().unfinished())
    report("looking at every file, once a run", lambda: Services(home).histories.catch_up())
    pilot = Pilot(home, Options(size=(1920, 1080)))
    services = pilot.app.services
    services.histories.catch_up()
    pilot.app.display.prepare_cards()
    time.sleep(2)

    def at(*keys: str) -> None:
        pilot.app.routes.menu()
        pilot.click(*keys)
        pilot.pass_time(DOUBLE_CLICK)

    report("the title", pilot.app.routes.menu)
    report("the album", partial(opening, pilot, "album"), at)
    report("Finished", partial(opening, pilot, "tab:archive"), partial(at, "matches"))
    report("Today", partial(opening, pilot, "today"), at)
    report(
        "Saved matches, everyone's", partial(pilot.click, "everyone:True"), partial(at, "matches")
    )
    seeds, ready = count(int(time.time())), []

    def before_the_last_card() -> None:
        saved = advanced(new_match(next(seeds), "scopa"), 35)
        players = (services.household.current.player, *saved.players[1:])
        ready.append(services.library.open(replace(saved, players=players)))

    def play_the_last_card() -> None:
        ready[-1].play(ready[-1].match.state.legal_moves()[0])

    report("the deciding card", play_the_last_card, before_the_last_card)
    status = Path("/proc/self/status")
    print(*(e for e in status.read_text().splitlines() if e.startswith(("VmRSS", "VmHWM"))))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        home = Home.at(sys.argv[1] if sys.argv[1:] else scratch)
        if home.archive.exists():
            measure(home)
        else:
            fill(home)
            # In a process of its own, for the memory.
            subprocess.run([sys.executable, "-m", __spec__.name, home.root], check=True)
