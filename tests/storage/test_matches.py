import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from game.controller.services import Services
from game.model.home import Home
from game.model.saved import Listed
from game.problem import Problem
from game.storage.house.store import HouseRuleStore
from game.storage.matches import previews
from game.storage.matches.archive import Archive
from game.storage.matches.save_file import NewerVersion, encode, write_match
from game.storage.matches.store import MatchStore
from tests.storage.samples import (
    advanced,
    file_of,
    finished,
    in_archive,
    new_match,
    shelve,
    told,
    whole,
)

SAVED = advanced(new_match(), 10)
NEWER = json.dumps({"format": "scopa-match", "version": 3}).encode()


@pytest.fixture
def outside(tmp_path):
    def write(saved):
        write_match(tmp_path / "from a cousin.txt", saved)
        return tmp_path / "from a cousin.txt"

    return write


def test_scopa_home_replaces_the_usual_folders(monkeypatch, tmp_path):
    monkeypatch.setenv("SCOPA_HOME", str(tmp_path))
    assert Home.default() == Home.at(tmp_path)
    monkeypatch.setenv("SCOPA_HOME", "")
    assert Home.default().root.name == "scopa"


def test_reading_an_empty_home_creates_nothing(home, store):
    assert whole(store.unfinished()) == whole(store.deleted()) == HouseRuleStore(home).all() == []
    services = Services(home)
    assert services.match_lists().finished(0, 10) == (0, [])
    services.retry_saving()
    assert not home.root.exists()


def test_matches_are_listed_newest_first_with_a_decided_one(home, store):
    early, late = advanced(new_match(2), 1), finished(3)
    shelve(home, SAVED, late, early)
    assert whole(store.unfinished()) == [late, SAVED, early]


def test_a_second_launch_lists_without_replaying(home, monkeypatch):
    matches = [advanced(new_match(1, "cirulla"), 80), advanced(new_match(2), 40)]
    shelve(home, *matches)
    MatchStore(home).unfinished()
    monkeypatch.setattr(previews, "decode", None)
    listed = MatchStore(home).unfinished()
    shown, expected = (
        [(each.preview, each.rounds, each.moves) for each in some]
        for some in (listed, map(Listed.of, matches))
    )
    assert repr(shown) == repr(expected)  # equality alone would take a tuple for a card


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.replace(b"Nicc", b"Rocc"),
        lambda data: data.replace(b'"players"', b'"pl\0yers"'),
        lambda data: data[: len(data) // 2],
        lambda data: b"?" * len(data),
    ],
    ids=["a value", "a key", "cut short", "overwritten"],
)
def test_a_damaged_index_changes_nothing_in_a_list(home, damage):
    shelve(home, saved := advanced(SAVED, 40))
    MatchStore(home).unfinished()
    data = home.index.read_bytes()
    assert damage(data) != data
    home.index.write_bytes(damage(data))
    (listed,) = MatchStore(home).unfinished()
    assert (listed.read(), listed.preview) == (saved, Listed.of(saved).preview)


def test_claiming_gives_the_latest_state(home, store):
    shelve(home, SAVED, advanced(SAVED))
    assert store.claim(SAVED) == advanced(SAVED)


def test_claiming_a_match_finished_meanwhile_gives_its_end(home, store):
    MatchStore(home).finish(finished())
    assert store.claim(new_match(1, "scopa")) == finished()


def test_an_undone_move_is_saved_like_any_other(store):
    store.save(advanced(SAVED))
    store.save(SAVED)
    assert (whole(store.unfinished()), told(store)) == ([SAVED], "")


@pytest.mark.parametrize("ruin", [b"", b"\0" * 900, encode(SAVED)[:-40], b"\x89PNG\r\n"], ids=len)
def test_a_damaged_save_is_set_aside_and_its_good_copy_offered(home, store, ruin):
    shelve(home, SAVED, advanced(SAVED))
    file_of(home, SAVED).write_bytes(ruin)
    assert whole(store.unfinished()) == [SAVED]
    (kept,) = home.damaged.iterdir()
    (notice,) = store.take_notices()
    assert kept.read_bytes() == ruin
    assert kept.name in str(notice) and "put back" in str(notice)
    assert (whole(store.unfinished()), told(store)) == ([SAVED], "")


def test_a_save_with_no_good_copy_is_set_aside(home, store):
    shelve(home, SAVED)
    for path in home.saves.iterdir():
        path.write_bytes(b"?")
    assert store.unfinished() == []
    assert "no good copy" in told(store)


def test_damage_during_play_is_kept_and_play_is_saved(home, store):
    store.save(SAVED)
    file_of(home, SAVED).write_bytes(b"?")
    store.save(advanced(SAVED))
    assert whole(store.unfinished()) == [advanced(SAVED)]
    assert [path.read_bytes() for path in home.damaged.iterdir()] == [b"?"]


def test_a_version_synced_in_during_play_is_kept(home, store):
    store.save(SAVED)
    elsewhere = advanced(SAVED, 9, style=1)
    write_match(file_of(home, SAVED), elsewhere)
    store.save(advanced(SAVED))
    assert [each.match for each in whole(store.unfinished())] == [
        elsewhere.match,
        advanced(SAVED).match,
    ]
    assert "changed elsewhere" in told(store)


def test_a_newer_save_is_told_once_and_never_touched(home, store, outside):
    shelve(home, SAVED)
    file_of(home, SAVED).write_bytes(NEWER)
    assert whole(store.unfinished()) == store.unfinished() == []
    assert [type(notice) for notice in store.take_notices()] == [NewerVersion]
    for change in (store.save, lambda saved: store.delete(Listed.of(saved)), store.finish):
        with pytest.raises(NewerVersion):
            change(SAVED)
    assert SAVED.id not in (store.claim(SAVED).id, store.adopt(outside(SAVED)).id)
    assert file_of(home, SAVED).read_bytes() == NEWER


