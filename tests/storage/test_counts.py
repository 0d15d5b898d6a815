"""Each match counts once, from an index that outlasts kills, damage and releases."""

import errno
import os
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from game.coach.review import Cancelled
from game.controller.matches import history
from game.controller.matches.library import Library
from game.model.saved import Player
from game.storage.matches import archive, previews
from game.storage.matches.archive import Archive
from game.storage.matches.save_file import read_match, write_match
from tests.controller.albums import charts_of, launched
from tests.storage.fake_disk import refusing_writes
from tests.storage.samples import (
    FIXTURES,
    advanced,
    finished,
    in_archive,
    losing,
    new_match,
    play_on,
    shelve,
)

START = new_match(1, "scopa")


def ending(winners):
    endings = (advanced(START, 99, style) for style in range(99))
    return next(each for each in endings if each.match.winners == winners)


WON, LOST = ending((0,)), ending((1,))


def counts(home):
    rows = charts_of(home, review=False).results
    return sum(row.played for row in rows), sum(row.won for row in rows)


@pytest.fixture
def replayed(monkeypatch):
    files, decode = [], archive.decode
    monkeypatch.setattr(archive, "decode", lambda data: files.append(data) or decode(data))
    return files


def old_archive(home, size):
    for seed in range(size):
        write_match(home.archive / f"{seed}.scopa", finished(seed))


def test_a_match_counts_with_its_last_card_and_is_summarised_then(home, replayed):
    play_on(Library(home).open(START))
    assert (counts(home)[0], len(in_archive(home)), replayed) == (1, 1, [])


def test_a_decided_match_in_saves_counts_even_on_a_read_only_disk(home):
    shelve(home, WON, replace(WON, id="f" * 32), advanced(new_match(2), 3))
    with refusing_writes(errno.EROFS):
        assert counts(home) == (1, 1)
    Library(home).unfinished()
    assert counts(home) == (1, 1)


@pytest.mark.parametrize(("first", "second", "won"), [(WON, LOST, 1), (LOST, WON, 0)])
def test_copies_count_once_by_the_first_ending(home, first, second, won):
    later = replace(second, id="f" * 32, updated=first.updated + timedelta(hours=1))
    write_match(home.archive / "a.scopa", later)
    write_match(home.archive / "b.scopa", first)
    write_match(home.archive / "b (conflicted copy).scopa", first)
    assert counts(home) == (1, won)


def test_the_first_ending_stays_first_after_the_clock_goes_back(home):
    Archive(home).add(replace(LOST, updated=datetime.now(UTC) + timedelta(days=1)))
    session = Library(home).open(replace(START, id="f" * 32))
    for move in WON.match.record.rounds[0].moves:
        session.play(move)
    assert (counts(home), len(in_archive(home))) == ((1, 0), 2)


def test_a_fresh_match_on_the_same_code_is_another_even_with_the_same_seed(home):
    record = START.match.record
    for _ in range(2):
        library = Library(home, seed=1)
        saved = library.maker.start(record.rules, record.seating, START.players, deal_code=1)
        play_on(library.open(saved))
    assert counts(home)[0] == 2


def test_an_old_archive_is_summarised_once_even_if_interrupted(home, replayed, monkeypatch):
    monkeypatch.setattr(
        "game.controller.matches.histories._FEW", 0
    )  # or the launch would read them all
    old_archive(home, 4)
    shares = []
    with pytest.raises(Cancelled):
        charts_of(home, shares.append, lambda: len(replayed) == 3, review=False)
    assert shares == pytest.approx([0, 0.9 * 0.25, 0.9 * 0.5])
    assert (counts(home)[0], len(replayed)) == (4, 4)


def test_a_new_release_or_a_copied_folder_replays_nothing(home, replayed, monkeypatch):
    old_archive(home, 2)
    before = counts(home)
    monkeypatch.setattr(previews, "__version__", "99")
    for path in home.archive.iterdir():
        os.utime(path, (1e9, 1e9))
    assert (counts(home), len(replayed)) == (before, 2)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-30],
        lambda data: data[: len(data) // 2],
        lambda data: b"\n\xff\0 junk" * 500,
        lambda data: data.replace(b'"winners"', b'"w\0nners"'),
    ],
    ids=["empty", "end missing", "cut in half", "overwritten", "a key"],
)
def test_a_damaged_index_costs_only_one_replay_of_each_match(home, replayed, damage):
    for seed in (1, 2):
        Archive(home).add(finished(seed))
    counts(home)
    home.index.write_bytes(damage(home.index.read_bytes()))
    Archive(home).add(finished(3))
    won = [finished(seed).match.winners for seed in (1, 2, 3)].count((0,))
    assert counts(home) == counts(home) == (3, won)
    assert len(replayed) == len(set(replayed))


def test_two_windows_keep_each_other_s_summaries(home, replayed):
    old_archive(home, 2)
    for _ in Archive(home).scan():
        Archive(home).add(finished(7 + len(replayed)))
    assert (counts(home)[0], len(replayed)) == (4, 2)


def test_a_new_coach_reviews_again_and_keeps_the_rest(home, replayed, monkeypatch):
    Archive(home).add(WON)
    monkeypatch.setattr("game.coach.faults.losses_in", losing(lambda record: 2))
    assert charts_of(home).points_lost == [(WON.updated, 2)]
    monkeypatch.setattr(history, "COACH_VERSION", history.COACH_VERSION + 1)
    found = charts_of(home, review=False)
    assert (found.points_lost, found.matches, replayed) == ([], 1, [])


def test_a_shared_match_is_summarised_by_seat(home):
    players = (Player("Léa"), Player(), Player(level="master"), Player("Nonna"))
    Archive(home).add(replace(LOST, players=players))
    (entry,) = launched(home).history.latest(9)
    assert [(s.name, s.level, s.side) for s in entry.summary.seats] == [
        ("Léa", None, 0),
        ("", None, 1),
        ("", "master", 0),
        ("Nonna", None, 1),
    ]
    assert entry.summary.winners == (1,)
    assert tuple(each.points for each in entry.summary.sides) == LOST.match.totals


@pytest.mark.parametrize("junk", [b"", b'\n\xff\0 junk\n0badf00d {"stamp": "cut sh\n'], ids=len)
def test_summaries_of_version_1_are_taken_over(home, replayed, junk, monkeypatch):
    monkeypatch.setattr("game.controller.matches.histories.COACH_VERSION", 1)
    home.archive.mkdir(parents=True)
    shutil.copy(FIXTURES / "decided-v1.scopa", home.archive)
    home.old_summaries.write_bytes(junk + (FIXTURES / "summaries-v1.txt").read_bytes() + junk)
    assert (counts(home)[0], replayed) == (1, [])
    (played,) = launched(home).history.latest(9)
    assert played.summary.origin == read_match(FIXTURES / "decided-v1.scopa").origin
    assert played.points_lost[0] > 0


def test_a_match_between_computers_is_kept_and_counts_for_nobody(home):
    Archive(home).add(replace(WON, players=(Player(level="casual"),) * len(WON.players)))
    Archive(home).add(finished(2))
    assert (counts(home)[0], len(in_archive(home))) == (1, 2)
