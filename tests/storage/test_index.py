"""The index follows the files, and losing or damaging it changes no answer."""

import json
import random
import shutil
import sqlite3
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from game.controller.album.contents import read_album
from game.controller.album.keepsakes import first_earned
from game.controller.album.records import records_of
from game.engine.seating import Seating
from game.model.saved import Listed, Player
from game.storage.matches import previews
from game.storage.matches.save_file import write_match
from tests.cli.running import completed
from tests.storage.homes import counts, opened, played, released
from tests.storage.samples import advanced, new_match

FAMILY = {"Léa": 7, "Tom": 3, "Mamie": 1}


def figures(home):
    album = read_album(opened(home).history)
    return album.records, album.statistics.results, album.statistics.dealt, album.statistics.rounds


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_index_is_rebuilt(home, seed):
    before, chance = figures(released("home-v2", home.root)), random.Random(seed)
    data = home.index.read_bytes()
    at = chance.randrange(0, len(data), 4096)
    ruins = [b"", data[: at + 99], data[:at] + bytes(4096) + data[at + 4096 :], b"not a database"]
    home.index.write_bytes(ruins[min(seed, 3) if seed < 4 else 2])
    assert (figures(home), counts(home)) == (before, FAMILY)


def test_an_index_lost_while_the_game_runs_is_rebuilt(home):
    services = opened(released("home-v2", home.root))
    before = read_album(services.history).statistics.results
    home.index.unlink()
    assert read_album(services.history).statistics.results == before


def test_an_index_that_the_disk_refuses_is_kept_in_memory(home):
    released("home-v2", home.root)
    home.index.mkdir()
    assert counts(home) == FAMILY


def test_an_index_that_another_window_has_locked_stops_nothing(home, monkeypatch):
    monkeypatch.setattr("game.storage.matches.index._WAIT_SECONDS", 0)
    opened(released("home-v2", home.root))
    other = sqlite3.connect(home.index)
    other.execute("BEGIN EXCLUSIVE")
    assert counts(home) == FAMILY
    other.close()


def test_kinds_stand_for_every_match(home):
    for seed in range(60):
        played(home, seed, *[["Ana"], ["Ana", "Tom"], ["Tom", "Ana"]][seed % 3])
    history = opened(home).history
    every, kinds = history.latest(99), history.kinds()
    assert len(kinds) < len(every) == 60
    assert records_of(kinds) == records_of(every)
    assert {name: each.file for name, each in first_earned(kinds).items()} == {
        name: each.file for name, each in first_earned(every).items()
    }


@pytest.mark.parametrize(
    ("ruin", "cause"),
    [
        (lambda data: data[:-40], "cut short"),
        (lambda data: data.replace(b'"version": 2', b'"version": 99'), "newer version"),
    ],
)
def test_a_match_that_cannot_be_counted_is_named_and_counts_again_once_mended(home, ruin, cause):
    for seed in range(3):
        played(home, seed, "Ana")
    assert counts(home) == {"Ana": 3}
    file = min(home.archive.iterdir())
    file.write_bytes(ruined := ruin(whole := file.read_bytes()))
    for _ in range(2):
        status, (reply,), (complaint,) = completed("stats", SCOPA_HOME=str(home.root))
        assert (status, json.loads(reply)["people"][0]["played"]) == (0, 2)
        assert file.name in complaint.decode() and cause in complaint.decode()
    assert file.read_bytes() == ruined
    file.write_bytes(whole)
    assert counts(home) == {"Ana": 3}


def test_a_day_s_deal_is_done_in_any_time_zone_whatever_else_is_in_the_archive(home):
    saved = played(home, 1, "Ana")
    # Half past midnight in Paris, which is still the day before in Lisbon.
    saved = replace(
        saved, occasion="day:2027-01-02", updated=datetime(2027, 1, 1, 23, 30, tzinfo=UTC)
    )
    write_match(next(home.archive.iterdir()), saved)
    played(home, 2, "Ana")
    shutil.copy(max(home.archive.iterdir()), home.archive / "Copy of one.scopa")
    days = opened(home).days
    assert [days.is_done(date(2027, 1, day)) for day in (1, 2, 3)] == [False, True, False]


@pytest.mark.parametrize("moves", [0, 5, 36, 40, 72, 9999])
def test_a_preview_stands_as_the_whole_match_does(moves):
    saved = advanced(new_match(3, "scopa-italiana", Seating(3)), moves)
    listed, match = Listed.of(saved), saved.match
    shown = listed.preview.match
    assert (shown.totals, shown.winners, shown.state) == (match.totals, match.winners, match.state)
    assert (listed.rounds, listed.finished_rounds) == (len(match.record.rounds), len(match.results))
    assert len(shown.record.rounds) == 1


def test_no_list_ever_replays_a_long_match(home, monkeypatch):
    services = opened(home)
    long = advanced(new_match(1, "scopa-italiana", target=301), 36 * 14 + 5)
    long = replace(long, players=(Player(level="casual"),) * 2)
    session = services.library.open(long)
    session.save_under_name("Late")
    services.library.close(session)
    monkeypatch.setattr(previews, "decode", None)
    library = opened(home).library
    assert [each.rounds for each in (*library.unfinished(), *library.store.named())] == [15, 15]
    library.delete(*library.unfinished())
    assert [each.preview.match.totals for each in library.deleted()] == [long.match.totals]