def test_a_file_copied_into_the_folder_is_taken_in_once(home, store):
    write_match(home.saves / "From Nonna.SCOPA", finished())
    assert whole(store.unfinished()) == whole(store.unfinished()) == [finished()]
    store.finish(finished())
    assert store.unfinished() == []
    assert (home.saves / "From Nonna.SCOPA.imported").exists()


def test_only_old_temporary_files_are_swept(home, store):
    shelve(home, SAVED)
    old, fresh = home.saves / ".scopa-1.tmp", home.saves / ".scopa-2.tmp"
    old.touch()
    fresh.touch()
    os.utime(old, (1e9, 1e9))
    whole(store.unfinished())
    assert (old.exists(), fresh.exists()) == (False, True)


def test_finishing_twice_and_saving_afterwards_archive_once(home, store):
    store.save(finished())
    store.finish(finished())
    store.save(finished())
    MatchStore(home).finish(replace(finished(), updated=SAVED.updated))
    assert (whole(store.unfinished()), len(in_archive(home))) == ([], 1)
    assert list(home.saves.iterdir()) == []


def test_the_archive_opens_only_the_page_asked_for(home, store, monkeypatch):
    matches = [replace(finished(n), updated=SAVED.updated.replace(day=n)) for n in (3, 1, 4, 2)]
    for saved in matches:
        store.finish(saved)
    opened, read, lists = [], Path.open, Services(home).match_lists()
    with monkeypatch.context() as patch:
        patch.setattr(
            Path, "open", lambda path, *a, **k: opened.append(path) or read(path, *a, **k)
        )
        count, page = lists.finished(1, 2)
    assert (count, [each.read().id for each in page]) == (4, [matches[0].id, matches[3].id])
    assert [each for each in opened if each.parent == home.archive] == Archive(home).files()[2:0:-1]


def test_listing_never_looks_at_the_archive(home, store, monkeypatch):
    store.finish(finished(2))
    shelve(home, SAVED)
    listed, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: listed.append(folder) or listdir(folder))
    assert whole(store.unfinished()) == [SAVED]
    assert home.archive not in listed


def test_renaming_a_stale_entry_keeps_later_moves_and_no_lock(home, store):
    shelve(home, advanced(SAVED))
    renamed = store.rename(SAVED, " ../Sunday\x00 ")
    assert renamed == replace(advanced(SAVED), title="../Sunday")
    assert MatchStore(home).claim(SAVED) == renamed


def test_renaming_the_match_in_play_keeps_its_lock(home, store):
    store.save(SAVED)
    assert store.rename(advanced(SAVED), "Ours").match == advanced(SAVED).match
    assert MatchStore(home).claim(SAVED).id != SAVED.id


def test_a_duplicate_goes_its_own_way(store):
    store.save(SAVED)
    copy = store.duplicate(SAVED, "What if")
    store.save(advanced(copy))
    assert whole(store.unfinished()) == [advanced(copy), SAVED]


def test_the_last_twenty_deletions_can_be_undone(home, store):
    matches = [new_match(seed) for seed in range(22)]
    shelve(home, *matches)
    for saved in matches:
        store.delete(Listed.of(saved))
    assert (whole(store.unfinished()), whole(store.deleted())) == ([], matches[:1:-1])
    store.restore(chosen := store.deleted()[-4])
    assert whole(store.unfinished()) == [matches[5]]
    with pytest.raises(Problem, match="no longer"):
        store.restore(chosen)


def test_restoring_spares_a_match_that_has_taken_the_id(home, store):
    shelve(home, SAVED)
    store.delete(Listed.of(SAVED))
    shelve(home, advanced(SAVED))
    store.restore(*store.deleted())
    ours, restored = whole(store.unfinished())
    assert (ours, restored.match, store.deleted()) == (advanced(SAVED), SAVED.match, [])


def test_opening_a_file_twice_makes_one_match_and_leaves_the_file(store, outside):
    path = outside(SAVED)
    assert store.claim(store.adopt(path)) == store.adopt(path) == SAVED
    store.save(advanced(SAVED))
    assert whole(store.unfinished()) == [advanced(SAVED)]
    assert path.read_bytes() == encode(SAVED)


@pytest.mark.parametrize(
    "ours",
    [advanced(SAVED), advanced(new_match(), 5, style=3), replace(new_match(2), id=SAVED.id)],
    ids=["further", "other moves", "other deal"],
)
def test_an_outside_file_never_costs_our_match_a_move(home, store, outside, ours):
    shelve(home, ours)
    adopted = store.adopt(outside(SAVED))
    assert adopted == replace(SAVED, id=adopted.id) == store.adopt(outside(SAVED))
    assert {each.id: each for each in whole(store.unfinished())} == {
        ours.id: ours,
        adopted.id: adopted,
    }


def test_a_later_state_of_our_match_continues_it(home, store, outside):
    shelve(home, SAVED)
    store.adopt(outside(advanced(SAVED, 40)))
    assert whole(store.unfinished()) == [advanced(SAVED, 40)]


def test_an_archived_match_reopened_is_not_counted_twice_but_a_new_ending_is(home, store, outside):
    MatchStore(home).finish(finished())
    store.finish(store.claim(store.adopt(outside(finished()))))
    assert len(in_archive(home)) == 1
    store.finish(advanced(store.adopt(outside(new_match(1, "scopa"))), 36, style=1))
    assert len(in_archive(home)) == 2
