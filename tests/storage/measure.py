"""Prints the timings in `docs/saves.md`: `python -m tests.storage.measure`."""

import gc
import statistics
import tempfile
import timeit
from collections.abc import Callable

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


if __name__ == "__main__":
    for measure in (measure_the_archive, measure_long_matches):
        with tempfile.TemporaryDirectory() as folder:
            measure(Home.at(folder))
