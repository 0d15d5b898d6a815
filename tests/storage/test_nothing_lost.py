"""Sync tools, vanishing folders, clocks and full disks, as the library meets them."""

import errno
import json
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from game.controller.matches.library import Library
from game.storage.matches.save_file import NewerVersion, encode, write_match
from game.storage.matches.store import MatchStore
from tests.storage.fake_disk import refusing_writes
from tests.storage.samples import (
    REMOVES_AN_OPEN_FOLDER,
    advanced,
    file_of,
    finished,
    in_archive,
    new_match,
    play_on,
    shelve,
    whole,
)

EARLY = advanced(new_match(1, "scopa"), 4)


def on_disk(home):
    return [each.match for each in whole(MatchStore(home).unfinished())]


@pytest.mark.parametrize("relaunch", [False, True])
@pytest.mark.parametrize(("style", "endings"), [(0, 1), (1, 2)])
def test_an_earlier_file_put_back_keeps_each_distinct_ending(home, relaunch, style, endings):
    library = Library(home)
    library.close(first := play_on(library.open(EARLY)))
    write_match(file_of(home, EARLY), EARLY)
    library = Library(home) if relaunch else library
    second = play_on(library.open(*whole(library.unfinished())), style=style)
    kept = [each.match for each in in_archive(home)]
    assert (kept, on_disk(home)) == ([second.match, first.match][:endings], [])


def test_two_endings_of_the_same_moment_are_both_kept(home, store):
    endings = [advanced(EARLY, 99, style) for style in (0, 1)]
    for each in endings:
        MatchStore(home).finish(each)
    assert in_archive(home) == endings[::-1]


def test_a_file_put_back_under_the_last_score_sheet_is_left_alone(home):
    library = Library(home)
    session = play_on(library.open(EARLY))
    write_match(file_of(home, EARLY), EARLY)
    session.save()
    library.close(session)
    assert whole(library.unfinished()) == [EARLY]
    assert in_archive(home) == [session.saved]


@REMOVES_AN_OPEN_FOLDER
@pytest.mark.parametrize("leave", [Library.close, lambda library, _: library.retry()])
@pytest.mark.parametrize("moves", [2, 99])
def test_a_match_is_written_again_if_its_folder_vanishes(home, leave, moves):
    library = Library(home)
    session = play_on(library.open(EARLY), moves)
    shutil.rmtree(home.root)
    leave(library, session)
    assert on_disk(home) + [each.match for each in in_archive(home)] == [session.match]


@pytest.mark.parametrize(("synced", "kept"), [(0, 2), (5, 5)])
def test_leaving_keeps_the_further_of_our_match_and_a_synced_copy(home, synced, kept):
    library = Library(home)
    session = play_on(library.open(EARLY), 2)
    write_match(file_of(home, EARLY), advanced(EARLY, synced))
    library.close(session)
    assert on_disk(home) == [advanced(EARLY, kept).match]


@pytest.mark.parametrize(
    "change", [{"id": "briscola", "hand_size": 20}, {"jokers": 2}, {"capture": "twenty"}]
)
def test_an_unknown_game_or_rule_is_a_newer_version_s(home, store, change):
    shelve(home, EARLY)
    document = json.loads(encode(EARLY))
    document["rules"] |= change
    file_of(home, EARLY).write_text(text := json.dumps(document))
    assert store.unfinished() == []
    assert [type(each) for each in store.take_notices()] == [NewerVersion]
    assert (file_of(home, EARLY).read_text(), home.damaged.exists()) == (text, False)


def test_the_match_last_played_comes_first_after_the_clock_goes_back(home):
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    matches = [replace(new_match(seed), updated=tomorrow) for seed in (1, 2)]
    shelve(home, *matches)
    for saved in (new_match(3), *matches, matches[0]):
        library = Library(home)
        library.close(play_on(library.open(saved), 1))
        assert Library(home).unfinished()[0].preview.id == saved.id
    home.index.write_bytes(b"\xff{")
    assert len(Library(home).unfinished()) == 3


@pytest.mark.parametrize("was_saved", [False, True])
def test_a_match_deleted_on_a_full_disk_comes_back_with_every_move(home, was_saved):
    shelve(home, *[EARLY] * was_saved)
    library = Library(home)
    with refusing_writes(errno.ENOSPC):
        library.close(session := play_on(library.open(EARLY), 2))
        library.delete(*library.unfinished())
        assert (whole(library.unfinished()), whole(library.deleted())) == ([], [session.saved])
        library.restore(*library.deleted())
        assert (whole(library.unfinished()), whole(library.deleted())) == ([session.saved], [])
    library.retry()
    assert on_disk(home) == [session.match]


def test_a_match_deleted_on_a_full_disk_reaches_the_trash_when_there_is_room(home):
    library = Library(home)
    with refusing_writes(errno.ENOSPC):
        library.close(library.open(EARLY))
        library.delete(*library.unfinished())
    library.retry()
    assert whole(Library(home).deleted()) == [EARLY]


def test_restoring_a_saved_match_needs_no_room(home, store):
    shelve(home, EARLY)
    with refusing_writes(errno.ENOSPC):
        store.delete(listed := store.unfinished()[0])
        store.restore(listed)
    assert (whole(store.unfinished()), whole(store.deleted())) == ([EARLY], [])


def test_a_decided_match_left_in_saves_is_archived_not_offered(home):
    shelve(home, finished())
    library = Library(home)
    assert (whole(library.unfinished()), in_archive(home)) == ([], [finished()])
