"""Prints the timings in `docs/saves.md`: `python -m tests.storage.measure`."""

import gc
import statistics
import tempfile
import timeit
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.controller.session import Session
from game.engine.replay import rewound
from game.engine.seating import Seating
from game.model.home import Home
from game.storage.matches.archive import Archive
from game.storage.matches.save_file import encode
from game.storage.matches.store import MatchStore
from tests.storage.samples import advanced, finished, new_match, shelve


def report(
    what: str, action: Callable[[], object], setup: Callable[[], object] = lambda: None
) -> None:
    # timeit turns the garbage collector off, which would flatter the figures.
    seconds = statistics.median(
        timeit.repeat(action, lambda: (gc.enable(), setup()), number=1, repeat=7)
    )
    print(f"{what}: {1000 * seconds:.1f} ms")


def measure_the_archive(home: Home) -> None:
    shelve(home, *(advanced(new_match(seed), 100) for seed in range(3)))
    home.archive.mkdir()
    data, archive = encode(finished()), Archive(home)
    for size in (0, 2000, 20_000):
        for number in range(archive.count(), size):
            (home.archive / f"20260101-000000-{number:06}-{number:032x}.scopa").write_bytes(data)
        report(f"{size} archived, list 3 unfinished", lambda: MatchStore(home).unfinished())
        report(f"{size} archived, a page of 20", lambda: archive.page(0, 20))


def measure_long_matches(home: Home) -> None:
    matches = [advanced(new_match(seed, target=101), 360) for seed in range(50)]
    shelve(home, *matches)
    report("list 50 of 360 moves", lambda: MatchStore(home).unfinished())
    report("the same, no cache", lambda: MatchStore(home).unfinished(), home.listing_cache.unlink)
    store = MatchStore(home)
    report("save a match of 360 moves", lambda: store.save(matches[0]))
    store.release(matches[0].id)


def measure_undo(home: Home) -> None:
    saved = new_match(1, "scopa-italiana", Seating(6), target=301)
    for rounds in (1, 20, 400):
        saved = advanced(saved, 36 * (rounds - 1) + 18 - saved.match.record.move_count)
        session = Session(replace(saved, id=f"{rounds:032x}"), MatchStore(home))
        latest = len(saved.match.record.rounds)
        report(f"round {latest}, rewind", partial(rewound, saved.match, 12))
        session.undo()
        report(f"round {latest}, undo and save", session.undo, session.redo)


if __name__ == "__main__":
    for measure in (measure_the_archive, measure_long_matches, measure_undo):
        with tempfile.TemporaryDirectory() as folder:
            measure(Home.at(folder))
